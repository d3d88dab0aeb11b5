"""The checker that asks an entailment model what values cannot tell: relations, roles, negation."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice

from onmt_graph.checking.by_values import ValueChecker
from onmt_graph.checking.entailment.judgements import Judgements
from onmt_graph.checking.entailment.questions import Entailment, conclude
from onmt_graph.checking.language import languages_of
from onmt_graph.checking.mentions import VERSION
from onmt_graph.checking.reading import Reading
from onmt_graph.checking.verdicts import Verdict
from onmt_graph.graph import Graph
from onmt_graph.languages.phrases import PhraseBook

logger = logging.getLogger(__name__)

_TEXTS_AT_ONCE = 2000


@dataclass(frozen=True)
class EntailmentChecker:
    """For a text in a language that the model does not know, values alone decide."""

    model: Entailment
    phrases: PhraseBook
    name = "entailment"

    @property
    def signature(self) -> str:
        return f"checker:entailment|model:{self.model.name}|match:{VERSION}"

    def __call__(self, texts: Sequence[str], graphs: Sequence[Graph]) -> list[Verdict]:
        readings = [Reading(text, graph) for text, graph in zip(texts, graphs, strict=True)]
        languages = languages_of(readings)
        for language in sorted(set(languages) - self.model.languages):
            _warn_once(language, self.model.name)
        pending = zip(readings, languages, strict=True)
        by_values, verdicts = ValueChecker(self.phrases), list[Verdict]()
        while chunk := list(islice(pending, _TEXTS_AT_ONCE)):
            asked = {
                number: Judgements(reading, self.phrases, self.model.is_name)
                for number, (reading, language) in enumerate(chunk)
                if language in self.model.languages
            }
            judgements = [each for own in asked.values() for each in own.all()]
            findings = iter(conclude(judgements, self.model))
            verdicts += [
                asked[number].verdict(findings)
                if number in asked
                else by_values.verdict(reading, partial(str, language))
                for number, (reading, language) in enumerate(chunk)
            ]
        return verdicts


@cache
def _warn_once(language: str, model: str) -> None:
    """A repair checks its texts in many rounds."""
    logger.warning(
        "%s does not know the language %r, so values alone decide on such texts, and their "
        "relations are not checked",
        *(model, language),
    )
