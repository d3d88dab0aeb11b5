"""The resident memory of onmt_train: on ten times the corpus, and over a long run."""

import time
from collections.abc import Iterator

from benchmarks.commands import Command, Contest
from benchmarks.results import Comparison
from benchmarks.workload import Workload
from onmt_graph.io.files import write_lines
from onmt_graph.io.text import read_lines

_PLAIN_STEPS = 250  # an epoch of WebNLG
_PERIODS = 6
# As in the recipe. bfloat16 is the harder case, since it compiles kernels as it goes.
_OPTIONS = {"graph_bfloat16": True, "optim": "muon", "train_steps": 0, "keep_checkpoint": 1}


def run(workload: Workload) -> Iterator[Comparison]:
    contest, minutes = Contest(workload), workload.minutes or 60
    with contest.training("plain", **_OPTIONS) as command:
        for _ in range(_PLAIN_STEPS):
            command.next_report()
        plain = command.finish(kill=True)

    write_lines(workload.folder / "tenfold.jsonl", list(read_lines(workload.corpus("WebNLG"))) * 10)
    data = {"train": {"path_src": "tenfold.jsonl"}}
    with contest.training("tenfold", data=data, **_OPTIONS) as command:
        command.next_report()
        periods = {}
        for number in range(1, _PERIODS + 1):
            sizes = list(_resident_megabytes(command, 60 * minutes / _PERIODS))
            name = f"to minute {number * minutes / _PERIODS:g}, {len(sizes)} steps"
            periods[name] = [max(sizes)]
        tenfold = command.finish(kill=True)
    yield Comparison("onmt_train's peak", "MB", {"WebNLG": [plain], "ten times WebNLG": [tenfold]})
    yield Comparison("The most at the end of a step, on ten times WebNLG", "MB", periods)


def _resident_megabytes(command: Command, seconds: float) -> Iterator[float]:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        command.next_report()
        yield command.resident_megabytes()
