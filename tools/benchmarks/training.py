"""onmt_train with the plugin against the stock host. The processes take turns on the machine."""

import re
import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from typing import Any

from benchmarks.commands import STOCK, Command, Contest
from benchmarks.results import Comparison, interleaved
from benchmarks.workload import Workload

_CONTENDERS: dict[str, dict[str, Any]] = {
    STOCK: {},
    "cge-lw": {},
    "cge-lw, bfloat16": {"graph_bfloat16": True},
    "cge-lw, bfloat16, Muon": {"graph_bfloat16": True, "optim": "muon"},
    "cge-lw, copying": {"copy_attn": True},
}


def run(workload: Workload) -> Iterator[Comparison]:
    contest = Contest(workload)
    count, warm_up, steps, rounds = (2, 1, 2, 2) if workload.is_quick else (None, 15, 8, 5)
    with ExitStack() as running:
        commands = {}
        for name, options in list(_CONTENDERS.items())[:count]:
            commands[name] = running.enter_context(contest.training(name, **options))
            _take_turn(commands[name], warm_up)
        turns = {name: partial(_take_turn, each, steps) for name, each in commands.items()}
        samples = interleaved(turns, rounds)
        peaks = {name: command.finish(kill=True) for name, command in commands.items()}
    yield Comparison("onmt_train on WebNLG", "target tokens/s", samples, peaks)


def _take_turn(command: Command, steps: int) -> float:
    """Let it run for some steps, and pause it again. -> target tokens a second"""
    start = time.perf_counter()
    command.process.send_signal(signal.SIGCONT)
    reports = "".join(command.next_report() for _ in range(steps))
    command.process.send_signal(signal.SIGSTOP)
    tokens = sum(map(int, re.findall(r"bsz: *\d+/ *(\d+)", reports)))
    return tokens / (time.perf_counter() - start)
