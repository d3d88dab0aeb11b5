"""What the plugin adds to the start of a Python that never imports onmt, and a cold start."""

import re
import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from benchmarks import bridges
from benchmarks.commands import Command
from benchmarks.results import Comparison, interleaved, milliseconds
from benchmarks.workload import Workload


def run(workload: Workload) -> Iterator[Comparison]:
    samples: dict[str, list[float]] = {"site": [], "onmt_graph.autoload": []}
    for _ in range(20):
        command = [sys.executable, "-X", "importtime", "-c", "pass"]
        log = subprocess.run(command, cwd=workload.folder, capture_output=True, text=True).stderr
        microseconds = {name: int(time) for time, name in re.findall(r"(\d+) \| +(\S+)\n", log)}
        for module, own in samples.items():
            own.append(microseconds[module] / 1000)
    yield Comparison("Imports when Python starts; the first includes the second", "ms", samples)
    if workload.is_quick:  # the model takes a minute to train
        return
    args = ["generate", bridges.table(workload, 1), "-m", bridges.model(workload)]
    args += ["--unchecked", "--device", "cpu"]
    commands = {
        "import torch": ("python", ["-c", "import torch"]),
        "generate": ("onmt_graph", args),
    }
    turns = {name: partial(_seconds, *each, workload) for name, each in commands.items()}
    yield Comparison("One row from a cold start, with the bridge model", "s", interleaved(turns, 7))


def _seconds(name: str, args: list[str], workload: Workload) -> float:
    return milliseconds(lambda: Command(name, args, workload.folder).finish()) / 1000
