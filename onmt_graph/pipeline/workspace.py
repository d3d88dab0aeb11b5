"""The work folder of `onmt_graph train`. Finished steps are kept, so a stopped run can resume.

data/all.jsonl                 the graphs as they were read
data/{train,dev,test}.jsonl    their split
data/fit.jsonl                 what the planned run trains on
base.pt                        a copy of the checkpoint that is fine-tuned
config.yaml                    the plan
CONFIG-seedN/                  one run: its config.yaml, train.log, checkpoints and test.txt
"""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import yaml

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, read_corpus
from onmt_graph.io.files import write_lines, writing
from onmt_graph.io.locks import Claim, claim
from onmt_graph.io.text import read_lines
from onmt_graph.pipeline.split import Split


@dataclass(frozen=True)
class Workspace:
    folder: Path

    @classmethod
    def beside(cls, model: Path, *inputs: bytes) -> "Workspace":
        """Return a work folder next to the model file, named by a hash of the inputs."""
        digest = hashlib.sha256(b"\0".join(inputs)).hexdigest()
        return cls(model.with_name(f"{model.stem}.work") / digest[:8])

    @property
    def plan(self) -> Path:
        return self.folder / "config.yaml"

    @property
    def base(self) -> Path:
        return self.folder / "base.pt"

    def planned_options(self) -> dict[str, Any] | None:
        if not self.plan.exists():
            return None
        try:
            return dict(yaml.safe_load("\n".join(read_lines(self.plan))))
        except (yaml.YAMLError, TypeError, ValueError):
            raise InputError(f"{self.plan}: is no YAML mapping of options") from None

    def corpus(self, name: str) -> Path:
        return self.folder / "data" / f"{name}.jsonl"

    def write(self, name: str, graphs: Iterable[Graph]) -> None:
        write_lines(self.corpus(name), (graph.to_json() for graph in graphs))

    def keep_graphs(self, graphs: Sequence[Graph], parts: Split) -> Split:
        """Store the graphs and return their split.

        A split already in the folder wins over `parts`.
        """
        path = self.corpus("all")
        checkpoints = chain(*map(self.folder.glob, ("*_step_*.pt", "*/*_step_*.pt")))
        if not path.exists() and (found := next(checkpoints, None)):
            raise InputError(f"{found} is a checkpoint of another run; give another --work")
        write_once(path, (graph.to_json() for graph in graphs))
        if all(self.corpus(name).exists() for name in Split._fields):
            return Split(*(list(read_corpus(self.corpus(name))) for name in Split._fields))
        for name, part in parts._asdict().items():
            self.write(name, part)
        return parts

    def keep_base(self, name: str, content: bytes) -> None:
        """Copy the starting checkpoint, since the user may replace it while a run is stopped."""
        if not self.plan.exists():
            with writing(self.base) as file:
                file.write(content)
        elif not self.base.exists() or self.base.read_bytes() != content:
            raise InputError(f"{self.folder} did not start from {name}; give another --work")

    def open_run(self, config: Path, seed: int, additions: Sequence[Path] = ()) -> "Run":
        run = Run(self.folder / f"{config.name.removesuffix('.yaml')}-seed{seed}")
        run.claim().release()
        if run.latest_checkpoint() and not run.config.exists():
            raise InputError(
                f"{run.folder} holds the checkpoints of another run; give another --work"
            )
        lines = [line for file in (config, *additions) for line in read_lines(file)]
        if not run.latest_checkpoint():
            write_lines(run.config, lines)
        elif "\n".join(lines).rstrip() != "\n".join(read_lines(run.config)).rstrip():
            raise InputError(
                f"{run.folder} was trained with another {config}; "
                "move that folder away, or give another --work"
            )
        return run


@dataclass(frozen=True)
class Run:
    folder: Path

    @property
    def config(self) -> Path:
        return self.folder / "config.yaml"

    @property
    def log(self) -> Path:
        return self.folder / "train.log"

    @property
    def finished(self) -> Path:
        """An empty file, which exists once training has ended."""
        return self.folder / "trained"

    def claim(self) -> Claim:
        if lock := claim(self.folder):
            return lock
        raise InputError(
            f"{self.folder} is in use by a run that is still going; give another --work"
        )

    def checkpoints(self) -> list[Path]:
        """Return the checkpoints that training has kept, the earliest first."""
        return sorted(self.folder.glob("model_step_*.pt"), key=step_of)

    def latest_checkpoint(self) -> Path | None:
        return kept[-1] if (kept := self.checkpoints()) else None

    def best_checkpoint(self) -> Path:
        """Return the checkpoint that did best on dev, or the latest if there was no validation."""
        best = self.folder / "model_best.pt"
        if found := best if best.exists() else self.latest_checkpoint():
            return found
        raise InputError(f"{self.config}: training wrote no checkpoint; it needs save_model: model")


def write_once(path: Path, lines: Iterable[str]) -> None:
    """Write the file if it is new. Refuse other content, because earlier runs used this data."""
    if not path.exists():
        write_lines(path, lines)
    elif list(read_lines(path)) != list(lines):
        raise InputError(f"{path} was made from other data; give another --work")


def step_of(checkpoint: Path) -> int:
    return int(checkpoint.stem.rpartition("_")[2])
