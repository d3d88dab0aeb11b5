"""The checker that needs no model. It finds a wrong or lacking value, but no wrong relation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial

from onmt_graph.checking.known import KnownWords
from onmt_graph.checking.language import languages_of
from onmt_graph.checking.mentions import VERSION
from onmt_graph.checking.reading import Reading, Sentence
from onmt_graph.checking.verdicts import FactVerdict, Finding, Verdict
from onmt_graph.graph import Graph
from onmt_graph.languages.phrases import PhraseBook

_CAPITALISING_NOUNS = ("de", "lb")  # languages in which a capital does not show a name


@dataclass(frozen=True)
class ValueChecker:
    phrases: PhraseBook = field(default_factory=PhraseBook)
    name = "values"

    @property
    def signature(self) -> str:
        return f"checker:values|relations:unchecked|match:{VERSION}"

    def __call__(self, texts: Sequence[str], graphs: Sequence[Graph]) -> list[Verdict]:
        readings = [Reading(text, graph) for text, graph in zip(texts, graphs, strict=True)]
        languages = cache(lambda: languages_of(readings))  # slow, and seldom needed
        return [
            self.verdict(x, partial(lambda n: languages()[n], n)) for n, x in enumerate(readings)
        ]

    def verdict(self, reading: Reading, language: Callable[[], str]) -> Verdict:
        known = cache(lambda: KnownWords(reading, self.phrases))
        facts = []
        for triple, edge in zip(reading.triples, reading.graph.edges, strict=True):
            has_subject = edge.source not in reading.missing
            has_object = reading.has_object(edge) or known().has_fact(edge)
            score = (has_subject + 3 * has_object) / 4
            margin = Finding.certain(has_subject and has_object).margin
            facts.append(FactVerdict(triple, margin, score))

        def is_supported(sentence: Sentence) -> bool:
            new = reading.vocabulary.new_in(sentence.text, sentence.mentions)
            if new and language() in _CAPITALISING_NOUNS:
                new = [term for term in new if term[0].isdecimal()]
            return not new or known().is_phrase(sentence)

        support = [Finding.certain(is_supported(sentence)) for sentence in reading.sentences]
        return Verdict.of(reading, facts, support, "values")
