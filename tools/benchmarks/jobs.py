"""The peak memory of `onmt_graph generate` with the bridge model, on ten times the rows."""

import time
from collections.abc import Iterator

from benchmarks import bridges
from benchmarks.commands import Command
from benchmarks.results import Comparison
from benchmarks.workload import Workload, count_lines


def run(workload: Workload) -> Iterator[Comparison]:
    model, output, peaks = bridges.model(workload), workload.folder / "texts.csv", {}
    for rows in (1000, 10_000) if workload.is_quick else (10_000, 100_000):
        args = ["generate", bridges.table(workload, rows), "-m", model, "--format", "csv"]
        args += ["--unchecked", "--device", "cpu"]
        args += ["--beam-size", "1"]  # quicker, and it leaves any growth a larger share of the peak
        start = time.perf_counter()
        peak = Command("onmt_graph", [*args, "-o", str(output)], workload.folder).finish()
        peaks[f"{count_lines(output) - 1:,} rows, {time.perf_counter() - start:.0f} s"] = [peak]
    yield Comparison("generate's peak, from CSV to CSV", "MB", peaks)
