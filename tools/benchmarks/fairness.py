"""How long one row waits at `onmt_graph serve` while the largest requests that it accepts run."""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import islice
from select import select
from statistics import median

from benchmarks import bridges
from benchmarks.results import Comparison, interleaved
from benchmarks.workload import Workload
from onmt_graph.server.limits import Limits

_SECONDS, _ROUNDS = 3, 5
_NEARLY = 0.98  # of each limit, which leaves the small request room in the queue


def run(workload: Workload) -> Iterator[Comparison]:
    large: dict[str, Sequence[object]] = {
        "idle": [],
        "beside the most rows": list(islice(bridges.rows(1), int(_NEARLY * Limits.queue))),
        "beside the largest graphs": _largest_graphs(),
    }
    medians: dict[str, list[float]] = {name: [] for name in large}
    with bridges.server(workload) as (_, port):

        def slowest(name: str) -> float:
            waits = _waits(port, large[name])
            medians[name].append(median(waits))
            return max(waits)

        _waits(port, [])  # warms up
        most = interleaved({name: partial(slowest, name) for name in large}, _ROUNDS)
    yield Comparison("One row's median wait", "ms", medians)
    yield Comparison("One row's longest wait", "ms", most)


def _waits(port: int, graphs: Sequence[object]) -> list[float]:
    """From the moment that the large request is sent. If it outlasts the round, it is dropped."""
    client, waits = bridges.Client(port, next(bridges.SEEDS), checked=None), []
    with closing(HTTPConnection("127.0.0.1", port)) as other:
        # The answer to this shows that no earlier large request is still at work.
        other.request("POST", "/generate", json.dumps({"graphs": [*islice(bridges.rows(1), 30)]}))
        other.getresponse().read()
        if graphs:
            other.request("POST", "/generate", json.dumps({"graphs": graphs}))
        end = time.perf_counter() + _SECONDS
        while (start := time.perf_counter()) < end:
            if not client.ask():
                raise RuntimeError("a small request failed")
            waits.append(1000 * (time.perf_counter() - start))
            if graphs and select([other.sock], [], [], 0)[0]:
                if (answer := other.getresponse()).status != 200:
                    raise RuntimeError(f"the large request failed: {answer.read()!r}")
                break
    return waits


def _largest_graphs() -> list[object]:
    """A full body of graphs that each have as many facts as they may."""
    triples, size = [], 0
    for row in bridges.rows(1):
        facts = [(row["name"], *fact) for fact in row.items() if fact[0] != "name" and fact[1]]
        size += sum(len(" ".join(fact)) for fact in facts)
        if size > Limits.graph:
            break
        triples += facts
    graph = {"triples": triples}
    return [graph] * int(_NEARLY * Limits.body / len(json.dumps(graph)))
