"""Measure speed and memory against other implementations. docs/performance.md gives the methods."""

import argparse
import json
import multiprocessing
import os
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from typing import Any

from benchmarks.results import Comparison
from benchmarks.workload import Workload
from onmt_graph.errors import InputError
from onmt_graph.runtime.machine import hardware

SUITES = (
    *("layers", "scaling", "training", "flops", "translation", "startup"),
    *("serving", "fairness", "reading", "writing", "checking", "pretrained"),
)
LONG_SUITES = ("jobs", "endurance", "memory")  # ten minutes or more each
GPU_SUITES = ("layers", "training", "translation")
QUICK_SUITES = ("layers", "training", "translation", "startup")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", default=os.environ.get("ONMT_GRAPH_DATA"), help="the corpora")
    parser.add_argument(
        "--only",
        nargs="+",
        choices=SUITES + LONG_SUITES,
        help="default: all but the last three; checking and pretrained download a model each",
    )
    parser.add_argument("--quick", action="store_true", help="a rough look, in under a minute")
    parser.add_argument("--json", action="store_true", help="print every sample, as one object")
    parser.add_argument("--minutes", type=float, help="of memory (60) and endurance (10)")
    parser.add_argument("--gpu", action="store_true", help=f"run {', '.join(GPU_SUITES)} on a GPU")
    args = parser.parse_args()
    if not args.data:
        parser.error("--data or ONMT_GRAPH_DATA must name the corpora; see docs/install.md")
    if args.gpu and set(args.only or ()) - set(GPU_SUITES):
        parser.error(f"--gpu is for {', '.join(GPU_SUITES)}")
    machine = hardware() + (f", {in_own_process(name_gpu)}" if args.gpu else "")
    usual = GPU_SUITES if args.gpu else QUICK_SUITES if args.quick else SUITES

    os.environ.setdefault("KINETO_LOG_LEVEL", "6")  # or torch's profiler logs each start and stop
    comparisons = []
    if not args.json:
        print(machine, flush=True)
    with tempfile.TemporaryDirectory() as folder:
        workload = Workload(Path(args.data), Path(folder), args.quick, args.minutes, args.gpu)
        for suite in args.only or usual:
            for comparison in in_own_process(run_suite, suite, workload):
                comparisons.append(asdict(comparison) | {"ratios": comparison.ratios()})
                if not args.json:
                    print(f"\n{comparison}", flush=True)
    if args.json:
        print(json.dumps({"hardware": machine, "comparisons": comparisons}))


def in_own_process(function: Callable[..., Any], *args: object) -> Any:
    """So that no suite inherits another's heap or settings."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(function, *args).result()


def name_gpu() -> str:
    from onmt_graph.runtime.devices import choose_device, device_name

    return device_name(choose_device("cuda"))


def run_suite(name: str, workload: Workload) -> list[Comparison]:
    return list(import_module(f"benchmarks.{name}").run(workload))


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
