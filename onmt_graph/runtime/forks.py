"""Spreads many small jobs over the CPU's cores, with one forked process for each core.

Threads do not help: a decoding step's operations are too small to split, and its Python code runs
on one core at a time.
"""

import io
import multiprocessing
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

import torch

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")

_LEAST_JOBS = 4  # jobs that each process needs to be worth starting


def forks_for(jobs: int) -> int:
    """How many processes to use: at most torch's thread count, and 1 if forking is unsafe.

    Forking is unsafe while other threads run, since a lock that one of them holds would never be
    released in the child.
    """
    is_alone = threading.active_count() == 1 and not multiprocessing.current_process().daemon
    can_fork = sys.platform == "linux" and is_alone
    return max(1, min(torch.get_num_threads(), jobs // _LEAST_JOBS)) if can_fork else 1


def in_forks(
    work: Callable[[_Job], _Result], jobs: Sequence[_Job], forks: int
) -> Generator[_Result, None, None]:
    """Like `map`, but in `forks` processes.

    With more than one, side effects of `work` are lost, and its tensors must be on the CPU. A
    process pool is not used, because it would pickle `work` and outlive a parent that is killed.
    """
    if forks == 1:
        yield from map(work, jobs)
        return
    with ExitStack() as stack:
        readers: list[Connection] = []
        for fork in range(forks):
            reader, writer = multiprocessing.Pipe(duplex=False)
            readers.append(stack.enter_context(reader))
            process = multiprocessing.get_context("fork").Process(
                target=_run_fork, args=(work, jobs[fork::forks], writer, readers), daemon=True
            )
            with writer:
                process.start()
            stack.callback(process.join)
            stack.callback(process.kill)
        for number, job in enumerate(jobs):
            try:
                message = readers[number % forks].recv_bytes()
            except (EOFError, OSError):  # the child failed: redo the job here, to raise its error
                message = b""
            yield pickle.loads(message) if message else work(job)


def _run_fork(
    work: Callable[[_Job], Any], jobs: Sequence[_Job], writer: Connection, readers: list[Connection]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends its forks
    torch.set_num_threads(1)
    for reader in readers:  # so that the pipe breaks when the parent dies
        reader.close()
    with suppress(Exception):  # the parent takes over the jobs that are left
        for job in jobs:
            _ArrayPickler(message := io.BytesIO()).dump(work(job))
            writer.send_bytes(message.getbuffer())


class _ArrayPickler(pickle.Pickler):
    """Pickles tensors as NumPy arrays. torch is slow at it, and saves a view's whole storage."""

    def reducer_override(self, item: Any) -> Any:
        is_tensor = isinstance(item, torch.Tensor)
        return (torch.from_numpy, (item.numpy(),)) if is_tensor else NotImplemented
