"""Training a model through its recipe, and keeping its outputs with a record of their making."""

import hashlib
import json
import os
import re
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

import yaml

import onmt_graph
from experiments.plan import Plan, Run
from onmt_graph.errors import InputError
from onmt_graph.io.files import read_bytes, write_lines
from onmt_graph.io.text import read_document
from onmt_graph.neural.settings import encoder_files
from onmt_graph.pipeline import workspace
from onmt_graph.runtime.machine import hardware
from onmt_graph.show.training_log import read_curves


@dataclass(frozen=True)
class Experiment:
    plan: Plan
    work: Path  # corpora and models
    outputs: Path  # all that the tables need
    threads: int
    takes_old: bool = False  # whether outputs of other code may be scored

    def corpus(self, name: str) -> Path:
        return self._folder / "data" / f"{name}.jsonl"

    def output(self, run: Run, corpus: str) -> Path:
        return self.outputs / f"{run.name}.{corpus}.txt"

    def prepare(self, data: Path | None) -> None:
        self.call(self._recipe("--only=data", *([f"--data={data}"] if data else [])))

    def record(self, run: Run) -> dict[str, Any] | None:
        """That of a finished run. Outputs that other settings made must not pass for this one's."""
        path = self.outputs / f"{run.name}.json"
        if not path.exists():
            return None
        try:
            record = json.loads(read_document(path))
            is_same = (record["config"], record["translate"]) == (run.config, run.translate)
        except (ValueError, KeyError, TypeError):
            raise InputError(f"{path}: is not the record of a run") from None
        if not is_same:
            raise InputError(
                f"{path}: was made with other options; delete it, or rename the system"
            )
        if record.get("code") != code_digest() and not self.takes_old:
            raise InputError(
                f"{path}: was made with other code; delete it to run it again, "
                "or give --as-recorded to score its outputs as they are"
            )
        return record

    def make(self, model: Run, wanted: Sequence[tuple[Run, str]]) -> None:
        """Train one model, and write each (run, corpus) with it."""
        folder = self._folder / model.name
        facts = self._train(model, folder)
        checkpoint = workspace.Run(folder).best_checkpoint()
        curves = list(_curve_lines(folder / "train.log"))
        for run, corpus in wanted:
            if not self.record(run):  # then no output of that name is this model's
                for stale in self.outputs.glob(f"{run.name}.*.txt"):
                    stale.unlink()
            record = {"seed": run.seed, **facts, "translate": run.translate, "config": run.config}
            write_lines(self.outputs / f"{run.name}.json", [json.dumps(record)])
            write_lines(self.outputs / f"{run.name}.curves.tsv", curves)
            files = [f"-src={self.corpus(corpus)}", f"-output={self.output(run, corpus)}"]
            flags = [f"-{key}={value}" for key, value in run.translate.items()]
            self.call(["onmt_translate", "-model", checkpoint, *files, *flags])

    def call(self, argv: Sequence[str | Path]) -> float:
        """-> the seconds of processor time that it took"""
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        env = os.environ | {"PATH": path, "OMP_NUM_THREADS": str(self.threads)}
        with Popen(argv, env=env, stdout=DEVNULL, stderr=PIPE, errors="replace") as process:
            messages = [line.strip() for line in process.stderr or ()]
            _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode:
            raise InputError(messages[-1] if messages else f"{argv[0]} was stopped")
        return usage.ru_utime + usage.ru_stime

    def _train(self, model: Run, folder: Path) -> dict[str, Any]:
        # run.sh names the run's folder after this file.
        config, facts = folder / f"{model.slug}.yaml", folder / "facts.json"
        code = folder / "code.txt"
        is_resumed = bool(workspace.Run(folder).checkpoints())
        if is_resumed and not (code.exists() and read_document(code).strip() == code_digest()):
            raise InputError(f"{folder}: was trained with other code; delete that folder")
        write_lines(code, [code_digest()])
        write_lines(config, [yaml.safe_dump(model.config)])
        start = time.monotonic()
        seconds = self.call(
            self._recipe("--only=model", f"--config={config}", f"--seed={model.seed}")
        )
        if not facts.exists():
            count = re.findall(r"number of parameters: (\d+)", read_document(folder / "train.log"))
            latest = workspace.Run(folder).latest_checkpoint()
            measured = {
                **({"steps": workspace.step_of(latest)} if latest else {}),
                "parameters": int(count[-1]),
                "minutes": round((time.monotonic() - start) / 60, 1),
                "core_minutes": round(seconds / 60, 1),
                "is_resumed": is_resumed,  # the times are then those of the last stretch
                "code": code_digest(),
                "hardware": hardware(self.threads),
            }
            write_lines(facts, [json.dumps(measured)])
        return json.loads(read_document(facts))

    @property
    def _folder(self) -> Path:
        return self.work / (self.plan.lang or "")

    def _recipe(self, *flags: str) -> list[str | Path]:
        lang = [f"--lang={self.plan.lang}"] if self.plan.lang else []
        return [self.plan.recipe / "run.sh", f"--work={self.work}", *lang, *flags]


@cache
def code_digest() -> str:
    """Of the source that makes a model and its texts, with the user's own encoders."""
    package = Path(onmt_graph.__file__).parent
    files = [
        x for room in ("nn", "host", "neural") for x in sorted(package.glob(f"{room}/**/*.py"))
    ]
    contents = (read_bytes(file) for file in (*files, *map(Path, encoder_files())))
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:16]


def _curve_lines(log: Path) -> Iterator[str]:
    yield "measure\tstep\tvalue"
    if "] Step " in read_document(log):  # a run may end before its first report
        for measure, points in read_curves(log).items():
            yield from (f"{measure}\t{step}\t{value:g}" for step, value in points)
