"""Keeps a job's results on disk, so that a stopped job can resume."""

import hashlib
import json
import os
import re
import tempfile
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO, Any

from onmt_graph.checking.verdicts import FactVerdict, Fault, Verdict
from onmt_graph.errors import InputError
from onmt_graph.graph import Triple
from onmt_graph.io.files import naming_failures
from onmt_graph.writers.result import Hypothesis

_LINE = re.compile(rb"([0-9]{1,12}) [0-9a-f]{16} ")


class Journal:
    """A file with a line for each graph: its index, a checksum, and its hypotheses as JSON.

    The checksum also covers a `digest` of the chunk's inputs and settings, so it detects outdated
    lines as well as damaged ones. Lines are only appended, and a graph's last line wins.
    """

    def __init__(self, file: IO[bytes], graphs: int) -> None:
        self._file, self._starts = file, array("q", [0]) * graphs
        file.seek(start := 0)
        has_own = has_others = False
        for line in file:
            found = _LINE.match(line)
            if found and int(found[1]) < graphs:
                self._starts[int(found[1])] = start
            has_own, has_others = has_own or bool(found), has_others or line.endswith(b"\n")
            start += len(line)
        if has_others and not has_own:
            raise InputError(f"{file.name}: is no journal of generate; move or delete it")
        if start and not line.endswith(b"\n"):  # the last line was cut off
            file.write(b"\n")

    def has(self, chunk: range, digest: str) -> bool:
        stored = zip(chunk, map(self._stored, chunk), strict=True)
        return all(line == _line(graph, digest, _json_of(line)) for graph, line in stored)

    def add(self, chunk: range, digest: str, results: Sequence[Sequence[Hypothesis]]) -> None:
        start = self._file.seek(0, os.SEEK_END)
        for graph, found in zip(chunk, results, strict=True):
            content = json.dumps([replace(each, tokens=()) for each in found], default=vars)
            self._starts[graph] = start
            start += self._file.write(_line(graph, digest, content.encode()))
        self._file.flush()

    def read(self, graph: int) -> list[Hypothesis]:
        return list(map(_hypothesis, json.loads(_json_of(self._stored(graph)))))

    def _stored(self, graph: int) -> bytes:
        self._file.seek(self._starts[graph])
        return self._file.readline()


@contextmanager
def open_journal(output: Path | None, graphs: int) -> Iterator[Journal]:
    """Open the journal next to `output`, and delete it if the block succeeds.

    Without an output, the journal is a temporary file.
    """
    if output is None:
        with tempfile.TemporaryFile() as temporary:
            yield Journal(temporary, graphs)
        return
    path = output.with_name(f"{output.name}.journal")
    with naming_failures(path):
        with open(path, "a+b", opener=partial(os.open, mode=0o600)) as file:
            journal = Journal(file, graphs)
            os.fchmod(file.fileno(), 0o600)  # a copied journal may have looser permissions
            yield journal
        path.unlink()


def _line(graph: int, digest: str, content: bytes) -> bytes:
    checksum = hashlib.sha256(f"{graph} {digest} ".encode() + content).hexdigest()[:16]
    return f"{graph} {checksum} ".encode() + content + b"\n"


def _json_of(line: bytes) -> bytes:
    return line.removesuffix(b"\n").split(b" ", maxsplit=2)[-1]


def _hypothesis(stored: dict[str, Any]) -> Hypothesis:
    if verdict := stored["verdict"]:
        facts = (FactVerdict(**x | {"triple": Triple(*x["triple"])}) for x in verdict["facts"])
        lists = {"facts": tuple(facts), "unsupported": tuple(verdict["unsupported"])}
        lists["spans"] = tuple(Fault(*each) for each in verdict["spans"])
        stored["verdict"] = Verdict(**verdict | lists)
    for key in ("plain_facts", "left_out"):
        stored[key] = tuple(Triple(*each) for each in stored[key])
    stored["tokens"], stored["missing"] = (), tuple(stored["missing"])
    return Hypothesis(**stored)
