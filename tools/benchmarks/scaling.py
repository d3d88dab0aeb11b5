"""How an encoder's time and memory grow with one graph, at inference."""

import resource
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import torch
from torch import nn

from benchmarks.commands import MAXRSS_PER_MEGABYTE
from benchmarks.results import Comparison, interleaved, milliseconds
from benchmarks.tensors import peak_megabytes, real_batch
from benchmarks.workload import SIZE, Workload
from onmt_graph.nn import (
    AttentionConfig,
    AttentionEncoder,
    ConvolutionConfig,
    ConvolutionEncoder,
    GraphBatch,
)
from onmt_graph.runtime.allocation import tune_allocation

_GRAPHS = 52  # of WebNLG, which make just over 1,000 nodes


def run(workload: Workload) -> Iterator[Comparison]:
    tune_allocation()
    batch, labels = real_batch(workload, "WebNLG", "levi", _GRAPHS)
    graphs = [_as_one_graph(batch, copies) for copies in (1, 10)]
    encoders = {
        kind: ConvolutionEncoder(ConvolutionConfig(kind=kind, size=SIZE, num_labels=labels))
        if kind.endswith("gcn")
        else AttentionEncoder(AttentionConfig(kind=kind, size=SIZE, num_labels=labels))
        for kind in ("gcn", "rgcn", "gat-local", "gat-global", "cge-lw")
    }
    for kind, encoder in encoders.items():
        calls = {
            f"{len(graph.tokens)} nodes, {len(graph.edge_label)} edges": partial(
                _encode, encoder.eval(), torch.randn(len(graph.tokens), SIZE), graph
            )
            for graph in graphs
        }
        peaks = {name: peak_megabytes(call) for name, call in calls.items()}
        timers = {name: partial(milliseconds, call, at_least=0.3) for name, call in calls.items()}
        yield Comparison(f"{kind} on one graph", "ms", interleaved(timers, rounds=5), peaks)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / MAXRSS_PER_MEGABYTE
    yield Comparison("The process that ran all of these", "MB", {"peak resident memory": [peak]})


@torch.no_grad()
def _encode(encoder: nn.Module, x: torch.Tensor, graph: GraphBatch) -> None:
    encoder(x, replace(graph))  # a copy, so that sorting the edges counts too


def _as_one_graph(batch: GraphBatch, copies: int) -> GraphBatch:
    nodes = len(batch.tokens)
    return GraphBatch(
        sizes=torch.tensor([nodes * copies]),
        edge_index=torch.cat([batch.edge_index + n * nodes for n in range(copies)], dim=1),
        row_graph=torch.tensor([0]),
        **{
            name: getattr(batch, name).repeat(copies)
            for name in ("tokens", "entity", "position", "edge_label", "edge_inverse")
        },
    )
