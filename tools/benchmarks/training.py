"""onmt_train with the plugin against the stock host. The processes take turns on the machine."""

import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from typing import Any

from benchmarks.commands import STOCK, Command, Contest
from benchmarks.results import Comparison, interleaved
from benchmarks.workload import LIKE_BEST, Workload

_CONTENDERS: dict[str, dict[str, Any]] = {
    STOCK: {},
    "cge-lw": {},
    "cge-lw, bfloat16": {"graph_bfloat16": True},
    "cge-lw, bfloat16, Muon": {"graph_bfloat16": True, "optim": "muon"},
    "cge-lw, copying": {"copy_attn": True},
    "pge-lw with the options of best": LIKE_BEST,
}


def run(workload: Workload) -> Iterator[Comparison]:
    contest = Contest(workload)
    count, warm_up, steps, rounds = (2, 1, 2, 2) if workload.is_quick else (None, 15, 8, 5)
    contenders = dict(list(_CONTENDERS.items())[:count])
    if workload.on_gpu:  # whose steps are short
        warm_up, steps = 5 * warm_up, 5 * steps
    elif not _has_bfloat16():
        contenders = {name: x for name, x in contenders.items() if "graph_bfloat16" not in x}
    with ExitStack() as running:
        commands = {}
        for name, options in contenders.items():
            commands[name] = running.enter_context(contest.training(name, **options))
            _take_turn(commands[name], warm_up)
        turns = {name: partial(_take_turn, each, steps) for name, each in commands.items()}
        samples = interleaved(turns, rounds)
        peaks = {name: command.finish(kill=True) for name, command in commands.items()}
    yield Comparison("onmt_train on WebNLG", "target tokens/s", samples, peaks)


def _has_bfloat16() -> bool:
    """In a process of its own, since torch in this one would count towards each command's peak."""
    test = "from onmt_graph.runtime.precision import *; print(has_bfloat16(torch.device('cpu')))"
    return b"True" in subprocess.check_output([sys.executable, "-c", test])


def _take_turn(command: Command, steps: int) -> float:
    """Let it run for some steps, and pause it again. -> target tokens a second"""
    start = time.perf_counter()
    command.process.send_signal(signal.SIGCONT)
    reports = "".join(command.next_report() for _ in range(steps))
    command.process.send_signal(signal.SIGSTOP)
    tokens = sum(map(int, re.findall(r"bsz: *\d+/ *(\d+)", reports)))
    return tokens / (time.perf_counter() - start)
