"""Groups examples of similar size, and turns each group into a batch of tensors."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from onmt_graph.neural.prepare.preparer import NO_VALUE, Example, Preparer
from onmt_graph.neural.prepare.token_graph import TokenGraph
from onmt_graph.neural.prepare.tokenizers import END, PADDING
from onmt_graph.nn import GraphBatch
from onmt_graph.nn.ops.padding import Padding, send
from onmt_graph.nn.source import Copies, Distances, Source


class Row(NamedTuple):
    """One row of a batch: a graph, and in training one of its texts."""

    rank: int  # the example's place in its bucket
    example: Example
    target: list[int] | None

    @property
    def width(self) -> int:
        """The number of nodes or of target tokens, whichever is larger.

        As in the host, the start and end tokens count.
        """
        return max(len(self.example.source), len(self.target or ()) + 2)


@dataclass(frozen=True)
class Budget:
    """A limit on batch size. As in the host, `tokens` counts padding: rows × the widest row."""

    size: int
    unit: str  # "sents" or "tokens"

    def group(self, examples: Sequence[Example], with_targets: bool) -> list[list[Row]]:
        """Group the examples into batches. A row over the budget gets its own, and is not cut."""
        rows_by_graph = [
            [Row(rank, example, target) for target in example.targets]
            if with_targets
            else [Row(rank, example, None)]
            for rank, example in enumerate(examples)
            if len(example.source)
        ]
        # A graph's rows stay together, so that it is encoded once for all of them.
        rows_by_graph.sort(key=_size)
        groups: list[list[Row]] = []
        width = 0
        for row in (row for rows in rows_by_graph for row in rows):
            width = max(width, row.width)
            row_cost = width if self.unit == "tokens" else 1
            if not groups or (len(groups[-1]) + 1) * row_cost > self.size:
                groups.append([])
                width = row.width
            groups[-1].append(row)
        return groups


def _size(rows: list[Row]) -> tuple[int, int]:
    """Sort mainly by target length, since padding in the targets costs the most."""
    nodes = len(rows[0].example.source)
    return max(nodes // 2, *(len(row.target or ()) for row in rows)), nodes


class Batch(NamedTuple):
    source: Source
    targets: Tensor | None  # [rows, most tokens], with the start and end tokens
    rows: Sequence[Row]
    collate: "Collator"

    @property
    def examples(self) -> list[Example]:
        return [row.example for row in self.rows]

    def halves(self) -> list["Batch"]:
        """Split the batch in two, unless it has only one row."""
        middle = len(self.rows) // 2
        return [self.collate(rows) for rows in (self.rows[:middle], self.rows[middle:]) if rows]


@dataclass(frozen=True)
class Collator:
    preparer: Preparer
    start: int  # the id of the decoder's first input
    device: torch.device

    def __call__(self, rows: Sequence[Row]) -> Batch:
        examples, ids = [row.example for row in rows], self.preparer.target.ids
        graphs = [example.source for example in examples]
        tokens = _padded([np.c_[graph.tokens, graph.features] for graph in graphs], NO_VALUE)
        lengths = np.array([len(graph) for graph in graphs])
        tokens[np.arange(lengths.max()) >= lengths[:, None], 0] = self.preparer.source.ids[PADDING]
        targets = steps = None
        if texts := [[self.start, *row.target, ids[END]] for row in rows if row.target is not None]:
            targets = self._tensor(_padded(texts, ids[PADDING]))
            steps = Padding.of(torch.tensor([len(text) - 1 for text in texts])).to(self.device)
        source = Source(
            tokens=self._tensor(tokens),
            lengths=self._tensor(lengths),
            graph=batch_graphs(graphs).to(self.device),
            copies=self._copies(examples),
            distances=self._distances(examples),
            texts=steps,
        )
        return Batch(source, targets, rows, self)

    def _copies(self, examples: Sequence[Example]) -> Copies | None:
        if not (copies := [each.copies for each in examples if each.copies is not None]):
            return None
        return Copies(
            tokens=self._tensor(_padded(copies, self.preparer.target.ids[PADDING])),
            is_first=self._tensor(_padded([each.is_first for each in examples], 1) > 0),
            links=self._tensor(_padded([each.links for each in examples], -1)),
            size=len(self.preparer.target.tokens) + max(len(x.own_tokens) for x in examples),
        )

    def _distances(self, examples: Sequence[Example]) -> Distances | None:
        by_graph = {each.source: each.distances for each in examples if each.distances}
        if not by_graph:
            return None
        most = max(map(len, by_graph))
        steps, is_related = (
            self._tensor(np.stack([np.pad(table, (0, most - len(table))) for table in each]))
            for each in zip(*by_graph.values(), strict=True)
        )
        return Distances(steps.long(), is_related)

    def _tensor(self, array: np.ndarray) -> Tensor:
        return send(torch.from_numpy(array), self.device)


def _padded(sequences: Sequence[Sequence[int] | np.ndarray], pad: int) -> np.ndarray:
    """-> [rows, longest, ...]"""
    lengths, flat = np.array([len(each) for each in sequences]), np.concatenate(sequences)
    padded = np.full((len(lengths), lengths.max(), *flat.shape[1:]), pad)
    padded[np.arange(lengths.max()) < lengths[:, None]] = flat
    return padded


def batch_graphs(rows: Sequence[TokenGraph]) -> GraphBatch:
    """Join the rows' graphs into one batch. A graph that several rows share is stored once."""
    index: dict[TokenGraph, int] = {}
    row_graph = [index.setdefault(graph, len(index)) for graph in rows]
    graphs = list(index)
    sizes = np.array([len(graph) for graph in graphs])
    first_nodes = np.cumsum(sizes) - sizes

    def joined(arrays: Iterable[np.ndarray]) -> Tensor:
        return torch.from_numpy(np.concatenate(list(arrays), axis=-1))

    return GraphBatch(
        sizes=torch.from_numpy(sizes),
        tokens=joined(graph.tokens for graph in graphs),
        entity=joined(graph.entity for graph in graphs),
        position=joined(graph.position for graph in graphs),
        edge_index=joined(
            g.edge_index + first for g, first in zip(graphs, first_nodes, strict=True)
        ),
        edge_label=joined(graph.edge_label for graph in graphs),
        edge_inverse=joined(graph.edge_inverse for graph in graphs),
        features=joined(graph.features.T for graph in graphs).T,
        row_graph=torch.tensor(row_graph),
    )
