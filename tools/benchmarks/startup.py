"""What the plugin adds to the start of a Python that never imports onmt."""

import re
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.results import Comparison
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
