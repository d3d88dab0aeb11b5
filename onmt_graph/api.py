"""Load a checkpoint once, and write texts for graphs from Python."""

import logging
import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

import onmt_graph.autoload  # noqa: F401 (in case Python has not run onmt_graph.pth)
from onmt_graph.errors import InputError, at
from onmt_graph.graph import Edge, Graph, Node, plain_text
from onmt_graph.host.generation import Found, Generator

if TYPE_CHECKING:
    import networkx

__all__ = ["Hypothesis", "InputError", "Verbaliser", "as_graph"]

logger = logging.getLogger(__name__)

GraphLike: TypeAlias = "Graph | networkx.Graph[Any] | Iterable[Sequence[object]]"

_LABEL_KEYS = ("label", "predicate", "relation")


@dataclass(frozen=True, kw_only=True)
class Hypothesis:
    text: str
    score: float | None  # the log probability, with any length penalty; None for an empty graph
    tokens: tuple[str, ...] = ()  # the model's own, from which the text is joined
    is_cut: bool = False  # by the length limit
    missing: tuple[str, ...] = ()  # the entities that the text does not mention
    # [tokens, the graph's nodes]. What a row lacks to a sum of 1 went to the labels of edges.
    attention: NDArray[np.float32] | None = field(default=None, compare=False, repr=False)


class Verbaliser:
    """A trained model, or with several checkpoints an ensemble. Threads may share one."""

    def __init__(
        self, *checkpoints: str | os.PathLike[str], device: str = "cpu", int8: bool = False
    ) -> None:
        self._generator = Generator([os.fspath(each) for each in checkpoints], str(device), int8)

    def text(self, graph: GraphLike) -> str:
        """The best text for one graph."""
        return self.generate([graph])[0][0].text

    def generate(
        self,
        graphs: Iterable[GraphLike],
        *,
        n_best: int = 1,
        beam_size: int | None = None,
        max_length: int | None = None,
        batch_size: int = 30,
        attention: bool = False,
    ) -> list[list[Hypothesis]]:
        """For each graph its `n_best` texts, the best first. None takes the stored default."""
        sizes = {"n_best": n_best, "beam_size": beam_size, "max_length": max_length}
        given = {k: v for k, v in (sizes | {"batch_size": batch_size}).items() if v is not None}
        for name, value in given.items():
            if not isinstance(value, int) or value < 1:
                raise InputError(f"{name} must be a whole number from 1, not {value!r}")
        records = []
        for number, graph in enumerate(graphs, start=1):
            with at(f"graph {number}"):
                record = as_graph(graph)
            records.append(replace(record, texts=(), place=record.place or f"graph {number}"))

        results = []
        found = self._generator(records, given, attention)
        for record, own in zip(records, found, strict=True):
            results.append(
                list(map(_hypothesis, own)) or [Hypothesis(text="", score=None)] * n_best
            )
            if results[-1][0].is_cut:
                logger.warning("%s: the text is cut at the length limit", record.place)
        return results


def _hypothesis(found: Found) -> Hypothesis:
    return Hypothesis(**found._asdict())


def as_graph(graph: GraphLike) -> Graph:
    """The Graph record for (subject, predicate, object) triples or for a networkx graph."""
    if isinstance(graph, Graph):
        return graph
    if "networkx" in sys.modules and isinstance(graph, sys.modules["networkx"].Graph):
        return _from_networkx(graph)
    if isinstance(graph, str | bytes) or not isinstance(graph, Iterable):
        raise InputError(f"a graph is triples, a Graph or a networkx graph, not {graph!r}")
    return Graph.from_triples(map(_triple, graph))


def _triple(triple: object) -> tuple[str, str, str]:
    is_row = isinstance(triple, Sequence | np.ndarray) and not isinstance(triple, str | bytes)
    parts: list[object] = list(triple) if is_row else []  # type: ignore[call-overload]
    if len(parts) != 3:
        raise InputError(f"a triple is (subject, predicate, object), not {triple!r}")
    return _text(parts[0]), _text(parts[1]), _text(parts[2])


def _from_networkx(graph: Any) -> Graph:
    """A node's text is its `text`, its `label` or itself. An undirected edge runs both ways."""
    index = {node: number for number, node in enumerate(graph)}
    nodes = tuple(
        Node(
            _text(data.get("text", data.get("label", node))),
            {_text(name): _text(value) for name, value in data.get("feats", {}).items()},
        )
        for node, data in graph.nodes(data=True)
    )
    edges = []
    directed = graph if graph.is_directed() else graph.to_directed()
    for source, target, data in directed.edges(data=True):
        key = next((key for key in _LABEL_KEYS if key in data), None)
        if key is None:
            raise InputError(f"the edge from {source!r} to {target!r} has no attribute 'label'")
        edges.append(Edge(index[source], _text(data[key]), index[target]))
    return Graph(nodes=nodes, edges=tuple(edges))


def _text(value: object) -> str:
    if value is None or (isinstance(value, float) and np.isnan(value)):
        raise InputError(f"a value is missing: it is {value}")
    return plain_text(str(value), "a value")
