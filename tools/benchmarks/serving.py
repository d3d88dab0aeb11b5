"""`onmt_graph serve` with the bridge model. Its clients run on the same cores."""

import time
from collections.abc import Iterator
from functools import partial

from benchmarks import bridges
from benchmarks.results import Comparison, interleaved, milliseconds
from benchmarks.workload import Workload
from onmt_graph.api import Verbaliser
from onmt_graph.runtime.allocation import tune_allocation

_SECONDS, _ROUNDS = 3, 5


def run(workload: Workload) -> Iterator[Comparison]:
    tune_allocation()  # as in the server
    verbaliser, rows = Verbaliser(bridges.model(workload), device="cpu"), bridges.rows(1)
    write = partial(verbaliser.text, checked=False)
    with bridges.server(workload) as (_, port):

        def requests_a_second(clients: int) -> float:
            start, outcomes = time.perf_counter(), bridges.under_load(port, clients, _SECONDS)
            return sum(outcomes) / (time.perf_counter() - start)

        requests_a_second(16)  # warms up
        turns = {f"{n} at once": partial(requests_a_second, n) for n in (1, 4, 16)}
        yield Comparison("Clients with a row each", "requests/s", interleaved(turns, _ROUNDS))
        waits = {
            "Verbaliser.text": lambda: milliseconds(lambda: write(next(rows)), _SECONDS),
            "POST /generate": lambda: 1000 / requests_a_second(1),
        }
        yield Comparison("A lone client's wait", "ms", interleaved(waits, _ROUNDS))
