"""Tells the user how a table was understood, and where its texts fall short."""

import logging
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from onmt_graph.errors import counted, listed
from onmt_graph.graph import Graph
from onmt_graph.writers.realiser import Realiser
from onmt_graph.writers.result import Hypothesis

logger = logging.getLogger(__name__)

_MOST_NAMED = 12  # predicates in a line
_MOST_KEPT = 1000  # predicates and places, so that memory is bounded


@dataclass
class Summary:
    realiser: Realiser
    source: str = "FILE"
    _plain: Counter[str] = field(default_factory=Counter)  # predicate -> number of facts
    _left_out: Counter[str] = field(default_factory=Counter)
    _failed: Counter[str] = field(default_factory=Counter)  # place -> number of texts
    _notes: Counter[str] = field(default_factory=Counter)  # checker's note -> number of texts

    def __post_init__(self) -> None:
        writer = self.realiser.writer
        self._of_writer = writer and writer.warnings(is_checked=bool(self.realiser.checker))

    def foresee(self, graphs: Iterable[Graph]) -> None:
        if self._of_writer:
            self._of_writer.foresee(graphs)

    def warn(self) -> None:
        for line in [*self._lines(), *(self._of_writer.lines() if self._of_writer else ())]:
            logger.warning("%s", line)

    def note(self, graph: Graph, best: Hypothesis) -> None:
        if self._of_writer:
            self._of_writer.note(graph, best)
        for counter, facts in ((self._plain, best.plain_facts), (self._left_out, best.left_out)):
            for fact in facts:
                counter[fact.predicate if len(counter) < _MOST_KEPT else "others"] += 1
        if best.verdict and best.verdict.note:
            self._notes[best.verdict.note] += 1
        if best.verdict and not best.verdict.ok:
            self._failed[graph.place if len(self._failed) < _MOST_KEPT else "others"] += 1

    def _lines(self) -> Iterator[str]:
        command = f"`onmt_graph schema {shlex.quote(self.source)}` writes a schema to edit"
        yield from self.realiser.schemas.guesses
        left_out, plain = (listed([*each], _MOST_NAMED) for each in (self._left_out, self._plain))
        if self._left_out:
            yield f"left out {counted(self._left_out.total(), 'fact')}: {left_out}"
        if self._plain and self.realiser.writer:
            facts = counted(self._plain.total(), "fact")
            yield f"the phrasebook says {facts} that the model could not: {plain}"
        elif self._plain:
            yield f"listed as typed, for want of a wording: {plain}; {command}"
        yield from (f"{counted(n, 'text')}: {note}" for note, n in self._notes.items())
        if self._failed:
            yield f"these texts do not pass: {listed([*self._failed], total=self._failed.total())}"
