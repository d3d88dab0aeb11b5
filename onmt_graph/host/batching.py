"""Examples -> groups of like size -> the host's batch dictionary, with a GraphBatch on `src`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from onmt.constants import DefaultTokens
from onmt.utils.misc import sequence_mask
from torch import Tensor

from onmt_graph.host.seam import Record
from onmt_graph.nn import GraphBatch
from onmt_graph.prepare.preparer import NO_VALUE, Example
from onmt_graph.prepare.token_graph import TokenGraph


class Row(NamedTuple):
    """One row of a batch: a graph, and in training one of its texts."""

    rank: int  # the example's place in its bucket
    example: Example
    target: list[int] | None

    @property
    def width(self) -> int:
        """Nodes or target tokens, whichever is more. The host counts the start and end tokens."""
        return max(len(self.example.source), len(self.target or ()) + 2)


@dataclass(frozen=True)
class Budget:
    """As in the host, `tokens` bounds a padded batch: rows times the widest row."""

    size: int
    unit: str  # "sents" or "tokens"

    def group(self, examples: Sequence[Example], with_targets: bool) -> list[list[Row]]:
        """Nothing is cut: a row over the budget is a batch by itself."""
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
            if not groups or self._cost(len(groups[-1]) + 1, width) > self.size:
                groups.append([])
                width = row.width
            groups[-1].append(row)
        return groups

    def _cost(self, rows: int, width: int) -> int:
        return rows * width if self.unit == "tokens" else rows


def _size(rows: list[Row]) -> tuple[int, int]:
    """Padded target tokens cost the most, so they sort first; nodes follow them closely."""
    nodes = len(rows[0].example.source)
    return max(nodes // 2, *(len(row.target or ()) for row in rows)), nodes


class Collator:
    """Builds batches in the training process, since an attribute on `src` survives no copy."""

    def __init__(self, vocabs: Record, device: torch.device) -> None:
        self.device = device
        self.source_pad = vocabs["src"][DefaultTokens.PAD]
        self.target_pad = vocabs["tgt"][DefaultTokens.PAD]
        self.target_size = len(vocabs["tgt"])
        self.start = vocabs["tgt"][vocabs["decoder_start_token"]]
        self.end = vocabs["tgt"][DefaultTokens.EOS]

    def __call__(self, rows: Sequence[Row]) -> Record:
        sources = [row.example.source for row in rows]
        columns = [np.column_stack([source.tokens, source.features]) for source in sources]
        src, src_len = self._pad(columns, NO_VALUE)
        src[:, :, 0].masked_fill_(sequence_mask(src_len), self.source_pad)
        graphs = batch_graphs(sources).to(self.device)
        src.graph = graphs  # type: ignore[attr-defined]
        batch = {
            "src": src,
            "srclen": src_len,
            "ind_in_bucket": [row.rank for row in rows],
            "examples": [row.example for row in rows],
        }
        targets = [[self.start, *row.target, self.end] for row in rows if row.target is not None]
        if targets:
            tgt, batch["tgtlen"] = self._pad(targets, self.target_pad)
            batch["tgt"] = tgt[:, :, None]
        if copies := [row.example.copies for row in rows if row.example.copies is not None]:
            sizes = [self.target_size + len(row.example.own_tokens) for row in rows]
            batch["copies"], _ = self._pad(copies, self.target_pad)  # [rows, most nodes]
            is_first, _ = self._pad([row.example.is_first for row in rows], 1)
            links, _ = self._pad([row.example.links for row in rows], -1)  # [rows, most links, 2]
            src.graph_names = batch["copies"], is_first.bool(), links  # type: ignore[attr-defined]
            batch["output_sizes"] = torch.tensor(sizes, device=self.device)
            batch["output_size"] = max(sizes)
        return batch

    def _pad(
        self, sequences: Sequence[Sequence[int] | np.ndarray], pad: int
    ) -> tuple[Tensor, Tensor]:
        """-> [rows, longest, ...], [rows]"""
        lengths, flat = np.array([len(each) for each in sequences]), np.concatenate(sequences)
        padded = np.full((len(lengths), lengths.max(), *flat.shape[1:]), pad)
        padded[np.arange(lengths.max()) < lengths[:, None]] = flat
        return torch.tensor(padded, device=self.device), torch.tensor(lengths, device=self.device)


def batch_graphs(rows: Sequence[TokenGraph]) -> GraphBatch:
    """A graph that serves several rows is held once."""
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
