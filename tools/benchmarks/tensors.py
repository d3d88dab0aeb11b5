"""Batches for the suites that call layers directly, and the memory of a call."""

from collections.abc import Callable
from itertools import accumulate

import torch

from benchmarks.workload import Workload
from onmt_graph.neural.data.batching import batch_graphs
from onmt_graph.neural.prepare.preparer import Form
from onmt_graph.nn import GraphBatch


def real_batch(workload: Workload, corpus: str, form: Form, count: int) -> tuple[GraphBatch, int]:
    """Some graphs of a corpus, and the number of labels in all of it."""
    preparer = workload.preparer(corpus, form)
    sources = [preparer(graph).source for graph in workload.graphs(corpus)[:count]]
    return batch_graphs(sources), preparer.preparation.num_labels


def peak_megabytes(work: Callable[[], object], device: str = "cpu") -> float:
    """The most that the tensors which a call allocates take at one time."""
    if device != "cpu":
        torch.cuda.reset_peak_memory_stats()
        before = torch.cuda.memory_allocated()
        work()
        return (torch.cuda.max_memory_allocated() - before) / 1e6
    with torch.profiler.profile(profile_memory=True) as profile:
        work()
    events = profile.profiler.kineto_results.events()
    changes = sorted((e.start_ns(), e.nbytes()) for e in events if e.name() == "[memory]")
    return max(accumulate(size for _, size in changes)) / 1e6
