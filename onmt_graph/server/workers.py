"""The two workers: short requests run in the server's process, and long ones in another."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from http import HTTPStatus
from typing import TYPE_CHECKING, Any, TypeAlias

from starlette.concurrency import run_in_threadpool

from onmt_graph.server.batcher import Batcher
from onmt_graph.server.limits import Refusal
from onmt_graph.server.notices import collected_warnings, divert_warnings

if TYPE_CHECKING:  # the second process must ignore Ctrl+C before it starts on slow imports
    from onmt_graph.server.service import Service

logger = logging.getLogger(__name__)

Work: TypeAlias = Callable[..., Any]  # a function whose first argument is a Service

_NICENESS = 5  # on a shared core, this leaves three quarters of the time to short requests

_service: "Service"  # set only in the second process


class LongWorker:
    """A second process with its own copy of the model.

    A large graph can take many seconds. A thread could not be interrupted for a short request, and
    would not share the GIL fairly.
    """

    def __init__(self, load: Callable[[], "Service"], batch_size: int, threads: int) -> None:
        self.batcher, self.open_calls = Batcher(batch_size, self.call), 0
        self._arguments = load, threads
        self._start()

    async def call(self, work: Work, *args: Any) -> Any:
        pool = self._pool
        self.open_calls += 1
        try:
            result, warnings = await asyncio.wrap_future(pool.submit(_call, work, *args))
        except BrokenProcessPool:
            if pool is self._pool:
                self._start()
            cause = "the process for long requests died, and is starting anew; try again"
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, cause) from None
        finally:
            self.open_calls -= 1
        for warning in warnings:
            logger.warning("%s", warning)
        return result

    def close(self) -> None:
        """Kills the process at once, even if it is still loading or working."""
        for process in multiprocessing.active_children():
            process.kill()
        self._pool.shutdown()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork could not use a GPU
        self._pool = ProcessPoolExecutor(1, context, _prepare, self._arguments)
        self._pool.submit(os.getpid)  # a pool starts with its first call


class ShortWorker:
    """Runs work in threads of the server's own process. Batches all run on one thread."""

    def __init__(self, service: "Service", threads: Callable[[], int]) -> None:
        self.batcher = Batcher(service.batch_size, self.call_model)
        self._service, self._threads = service, threads
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="model")

    async def call(self, work: Work, *args: Any) -> Any:
        return await run_in_threadpool(work, self._service, *args)

    async def call_model(self, work: Work, *args: Any) -> Any:
        self._thread.submit(_use_threads, self._threads())
        return await asyncio.wrap_future(self._thread.submit(work, self._service, *args))


def _use_threads(count: int) -> None:
    """Sets torch's thread count, if torch is loaded. A server without a model may not have it."""
    if (torch := sys.modules.get("torch")) and count != torch.get_num_threads():
        torch.set_num_threads(count)


def _prepare(load: Callable[[], "Service"], threads: int) -> None:
    global _service
    for stop in (signal.SIGINT, signal.SIGTERM):  # the server first finishes its open requests
        signal.signal(stop, signal.SIG_IGN)
    os.nice(_NICENESS)
    threading.Thread(target=_end_with_server, daemon=True).start()
    divert_warnings()
    os.environ["OMP_NUM_THREADS"] = str(threads)  # in case torch is imported later
    _use_threads(threads)
    with collected_warnings():  # discarded, since the server has already given the same warnings
        _service = load()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)


def _call(work: Work, *args: Any) -> tuple[Any, list[str]]:
    with collected_warnings() as warnings:
        return work(_service, *args), warnings
