"""The checker that needs no model. It finds wrong or missing values, but not wrong relations."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial

from onmt_graph.checking.arithmetic import Arithmetic
from onmt_graph.checking.faults import NOT_IN_DATA, guessed_sexes, verdict_on, wrong_figures
from onmt_graph.checking.known import KnownWords
from onmt_graph.checking.language import languages_of
from onmt_graph.checking.mentions import VERSION
from onmt_graph.checking.reading import Reading
from onmt_graph.checking.verdicts import CERTAIN, FactVerdict, Fault, Verdict
from onmt_graph.graph import Graph
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.values.passage import Cover

_CAPITALISING_NOUNS = ("de", "lb")  # languages in which a capital does not show a name


@dataclass(frozen=True)
class ValueChecker:
    phrases: PhraseBook = field(default_factory=PhraseBook)
    name = "values"

    @property
    def signature(self) -> str:
        return f"checker:values|relations:unchecked|match:{VERSION}"

    def __call__(
        self, texts: Sequence[str], graphs: Sequence[Graph], allow_omissions: bool = False
    ) -> list[Verdict]:
        readings = [Reading(text, graph) for text, graph in zip(texts, graphs, strict=True)]
        languages = cache(lambda: languages_of(readings))  # slow, and seldom needed
        return [
            self.verdict(each, partial(lambda n: languages()[n], number), allow_omissions)
            for number, each in enumerate(readings)
        ]

    def verdict(
        self, reading: Reading, language: Callable[[], str], allow_omissions: bool
    ) -> Verdict:
        known = cache(lambda: KnownWords(reading, self.phrases))
        facts = []
        for triple, edge in zip(reading.triples, reading.graph.edges, strict=True):
            has_subject = edge.source not in reading.missing
            has_object = reading.has_object(edge) or known().has_fact(edge)
            margin = CERTAIN if has_subject and has_object else -CERTAIN
            facts.append(FactVerdict(triple, margin, (has_subject + 3 * has_object) / 4))
        faults = [*wrong_figures(reading, Arithmetic(reading)), *_new_names(reading, language)]
        faults += [fault for fault in guessed_sexes(reading) if language() == "en"]
        faults = [fault for fault in faults if not known().is_in_phrase(fault.start)]
        support = -CERTAIN if faults else CERTAIN
        return verdict_on(
            reading,
            facts,
            faults,
            support=support,
            checker="values",
            allows_omissions=allow_omissions,
        )


def _new_names(reading: Reading, language: Callable[[], str]) -> Iterator[Fault]:
    """Names, and codes with digits, that the data lacks. `wrong_figures` handles numbers."""
    known, figures = [x[:2] for x in reading.mentions], Cover(x[:2] for x in reading.figures)
    for start, end in reading.vocabulary.new_in(reading.text, known):
        if not figures.touches(start, start + 1) and (
            reading.text[start].isdecimal() or language() not in _CAPITALISING_NOUNS
        ):
            yield Fault(start, end, NOT_IN_DATA)
