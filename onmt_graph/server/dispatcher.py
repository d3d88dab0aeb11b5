"""Sends short and long requests to separate workers, and lets long requests take turns."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from onmt_graph.graph import Graph
from onmt_graph.runtime.machine import cores
from onmt_graph.server.service import Line, Service
from onmt_graph.server.workers import LongWorker, ShortWorker, Work

_FACTS = 8  # this many facts count as one graph of a batch
_SHORT_BYTES, _SHORT_GRAPHS = 4096, 4  # the limits of a short request
_WRITING = {False: Service.write_raw, None: Service.write_repaired, True: Service.write_checked}


class Dispatcher:
    """In each method, `size` is the length of the request's body in bytes."""

    def __init__(self, service: Service, load_copy: Callable[[], Service]) -> None:
        self.service = service
        # With more threads than cores, every small operation would wait for one of them.
        threads = sys.modules["torch"].get_num_threads() if service.model else cores()
        half = max(1, threads // 2)
        self._long = LongWorker(load_copy, service.batch_size, half)
        self._short = ShortWorker(service, lambda: half if self._long.open_calls else threads)

    def close(self) -> None:
        self._long.close()

    async def call(self, size: int, work: Work, *args: Any) -> Any:
        """Runs work that needs no model."""
        return await (self._short if size <= _SHORT_BYTES else self._long).call(work, *args)

    async def call_model(self, size: int, work: Work, *args: Any) -> Any:
        """Runs work that may use a model, which only one thread may do at a time."""
        call = self._short.call_model if size <= _SHORT_BYTES else self._long.call
        return await call(work, *args)

    async def generate(self, size: int, records: Sequence[Any], checked: bool | None) -> list[Line]:
        plans = await self.call(size, Service.plans, records, checked)
        results = await self._in_turns(size, _WRITING[checked], plans, [x.graph for x in plans])
        return await self.call(size, Service.lines, plans, results, checked)

    async def verify(
        self, size: int, records: Sequence[Any], texts: Sequence[str] | None, allow_omissions: bool
    ) -> list[Line]:
        cases = await self.call(size, Service.cases, records, texts)
        # A checker detects the language from all texts in a call, so requests must not share one. A
        # new `partial` equals no other, which keeps the batcher from merging them.
        work = partial(Service.judge, allow_omissions=allow_omissions)
        return await self._in_turns(size, work, cases, [case.plan.graph for case in cases])

    async def _in_turns(
        self, size: int, work: Work, items: Sequence[Any], graphs: Sequence[Graph]
    ) -> list[Any]:
        """Submits one batch at a time, so that a long request does not hold up the others."""
        weights = list(map(_weight, graphs))
        is_short = size <= _SHORT_BYTES and sum(weights) <= _SHORT_GRAPHS
        batcher, results = (self._short if is_short else self._long).batcher, []
        for turn in turns(weights, batcher.size):
            results += await batcher.submit(work, items[turn], sum(weights[turn]))
        return results


def turns(weights: Sequence[int], most: int) -> Iterator[slice]:
    """Slices the items into runs that weigh at most `most`. A heavier item gets its own run."""
    start = total = 0
    for number, weight in enumerate(weights):
        if total and total + weight > most:
            yield slice(start, number)
            start, total = number, 0
        total += weight
    if total:
        yield slice(start, len(weights))


def _weight(graph: Graph) -> int:
    """How many graphs of a batch this graph counts as."""
    facts = max(1, len(graph.edges), len(graph.nodes) - 1)
    return -(-facts // _FACTS)
