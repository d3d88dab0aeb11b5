"""A loaded model that writes texts, checked or not."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

from onmt_graph.facts.checking.verdicts import Checker
from onmt_graph.facts.reading import states_facts
from onmt_graph.generate.engine import Hypothesis
from onmt_graph.graph import Graph
from onmt_graph.host.search.loading import load_engine
from onmt_graph.io.files import AnyPath
from onmt_graph.models.checkers import Phrases, load_checker, phrase_book
from onmt_graph.prepare.size import check_words
from onmt_graph.runtime.devices import choose_device
from onmt_graph.settings.decoding import DecodeOptions


class Writer:
    """It gives no warnings, since each caller has its own audience. Threads take turns."""

    def __init__(self, checkpoints: Sequence[str], device: str, int8: bool = False) -> None:
        """Without a checkpoint it is the default pretrained model, whose texts need checking."""
        self.device = choose_device(device, needs_cpu=int8)
        self.engine = load_engine(checkpoints, self.device, int8)
        self.always_checks = not checkpoints
        self._lock = threading.Lock()

    def checker(
        self,
        checked: bool | None,
        name: AnyPath | None,
        phrases: Phrases | None,
        graphs: Sequence[Graph],
    ) -> Checker | None:
        """By default values are checked. `checked` adds entailment, and False gives no checker."""
        checked = self.always_checks or checked
        if checked is False:
            return None
        is_asked = checked or name or phrases  # then a tree, which has no checker, is a mistake
        book = phrase_book(phrases, graphs if is_asked else (), self.engine.spec.phrases)
        return load_checker(name or ("entailment" if checked else "values"), book, self.device)

    def check_size(self, graph: Graph, options: DecodeOptions) -> None:
        """Raises what `write` would for a graph over a limit, without running the model."""
        check_words(graph)
        preparer, graph = self.engine.preparer, replace(graph, texts=())
        for part in preparer.parts(graph, options.graph_most_edges) if graph.nodes else ():
            preparer.checked(preparer(part.graph))

    def write(
        self,
        graphs: Sequence[Graph],
        options: DecodeOptions,
        checker: Checker | None = None,
        attention: bool = False,
    ) -> list[list[Hypothesis]]:
        """For each graph its hypotheses, the best first.

        With a checker, a graph of facts gets one repaired text. A tree or an AMR is not checked.
        """
        is_checked = [bool(checker) and states_facts(graph) for graph in graphs]
        others = compress(graphs, (not each for each in is_checked))
        with self._lock:
            raw = iter([found for _, found in self.engine.generate(others, options, attention)])
            repaired = iter(self._repaired([*compress(graphs, is_checked)], options, checker))
        results = ([next(repaired)] if each else next(raw) for each in is_checked)
        return [
            [self._with_missing(each, graph) for each in found]
            for graph, found in zip(graphs, results, strict=True)
        ]

    def _repaired(
        self, graphs: Sequence[Graph], options: DecodeOptions, checker: Checker | None
    ) -> list[Hypothesis]:
        if not (checker and graphs):
            return []
        from onmt_graph.generate.repair.rounds import Repair  # slow to import

        return Repair(self.engine, options, checker)(graphs)

    def _with_missing(self, found: Hypothesis, graph: Graph) -> Hypothesis:
        if not graph.nodes or (found.verdict and found.verdict.ok):
            return found
        nodes = self.engine.preparer.missing(found.text, graph)
        return replace(found, missing=tuple(graph.nodes[node].text for node in nodes))
