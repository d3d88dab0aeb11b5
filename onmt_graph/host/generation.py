"""A loaded model that searches for graphs in memory, with no file and no command line."""

import re
import threading
from argparse import Namespace
from collections.abc import Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
import onmt.decoders.ensemble
import onmt.model_builder
import onmt.opts
import torch
from numpy.typing import NDArray
from onmt.translate import GNMTGlobalScorer
from onmt.utils.parse import ArgumentParser
from torch import Tensor

import onmt_graph.host.plugin  # noqa: F401 (also under ONMT_GRAPH_DISABLE)
from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.host.batching import Budget, Collator
from onmt_graph.host.checkpoint import open_alike, seen_labels
from onmt_graph.host.decoding import apply_decoding_defaults
from onmt_graph.host.translator import GraphTranslator, reading_of
from onmt_graph.prepare.parts import Part, join_parts
from onmt_graph.prepare.preparer import Example, Preparer

_GRAPHS_AT_ONCE = 4096


class Found(NamedTuple):
    text: str
    score: float
    tokens: tuple[str, ...]
    is_cut: bool
    missing: list[int]  # nodes
    attention: NDArray[np.float32] | None


class _Piece(NamedTuple):
    """A hypothesis about one part of a graph."""

    example: Example
    tokens: tuple[str, ...]
    score: float
    is_cut: bool
    attention: Tensor | None  # [tokens, subwords]


class Generator:
    def __init__(self, checkpoints: Sequence[str], device: str, int8: bool) -> None:
        if not checkpoints:
            raise InputError("a checkpoint is needed")
        self._gpu, self._lock = _gpu_number(device), threading.Lock()
        self._parser = ArgumentParser()
        onmt.opts.translate_opts(self._parser)
        opt = self._options({"precision": "int8"} if int8 else {})
        opt.models = checkpoints

        members = open_alike(checkpoints)
        self._model_opt = members[0]
        self._model_opt.graph_longest_text = max(each.graph_longest_text for each in members)
        loader = onmt.decoders.ensemble if len(checkpoints) > 1 else onmt.model_builder
        self._vocabs, self._model, _ = loader.load_test_model(opt)
        self._preparer, _ = self._reading = reading_of(self._model_opt, self._vocabs)
        self.usage = self._preparer.usage
        labels = [seen_labels(each) for each in members]
        self.labels = None if None in labels else {x for each in labels for x in each or ()}
        self._collate = Collator(self._vocabs, next(self._model.parameters()).device)

    def __call__(
        self, graphs: Sequence[Graph], options: Mapping[str, int], attention: bool
    ) -> list[list[Found]]:
        """The hypotheses of each graph; none for an empty one. `options` are onmt_translate's."""
        with self._lock:  # the decoder holds the state of a search
            opt = self._options(options)
            apply_decoding_defaults(opt, self._model_opt)
            scorer = GNMTGlobalScorer.from_opt(opt)
            search = GraphTranslator.from_opt(
                self._model, self._vocabs, opt, self._model_opt, self._reading, global_scorer=scorer
            )
            budget = Budget(opt.batch_size, "sents")
            found = []
            for first in range(0, len(graphs), _GRAPHS_AT_ONCE):
                chunk = graphs[first : first + _GRAPHS_AT_ONCE]
                parts = [self._preparer.parts(graph, opt.graph_most_edges) for graph in chunk]
                pieces = iter(self._search(search, list(chain(*parts)), budget, attention))
                for graph, own in zip(chunk, parts, strict=True):
                    by_rank = zip(*islice(pieces, len(own)), strict=True)
                    found.append([_joined(graph, own, each, self._preparer) for each in by_rank])
            return found

    def _search(
        self, search: GraphTranslator, parts: Sequence[Part], budget: Budget, attention: bool
    ) -> list[list[_Piece]]:
        examples = [self._preparer(part.graph) for part in parts]
        for example in examples:
            self._preparer.check_lengths(example)
        pieces: list[list[_Piece]] = [[] for _ in examples]
        for rows in budget.group(examples, with_targets=False):
            batch = self._collate(rows)
            results = search.translate_batch(batch, attention)
            columns = (results[key] for key in ("predictions", "scores", "attention"))
            limits = search.limit(batch["srclen"]).tolist()
            for row, limit, *own in zip(rows, limits, *columns, strict=True):
                for ids, score, weights in zip(*own, strict=True):
                    # The last id is the end token.
                    tokens = row.example.spell(ids[:-1].tolist(), self._preparer.target.tokens)
                    by_subword = weights[:-1].float().cpu() if isinstance(weights, Tensor) else None
                    piece = _Piece(row.example, tokens, float(score), len(ids) > limit, by_subword)
                    pieces[row.rank].append(piece)
        return pieces

    def _options(self, given: Mapping[str, object]) -> Namespace:
        flags = [f"-{name}={value}" for name, value in {"gpu": self._gpu, **given}.items()]
        return self._parser.parse_args(["-model=-", "-src=graphs.jsonl", *flags])


def _joined(
    graph: Graph, parts: Sequence[Part], pieces: Sequence[_Piece], preparer: Preparer
) -> Found:
    text, score = join_parts((piece.example.finish(piece.tokens), piece.score) for piece in pieces)
    count, by_node = len(graph.nodes), []
    for part, piece in zip(parts, pieces, strict=True):
        if piece.attention is not None:  # a further column takes what went to labels
            owners = torch.tensor([*part.nodes, count])[piece.example.owners]
            sums = torch.zeros(len(piece.tokens), count + 1)
            by_node.append(sums.index_add_(1, owners, piece.attention)[:, :-1])
    return Found(
        text=text,
        score=score,
        tokens=tuple(
            piece.example.values.get(token, token) for piece in pieces for token in piece.tokens
        ),
        is_cut=any(piece.is_cut for piece in pieces),
        missing=preparer.missing(text, graph),
        attention=torch.cat(by_node).numpy() if by_node else None,
    )


def _gpu_number(device: str) -> int:
    if device == "cpu":
        return -1
    if not (cuda := re.fullmatch(r"cuda(?::([0-9]+))?", device)):
        raise InputError(f"the device must be cpu, cuda or cuda:N, not {device}")
    if int(cuda[1] or 0) >= torch.cuda.device_count():
        raise InputError(f"there is no device {device}")
    return int(cuda[1] or 0)
