"""One thread runs the model, on the graphs of as many requests as are waiting."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# How long a batch may wait for the clients of the last one: a share of its time, and in seconds.
_PATIENCE, _MOST_PATIENCE = 0.25, 0.1
_GLANCE = 0.001  # seconds


@dataclass(frozen=True, eq=False)
class _Ticket:
    work: Callable[[Sequence[Any]], Sequence[Any]]
    items: Sequence[Any]
    results: "asyncio.Future[list[Any]]"


class Batcher:
    """Requests that ask for the same `work` share a call of it. The oldest goes first."""

    def __init__(self, size: int) -> None:
        self.size = size  # the most items of a shared call
        self._waiting: list[_Ticket] = []
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="model")
        self._runner: asyncio.Task[None] | None = None
        self._clients, self._deadline = 0, 0.0  # that the next batch waits for, and until when

    async def submit(
        self, work: Callable[[Sequence[_Item]], Sequence[_Result]], items: Sequence[_Item]
    ) -> list[_Result]:
        """`work` gives a result for each item."""
        ticket = _Ticket(work, items, asyncio.get_running_loop().create_future())
        self._waiting.append(ticket)
        if not self._runner or self._runner.done():
            self._runner = asyncio.create_task(self._run())
        return await asyncio.shield(ticket.results)

    async def _run(self) -> None:
        while self._waiting:
            await self._let_clients_return()
            batch, started = self._next_batch(), time.monotonic()
            await self._serve(batch)
            now = time.monotonic()
            self._clients = len(batch) + len(self._waiting)
            self._deadline = now + min(_PATIENCE * (now - started), _MOST_PATIENCE)

    async def _let_clients_return(self) -> None:
        """Busy clients would otherwise settle into two groups that take turns, in batches of half
        the size. A lone client never waits."""
        while len(self._waiting) < self._clients and time.monotonic() < self._deadline:
            if sum(len(ticket.items) for ticket in self._waiting) >= self.size:
                return
            await asyncio.sleep(_GLANCE)

    def _next_batch(self) -> list[_Ticket]:
        first, *others = self._waiting
        batch, room, self._waiting = [first], self.size - len(first.items), []
        for ticket in others:
            if ticket.work == first.work and len(ticket.items) <= room:
                batch.append(ticket)
                room -= len(ticket.items)
            else:
                self._waiting.append(ticket)
        return batch

    async def _serve(self, batch: Sequence[_Ticket]) -> None:
        items = [item for ticket in batch for item in ticket.items]
        try:
            results = iter(await asyncio.wrap_future(self._thread.submit(batch[0].work, items)))
        except Exception as error:
            if len(batch) == 1:
                return batch[0].results.set_exception(error)
            for ticket in batch:  # alone, so that only the one at fault fails
                await self._serve([ticket])
        else:
            for ticket in batch:
                ticket.results.set_result(list(islice(results, len(ticket.items))))
