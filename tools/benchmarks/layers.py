"""Our layers against PyTorch Geometric's, forward and backward."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec

import torch
from torch import Tensor, nn
from torch_geometric.nn import FastRGCNConv, RGATConv, RGCNConv

from benchmarks.results import Comparison, interleaved, milliseconds
from benchmarks.tensors import peak_megabytes, real_batch
from benchmarks.workload import HEADS, SIZE, Workload
from onmt_graph.neural.prepare.preparer import Form
from onmt_graph.nn import AttentionConfig, GraphBatch
from onmt_graph.nn.encoders.convolutions import RelationalConv
from onmt_graph.nn.encoders.local_layer import LocalAttention
from onmt_graph.nn.ops.segments import BACK_END_VARIABLE
from onmt_graph.runtime.allocation import release_free_memory, tune_allocation
from onmt_graph.runtime.precision import prefer_onednn

# Each corpus in the forms that encoders read it in. FastRGCNConv holds a matrix for each edge.
_BATCHES: list[tuple[str, Form, int]] = [
    ("WebNLG", "levi", 32),
    ("WebNLG", "labelled", 32),
    ("SR'19", "labelled", 64),
    ("AGENDA", "labelled", 16),
]
# For each relation, RGCNConv makes a gradient of all relations' weights. With hundreds, that takes
# seconds, and can fill the memory.
_MOST_LABELS_LOOPED = 50


def run(workload: Workload) -> Iterator[Comparison]:
    # As in onmt_train, and for all contenders alike. Handing PyG's gigabytes back to the system
    # would slow both it and whoever comes next.
    tune_allocation(most_free_bytes=-1)
    prefer_onednn()
    torch.manual_seed(1)
    for corpus, form, count in [("WebNLG", "levi", 16)] if workload.is_quick else _BATCHES:
        graph, labels = real_batch(workload, corpus, form, count)  # type: ignore[arg-type]
        sizes = f"{len(graph.tokens)} nodes, {len(graph.edge_label)} edges, {2 * labels} relations"
        batch = f"{count} {form} graphs of {corpus} ({sizes})"
        compare = partial(_compare, graph, workload)

        ours: nn.Module = LocalAttention(AttentionConfig(kind="cge", size=SIZE, num_labels=labels))
        theirs = [RGATConv(SIZE, SIZE // HEADS, 2 * labels, heads=HEADS)]
        yield compare(f"Local attention on {batch}", ours, theirs)

        ours = RelationalConv(SIZE, SIZE, labels, "full", num_bases=0)
        kinds = [FastRGCNConv] if labels > _MOST_LABELS_LOOPED else [RGCNConv, FastRGCNConv]
        theirs = [kind(SIZE, SIZE, 2 * labels, aggr="add") for kind in kinds]
        yield compare(f"R-GCN with full weights on {batch}", ours, theirs)


def _compare(
    graph: GraphBatch, workload: Workload, title: str, ours: nn.Module, theirs: list[nn.Module]
) -> Comparison:
    release_free_memory()  # PyG leaves gigabytes of holes in the heap
    device = "cuda" if workload.on_gpu else "cpu"
    nn.ModuleList([ours, *theirs]).to(device)
    x = torch.randn(len(graph.tokens), SIZE, requires_grad=True, device=device)
    gradient, edge_index = torch.randn_like(x), graph.edge_index.to(device)
    edge_type = (2 * graph.edge_label + graph.edge_inverse).to(device)

    def step(layer: nn.Module, forward: Callable[[], Tensor]) -> None:
        torch.autograd.grad(forward(), [x, *layer.parameters()], gradient, allow_unused=True)
        if workload.on_gpu:
            torch.cuda.synchronize()

    def our_forward(back_end: str) -> Tensor:
        os.environ[BACK_END_VARIABLE] = back_end
        return ours(x, graph.to(device))  # a new batch, so that sorting its edges is timed too

    steps = {
        f"PyG {type(layer).__name__}": partial(
            step, layer, partial(layer, x, edge_index, edge_type)
        )
        for layer in theirs
    }
    for back_end in ("native", "torch_scatter")[: 2 if find_spec("torch_scatter") else 1]:
        steps[f"onmt_graph, {back_end}"] = partial(step, ours, partial(our_forward, back_end))

    peaks = {name: peak_megabytes(each, device) for name, each in steps.items()}  # warms up too
    timers = {name: partial(milliseconds, each, at_least=0.1) for name, each in steps.items()}
    samples = interleaved(timers, rounds=2 if workload.is_quick else 5)
    fastest = min(list(steps)[: len(theirs)], key=lambda name: sum(samples[name]))
    return Comparison(title, "ms", {fastest: samples[fastest]} | samples, peaks, is_inverted=True)
