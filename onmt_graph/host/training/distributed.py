"""Fixes to the host's data-parallel training, and support for it on a CPU."""

import multiprocessing
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from itertools import takewhile
from typing import Any

import onmt.utils.distributed
import torch
import torch.distributed as dist
from onmt.trainer import Trainer
from onmt.utils.distributed import ErrorHandler

from onmt_graph.errors import InputError
from onmt_graph.host.seam import Host, wraps, wraps_for_graphs
from onmt_graph.neural.settings.records import state_of

_MISTAKE = f"\n{InputError.__module__}.{InputError.__name__}: "


def shard() -> tuple[int, int]:
    """Return this process's rank and the number of processes.

    The host counts only the processes on one machine.
    """
    return (dist.get_rank(), dist.get_world_size()) if dist.is_initialized() else (0, 1)


@wraps_for_graphs(onmt.utils.distributed, "spawned_train")
def _spawned_train(host: Host, train: Host, opt: Namespace, device: int, errors: Any) -> None:
    """Let the processes train on a CPU. The host would select a GPU for each of `gpu_ranks`."""

    def train_on_cpu(opt: Namespace, device_id: int) -> None:
        torch.set_num_threads(max(1, torch.get_num_threads() // opt.world_size))
        opt = copy(opt)
        opt.gpu_ranks = []
        train(opt, device_id=-1)

    host(train_on_cpu if state_of(opt).has_cpu_ranks else train, opt, device, errors)


@wraps(onmt.utils.distributed, "all_gather_list")
def _all_gather_list(host: Host, data: object, *args: Any, **kwargs: Any) -> list[Any]:
    """Gather without the host's CUDA buffers if the processes run on a CPU."""
    if dist.get_backend() != "gloo":
        return host(data, *args, **kwargs)
    gathered: list[Any] = [None] * dist.get_world_size()
    dist.all_gather_object(gathered, data)
    return gathered


@wraps(ErrorHandler, "signal_handler")
def _signal_handler(host: Host, handler: ErrorHandler, *args: Any) -> None:
    """Recover a child process's InputError from its traceback, and raise it without that."""
    rank, trace = handler.error_queue.get()
    _, is_mistake, message = trace.rpartition(_MISTAKE)
    if not is_mistake:
        handler.error_queue.put((rank, trace))
        host(handler, *args)
    for child in multiprocessing.active_children():
        child.terminate()  # the host's interrupt would make each print a traceback of its own
    raise InputError(message.strip())


@contextmanager
def in_step(trainer: Trainer, batches: Iterable[Any]) -> Iterator[Iterable[Any]]:
    """Make the processes start from the same weights, and stop together.

    The host's processes start from equal weights only if there is a seed, and its early stopping
    ends only the first process.
    """
    rank, trainer.n_gpu = shard()
    if rank:  # only the first process validates and reports
        trainer.gpu_rank = rank
    for parameter in trainer.model.parameters():
        dist.broadcast(parameter.data, 0)
    has_stopped = False

    def all_go_on(this_one: bool) -> bool:
        nonlocal has_stopped
        has_stopped = has_stopped or not all(onmt.utils.distributed.all_gather_list(this_one))
        return not has_stopped

    yield takewhile(lambda _: all_go_on(True), batches)
    all_go_on(False)
