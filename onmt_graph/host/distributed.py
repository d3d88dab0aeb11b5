"""Data parallelism: repairs for any device, and processes on a CPU, where the host assumes CUDA."""

import multiprocessing
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import Any

import onmt.utils.distributed
import torch
import torch.distributed as dist
from onmt.trainer import Trainer
from onmt.utils.distributed import ErrorHandler

from onmt_graph.errors import InputError
from onmt_graph.host.seam import Host, is_graph_run, wraps

_MISTAKE = f"\n{InputError.__module__}.{InputError.__name__}: "


def shard() -> tuple[int, int]:
    """This process's rank, and how many there are. The host counts only those on one machine."""
    return (dist.get_rank(), dist.get_world_size()) if dist.is_initialized() else (0, 1)


@wraps(onmt.utils.distributed, "spawned_train")
def _spawned_train(
    host: Host, train: Callable[..., None], opt: Namespace, device_id: int, errors: Any
) -> None:
    """The host starts a process for each of `gpu_ranks`, and then selects that GPU."""
    if not (is_graph_run(opt) and opt._has_cpu_ranks):
        host(train, opt, device_id, errors)
        return

    def train_on_cpu(opt: Namespace, device_id: int) -> None:
        torch.set_num_threads(max(1, torch.get_num_threads() // opt.world_size))
        opt = copy(opt)
        opt.gpu_ranks = []
        train(opt, device_id=-1)

    host(train_on_cpu, opt, device_id, errors)


@wraps(onmt.utils.distributed, "all_gather_list")
def _all_gather_list(host: Host, data: object, *args: Any, **kwargs: Any) -> list[Any]:
    """The host's buffers are CUDA tensors."""
    if dist.get_backend() != "gloo":
        return host(data, *args, **kwargs)
    gathered: list[Any] = [None] * dist.get_world_size()
    dist.all_gather_object(gathered, data)
    return gathered


@wraps(ErrorHandler, "signal_handler")
def _signal_handler(host: Host, handler: ErrorHandler, *args: Any) -> None:
    """A user's mistake comes back from a process as the text of a traceback."""
    rank, trace = handler.error_queue.get()
    _, is_mistake, message = trace.rpartition(_MISTAKE)
    if not is_mistake:
        handler.error_queue.put((rank, trace))
        host(handler, *args)
    for child in multiprocessing.active_children():
        child.terminate()  # the host's interrupt would make each print a traceback of its own
    raise InputError(message.strip())


def train_in_step(trainer: Trainer) -> None:
    """Make the processes start from the same weights, and stop together.

    The host counts on a seed for the first, and stops early in the first process alone.
    """
    rank, trainer.n_gpu = shard()
    if rank:  # only the first process validates and reports
        trainer.gpu_rank = rank
    for parameter in trainer.model.parameters():
        dist.broadcast(parameter.data, 0)
    host_train = trainer.train
    has_stopped = False

    def all_go_on(this_one: bool) -> bool:
        nonlocal has_stopped
        has_stopped = has_stopped or not all(onmt.utils.distributed.all_gather_list(this_one))
        return not has_stopped

    def in_step(batches: Iterable[Any]) -> Iterator[Any]:
        for batch in batches:
            if not all_go_on(True):
                return
            yield batch

    def train(batches: Iterable[Any], *args: Any, **kwargs: Any) -> Any:
        statistics = host_train(in_step(batches), *args, **kwargs)
        all_go_on(False)
        return statistics

    trainer.train = train
