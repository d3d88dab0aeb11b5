"""The errors and the resident memory of `onmt_graph serve` under 16 clients."""

from collections.abc import Iterator

from benchmarks import bridges
from benchmarks.results import Comparison
from benchmarks.workload import Workload

_PERIODS = 5


def run(workload: Workload) -> Iterator[Comparison]:
    minutes, periods = (workload.minutes or 10) / _PERIODS, {}
    with bridges.server(workload) as (server, port):
        for number in range(1, _PERIODS + 1):
            outcomes = bridges.under_load(port, 16, 60 * minutes)
            name = f"minute {number * minutes:g}: {outcomes.count(False)} of {len(outcomes):,} fail"
            periods[name] = [server.resident_megabytes()]
    yield Comparison("The server's memory, and the requests since the row above", "MB", periods)
