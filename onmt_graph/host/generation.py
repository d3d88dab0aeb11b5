"""A loaded model that searches for graphs in memory, with no file and no command line."""

import re
import threading
from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import onmt.decoders.ensemble
import onmt.model_builder
import torch
from numpy.typing import NDArray
from onmt.opts import translate_opts
from onmt.translate import GNMTGlobalScorer
from onmt.utils.parse import ArgumentParser
from torch import Tensor

import onmt_graph.host.plugin  # noqa: F401 (also under ONMT_GRAPH_DISABLE)
from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.host.batching import Budget, Collator
from onmt_graph.host.checkpoint import open_alike, preparer_for
from onmt_graph.host.decoding import apply_decoding_defaults
from onmt_graph.host.translator import GraphTranslator
from onmt_graph.prepare.preparer import Example

_GRAPHS_AT_ONCE = 4096


class Found(NamedTuple):
    text: str
    score: float
    tokens: tuple[str, ...]
    is_cut: bool
    attention: NDArray[np.float32] | None


class Generator:
    def __init__(self, checkpoints: Sequence[str], device: str, int8: bool) -> None:
        if not checkpoints:
            raise InputError("a checkpoint is needed")
        self._gpu, self._lock = _gpu_number(device), threading.Lock()
        self._parser = ArgumentParser()
        translate_opts(self._parser)
        opt = self._options({"precision": "int8"} if int8 else {})
        opt.models = checkpoints

        members = open_alike(checkpoints)
        self._model_opt = members[0]
        self._model_opt.graph_longest_text = max(each.graph_longest_text for each in members)
        loader = onmt.decoders.ensemble if len(checkpoints) > 1 else onmt.model_builder
        self._vocabs, self._model, _ = loader.load_test_model(opt)
        self._preparer = preparer_for(self._model_opt, self._vocabs)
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
                self._model, self._vocabs, opt, self._model_opt, global_scorer=scorer
            )
            budget = Budget(opt.batch_size, "sents")
            return [
                found
                for first in range(0, len(graphs), _GRAPHS_AT_ONCE)
                for found in self._search(
                    search, graphs[first : first + _GRAPHS_AT_ONCE], budget, attention
                )
            ]

    def _search(
        self, search: GraphTranslator, graphs: Sequence[Graph], budget: Budget, attention: bool
    ) -> list[list[Found]]:
        examples = [self._preparer(graph) for graph in graphs]
        for example in examples:
            self._preparer.check_lengths(example)
        found: list[list[Found]] = [[] for _ in examples]
        for rows in budget.group(examples, with_targets=False):
            batch = self._collate(rows)
            results = search.translate_batch(batch, attention)
            parts = (results[key] for key in ("predictions", "scores", "attention"))
            limits = search.limit(batch["srclen"]).tolist()
            for row, limit, *own in zip(rows, limits, *parts, strict=True):
                found[row.rank] = list(self._finish(row.example, limit, *own))
        return found

    def _finish(
        self,
        example: Example,
        limit: int,
        predictions: list[Tensor],
        scores: list[float],
        attentions: list[Tensor | list[None]],
    ) -> Iterator[Found]:
        known = self._preparer.target.tokens
        for ids, score, attention in zip(predictions, scores, attentions, strict=True):
            tokens = tuple(
                known[id] if id < len(known) else example.own_tokens[id - len(known)]
                for id in ids[:-1].tolist()  # the last is the end token
            )
            by_node = None
            if isinstance(attention, Tensor):  # [tokens + 1, subwords]
                count = len(example.record.nodes)
                owners = torch.from_numpy(example.owners)
                sums = torch.zeros(len(tokens), count + 1)
                by_node = sums.index_add_(1, owners, attention[:-1].float().cpu())[:, :-1].numpy()
            yield Found(example.finish(tokens), float(score), tokens, len(ids) > limit, by_node)

    def _options(self, given: Mapping[str, object]) -> Namespace:
        flags = [f"-{name}={value}" for name, value in {"gpu": self._gpu, **given}.items()]
        return self._parser.parse_args(["-model=-", "-src=graphs.jsonl", *flags])


def _gpu_number(device: str) -> int:
    if device == "cpu":
        return -1
    if not (cuda := re.fullmatch(r"cuda(?::([0-9]+))?", device)):
        raise InputError(f"the device must be cpu, cuda or cuda:N, not {device}")
    if int(cuda[1] or 0) >= torch.cuda.device_count():
        raise InputError(f"there is no device {device}")
    return int(cuda[1] or 0)
