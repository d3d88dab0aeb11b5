"""Adapts a neural model to the interface of the `writers` package."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from onmt_graph.fact import Fact
from onmt_graph.graph import Edge, Graph
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.prepare.size import check_words
from onmt_graph.neural.search.engine import Engine
from onmt_graph.neural.search.warnings import Shortfalls
from onmt_graph.neural.settings.decoding import DecodeOptions
from onmt_graph.strings import label_words
from onmt_graph.writers.plan import Plan
from onmt_graph.writers.result import Hypothesis


@dataclass(frozen=True)
class ModelWriter:
    """Threads take turns through `lock`, which copies made by `replace` share."""

    engine: Engine
    device: str
    options: DecodeOptions
    book: PhraseBook  # the phrases that a model with no training on graphs rewords
    attention: bool = False
    lock: threading.Lock = field(default_factory=threading.Lock)
    margin: float = 1.2

    @property
    def most_facts(self) -> int:
        return self.options.graph_most_edges

    @property
    def graphs_at_once(self) -> int:
        """The chunk size. Larger chunks need less padding, but a killed job loses more work."""
        return self.options.batch_size * (8 if self.engine.spec.is_pretrained else 32)

    @property
    def signature(self) -> str:
        return repr(self.options)

    def warnings(self, is_checked: bool) -> Shortfalls:
        return Shortfalls(self.engine, is_checked)

    def graph_of(self, plan: Plan, facts: Sequence[Fact]) -> Graph:
        return plan.graph_of(facts)

    def sayable(self, plan: Plan, facts: Sequence[Fact]) -> list[Fact]:
        graph = self.graph_of(plan, facts)
        return [
            fact
            for fact, edge in zip(facts, graph.edges, strict=True)
            if fact.triple.subject and self._has_learned(edge) and self._is_due(graph, edge)
        ]

    def __call__(
        self, graphs: Sequence[Graph], rejected: Sequence[Hypothesis | None], is_retry: bool
    ) -> list[list[Hypothesis]]:
        n_best = self.options.beam_size if is_retry else 1
        options = replace(self.options, graph_most_edges=0, n_best=n_best)
        book = None if self.engine.spec.is_trained else self.book
        with self.lock:
            return [found for _, found in self.engine.generate(graphs, options, phrases=book)]

    def raw(self, graphs: Sequence[Graph]) -> list[list[Hypothesis]]:
        with self.lock:
            results = list(self.engine.generate(graphs, self.options, self.attention))
        return [[self._with_missing(each, graph) for each in found] for graph, found in results]

    def check_size(self, graph: Graph) -> None:
        """Raise InputError if the graph is too large to write, without running the model."""
        check_words(graph)
        preparer, graph = self.engine.preparer, replace(graph, texts=())
        for part in preparer.parts(graph, self.most_facts) if graph.nodes else ():
            preparer.checked(preparer(part.graph))

    def _has_learned(self, edge: Edge) -> bool:
        """A model from scratch garbles a predicate that it has seldom or never seen."""
        label, spec = label_words(edge.label), self.engine.spec
        is_seen = spec.seen_labels is None or label in spec.seen_labels
        return spec.is_pretrained or (is_seen and label not in spec.phrases.rare)

    def _is_due(self, graph: Graph, edge: Edge) -> bool:
        """Whether training texts say this fact. If not, a model forced to say it misplaces it."""
        usage = self.engine.preparer.usage
        return usage is None or usage.is_due(graph, edge.target)

    def _with_missing(self, found: Hypothesis, graph: Graph) -> Hypothesis:
        nodes = self.engine.preparer.missing(found.text, graph) if graph.nodes else []
        return replace(found, missing=tuple(graph.nodes[node].text for node in nodes))
