"""Combines the graphs of waiting requests into batches for the model."""

import asyncio
import contextvars
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

# How long to wait for the last batch's clients to send more: a share of the time that batch took,
# but at most so many seconds.
_PATIENCE, _MOST_PATIENCE = 0.25, 0.1
_GLANCE = 0.001  # the polling interval, in seconds


@dataclass(frozen=True, eq=False)
class _Ticket:
    work: object
    items: Sequence[Any]
    weight: int
    results: "asyncio.Future[list[Any]]"


class Batcher:
    """Runs requests for the same `work` in one call. The oldest request goes first."""

    def __init__(self, size: int, call: Callable[[Any, list[Any]], Awaitable[Any]]) -> None:
        """`call(work, items)` gives a result for each item."""
        self.size, self._call = size, call  # `size` is the greatest total weight of a batch
        self._waiting: list[_Ticket] = []
        self._runner: asyncio.Task[None] | None = None
        self._clients, self._deadline = 0, 0.0  # how many clients to wait for, and until when

    async def submit(self, work: object, items: Sequence[Any], weight: int) -> list[Any]:
        """The items' results. If this is cancelled while they wait, they are never run."""
        ticket = _Ticket(work, items, weight, asyncio.get_running_loop().create_future())
        self._waiting.append(ticket)
        if not self._runner or self._runner.done():
            # Use an empty context, or this request would collect the warnings of all the others.
            self._runner = contextvars.Context().run(asyncio.create_task, self._run())
        try:
            return await ticket.results
        finally:
            if ticket in self._waiting:
                self._waiting.remove(ticket)

    async def _run(self) -> None:
        while True:
            await self._let_clients_return()
            if not self._waiting:
                return
            batch, started = self._next_batch(), time.monotonic()
            await self._serve(batch)
            now = time.monotonic()
            self._clients = len(batch) + len(self._waiting)
            self._deadline = now + min(_PATIENCE * (now - started), _MOST_PATIENCE)

    async def _let_clients_return(self) -> None:
        """Waits briefly for the last batch's clients to send their next requests.

        Otherwise busy clients would settle into two groups that take turns, in batches of half the
        size. A lone client never waits.
        """
        while 0 < len(self._waiting) < self._clients and time.monotonic() < self._deadline:
            if sum(ticket.weight for ticket in self._waiting) >= self.size:
                return
            await asyncio.sleep(_GLANCE)

    def _next_batch(self) -> list[_Ticket]:
        first, *others = self._waiting
        batch, room, self._waiting = [first], self.size - first.weight, []
        for ticket in others:
            if ticket.work == first.work and ticket.weight <= room:
                batch.append(ticket)
                room -= ticket.weight
            else:
                self._waiting.append(ticket)
        return batch

    async def _serve(self, batch: Sequence[_Ticket]) -> None:
        items = [item for ticket in batch for item in ticket.items]
        try:
            results = iter(await self._call(batch[0].work, items))
        except Exception as error:
            for ticket in (each for each in batch if not each.results.cancelled()):
                if len(batch) == 1:
                    ticket.results.set_exception(error)
                else:  # retry each alone, so that only the request at fault fails
                    await self._serve([ticket])
        else:
            for ticket in batch:
                own = list(islice(results, len(ticket.items)))
                if not ticket.results.cancelled():
                    ticket.results.set_result(own)
