"""Runs OpenNMT-py's training loop in a subprocess, and follows its log.

OpenNMT-py sets logging, seeds and threads for the whole process, and resolves paths against the
working folder. A subprocess keeps all that away from a program that calls `api.train`.
"""

import os
import re
import subprocess
import sys
import time
from typing import Any

from onmt_graph.errors import InputError
from onmt_graph.io.text import read_lines
from onmt_graph.neural.settings import ENCODERS_VARIABLE, encoder_files
from onmt_graph.pipeline.workspace import Run, step_of
from onmt_graph.show.progress import Reporter

_DEVICES = re.compile(r"(gpu_ranks|world_size) *:")
_STEP = re.compile(r" INFO\] Step +([0-9]+)/ *([0-9]+);")
_WARNING = re.compile(r"\[.*? WARNING\] (.*)")
_VALIDATION = re.compile(r" INFO\] validation BLEU: ([0-9.]+)")


def fit(run: Run, seed: int, deadline: float | None, reporter: Reporter, device: str) -> None:
    """Train `run`, or resume it.

    `deadline` is a `time.monotonic` value. A config that names devices overrides `device`.
    """
    if run.finished.exists():
        reporter.say(f"{run.folder} is trained already.")
        return
    lock = run.claim()
    try:
        _train(run, seed, deadline, reporter, device)
    finally:
        lock.release()


def _train(run: Run, seed: int, deadline: float | None, reporter: Reporter, device: str) -> None:
    flags = ["-config", run.config.name, "-seed", str(seed)]
    if latest := run.latest_checkpoint():
        flags += ["-train_from", latest.name, "-reset_optim", "none"]
        reporter.say(f"Resuming from step {step_of(latest):,}.")
    if deadline is not None:
        flags += ["-graph_minutes", f"{max(deadline - time.monotonic(), 0.1) / 60:f}"]
    reporter.say(f"Training. The settings and the log are in {run.folder}")

    # The worker runs in another folder.
    encoders = os.pathsep.join(map(os.path.abspath, encoder_files()))
    environment = os.environ | {"PYTHONIOENCODING": "utf-8", ENCODERS_VARIABLE: encoders}
    kind, _, number = device.partition(":")
    if any(map(_DEVICES.match, read_lines(run.config))):
        kind = "cpu"  # so that the worker adds no flags
    elif number:  # the host takes the first GPU that it can see
        visible = os.environ.get("CUDA_VISIBLE_DEVICES")
        environment["CUDA_VISIBLE_DEVICES"] = visible.split(",")[int(number)] if visible else number
    command = [sys.executable, "-m", "onmt_graph.host.worker", kind, *flags]
    pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    last_line = ""
    with (
        open(run.log, "a", encoding="utf-8", buffering=1) as log,
        reporter.steps(deadline) as show_step,
        subprocess.Popen(
            command, cwd=run.folder, env=environment, encoding="utf-8", **pipes
        ) as job,
    ):
        for line in job.stdout or ():
            log.write(line)
            last_line = line.strip() or last_line
            if step := _STEP.search(line):
                show_step(int(step[1]), int(step[2]))
            elif score := _VALIDATION.search(line):
                reporter.say(f"BLEU on the dev graphs: {float(score[1]):.2f}")
            elif warning := _WARNING.match(line):
                reporter.say(f"warning: {warning[1]}")
        job.wait()  # first, because closing its standard input would end the worker
    if job.returncode < 0:
        cause = f"was killed by signal {-job.returncode}; the same command resumes it"
        raise InputError(f"{run.folder}: training {cause}")
    if job.returncode:
        raise InputError(f"{run.log}: training failed: {last_line}")
    if deadline is not None and (latest := run.latest_checkpoint()):
        reporter.say(f"Took {step_of(latest):,} steps in the time that was given.")
    run.finished.touch()
