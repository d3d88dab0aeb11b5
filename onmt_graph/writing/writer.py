"""A loaded model that writes texts, checked or not."""

import threading
from collections.abc import Sequence
from dataclasses import replace

from onmt_graph.facts.checking.verdicts import Checker
from onmt_graph.generate.engine import Hypothesis
from onmt_graph.graph import Graph
from onmt_graph.host.search.loading import load_engine
from onmt_graph.io.files import AnyPath
from onmt_graph.models.checkers import Phrases, load_checker, phrase_book
from onmt_graph.runtime.devices import choose_device
from onmt_graph.settings.decoding import DecodeOptions


class Writer:
    """It gives no warnings, since each caller has its own audience. Threads take turns."""

    def __init__(self, checkpoints: Sequence[str], device: str = "cpu", int8: bool = False) -> None:
        """Without a checkpoint it is the default pretrained model, whose texts need checking."""
        self.device = choose_device(device, needs_cpu=int8)
        self.engine = load_engine(checkpoints, self.device, int8)
        self.always_checks = not checkpoints
        self._lock = threading.Lock()

    def checker(self, name: AnyPath, phrases: Phrases | None, graphs: Sequence[Graph]) -> Checker:
        book = phrase_book(phrases, graphs, self.engine.spec.phrases)
        return load_checker(name, book, self.device)

    def write(
        self,
        graphs: Sequence[Graph],
        options: DecodeOptions,
        checker: Checker | None = None,
        attention: bool = False,
    ) -> list[list[Hypothesis]]:
        """For each graph its hypotheses, the best first; or with a checker, one repaired text."""
        if checker:
            from onmt_graph.generate.repair.rounds import Repair  # slow to import

            with self._lock:
                return [[each] for each in Repair(self.engine, options, checker)(graphs)]
        with self._lock:
            generated = list(self.engine.generate(graphs, options, attention))
        return [[self._with_missing(each, graph) for each in found] for graph, found in generated]

    def _with_missing(self, found: Hypothesis, graph: Graph) -> Hypothesis:
        nodes = self.engine.preparer.missing(found.text, graph) if graph.nodes else []
        return replace(found, missing=tuple(graph.nodes[node].text for node in nodes))
