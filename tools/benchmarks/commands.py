"""The host's commands, with the plugin on graphs and without it on their linearisation."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from benchmarks.workload import LIKE_BEST, MODEL, Workload, count_lines
from onmt_graph.graph import read_corpus
from onmt_graph.io.files import write_lines
from onmt_graph.io.text import read_lines
from onmt_graph.neural.prepare.preparer import Preparation, Preparer
from onmt_graph.neural.prepare.tokenizers.vocabulary import RESERVED_TOKENS

STOCK = "stock Transformer"
MAXRSS_PER_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e3


class Command:
    """A running command. The process that starts it must be small, or it inflates `peak`."""

    def __init__(self, name: str, args: list[str], folder: Path, is_stock: bool = False) -> None:
        self.process = subprocess.Popen(
            [str(Path(sys.executable).with_name(name)), *args],
            cwd=folder,
            env=os.environ | {"ONMT_GRAPH_DISABLE": str(int(is_stock))},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._log: list[str] = []

    def lines(self) -> Iterator[str]:
        for line in self.process.stderr or ():
            self._log = [*self._log[-30:], line]
            yield line

    def next_report(self) -> str:
        """Wait for onmt_train's next line of progress."""
        for line in self.lines():
            if "] Step " in line:
                return line
        raise self._failure()

    def resident_megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) / 1e3

    def finish(self, kill: bool = False) -> float:
        """-> the peak of its resident memory, in MB"""
        if kill:
            os.kill(self.process.pid, signal.SIGKILL)
        for _ in self.lines():
            pass
        _, status, usage = os.wait4(self.process.pid, 0)
        self.process.returncode = status
        if status and not kill:
            raise self._failure()
        return usage.ru_maxrss / MAXRSS_PER_MEGABYTE

    def _failure(self) -> RuntimeError:
        return RuntimeError(f"{self.process.args!r} failed:\n{''.join(self._log)}")


@dataclass(frozen=True)
class Contest:
    """WebNLG as graphs and as token sequences, with one vocabulary for both."""

    workload: Workload

    def __post_init__(self) -> None:
        if not (self.workload.folder / "stock.vocab").exists():
            self._prepare()

    def config(self, name: str, **options: Any) -> str:
        """Write the configuration of a contender. Its name is also that of its model."""
        corpus = self.workload.corpus("WebNLG")
        own: dict[str, Any] = {
            "data": {"train": {"path_src": str(corpus)}},
            "src_vocab": "vocab",
            "graph_preset": "none",
            "encoder_type": "cge-lw",
        }
        if name == STOCK:
            sequences = {"path_src": "train.source", "path_tgt": "train.target"}
            own = {
                "data": {"train": sequences},
                "src_vocab": "stock.vocab",
                "encoder_type": "transformer",
                "bucket_size": count_lines(self.workload.folder / "train.source"),
            }
        own |= {"world_size": 1, "gpu_ranks": [0]} if self.workload.on_gpu else {}
        settings = MODEL | own | {"save_data": "data", "save_model": name} | options
        write_lines(self.workload.folder / f"{name}.yaml", [yaml.safe_dump(settings)])
        return f"{name}.yaml"

    @contextmanager
    def training(self, name: str, **options: Any) -> Iterator[Command]:
        args = ["-config", self.config(name, **options)]
        command = Command("onmt_train", args, self.workload.folder, is_stock=name == STOCK)
        try:
            yield command
        finally:
            if command.process.returncode is None:
                command.finish(kill=True)

    def _prepare(self) -> None:
        folder = self.workload.folder
        for config in (self.config("vocab"), self.config("words", **LIKE_BEST)):
            Command("onmt_build_vocab", ["-config", config, "-n_sample", "-1"], folder).finish()
        tokens = [*RESERVED_TOKENS, *(line.split("\t")[0] for line in read_lines(folder / "vocab"))]
        merges = json.loads((folder / "vocab.graph.json").read_text(encoding="utf-8"))["merges"]
        preparer = Preparer(Preparation("linear", merges, []), tokens, tokens)

        def spelled(ids: Any) -> str:
            return " ".join(tokens[each] for each in ids)

        train, dev = (
            list(map(preparer, read_corpus(self.workload.corpus(name))))
            for name in ("WebNLG", "WebNLG dev")
        )
        pairs = [(example.source.tokens, text) for example in train for text in example.targets]
        write_lines(folder / "train.source", (spelled(source) for source, _ in pairs))
        write_lines(folder / "train.target", (spelled(text) for _, text in pairs))
        write_lines(folder / "dev.source", (spelled(example.source.tokens) for example in dev))
        write_lines(folder / "stock.vocab", (f"{token}\t1" for token in tokens))
