"""Measure speed and memory against other implementations. docs/performance.md gives the methods."""

import argparse
import json
import multiprocessing
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from importlib import import_module
from pathlib import Path

from benchmarks.results import Comparison
from benchmarks.workload import Workload
from onmt_graph.errors import InputError
from onmt_graph.runtime.machine import hardware

SUITES = (
    *("layers", "scaling", "training", "flops", "translation", "startup"),
    *("reading", "checking", "pretrained", "memory"),
)
QUICK_SUITES = ("layers", "training", "translation", "startup")
DEFAULT_SUITES = SUITES[:-1]  # the last takes an hour


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", default=os.environ.get("ONMT_GRAPH_DATA"), help="the corpora")
    parser.add_argument(
        "--only",
        nargs="+",
        choices=SUITES,
        help="default: all but memory; checking and pretrained download a model each",
    )
    parser.add_argument("--quick", action="store_true", help="a rough look, in under a minute")
    parser.add_argument("--json", action="store_true", help="print every sample, as one object")
    parser.add_argument("--minutes", type=float, default=60, help="how long memory trains")
    args = parser.parse_args()
    if not args.data:
        parser.error("--data or ONMT_GRAPH_DATA must name the corpora; see docs/install.md")

    os.environ.setdefault("KINETO_LOG_LEVEL", "6")  # or torch's profiler logs each start and stop
    comparisons = []
    if not args.json:
        print(hardware(), flush=True)
    with tempfile.TemporaryDirectory() as folder:
        workload = Workload(Path(args.data), Path(folder), args.quick, args.minutes)
        for suite in args.only or (QUICK_SUITES if args.quick else DEFAULT_SUITES):
            # A process for each, so that no suite inherits another's heap or settings.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                for comparison in process.submit(run_suite, suite, workload).result():
                    comparisons.append(asdict(comparison) | {"ratios": comparison.ratios()})
                    if not args.json:
                        print(f"\n{comparison}", flush=True)
    if args.json:
        print(json.dumps({"hardware": hardware(), "comparisons": comparisons}))


def run_suite(name: str, workload: Workload) -> list[Comparison]:
    return list(import_module(f"benchmarks.{name}").run(workload))


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
