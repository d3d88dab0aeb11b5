"""Readers turn files of each supported format into Graph records."""

import logging
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from onmt_graph.errors import InputError, counted, listed
from onmt_graph.files import reading
from onmt_graph.graph import Graph, is_corpus_name, read_corpus
from onmt_graph.readers.webnlg import read_webnlg

logger = logging.getLogger(__name__)

# Each takes a file and the language whose texts are wanted.
READERS: dict[str, Callable[[Path, str | None], Iterator[Graph]]] = {
    "jsonl": lambda path, _: read_corpus(path),
    "webnlg": read_webnlg,
}


def detect_format(path: Path) -> str | None:
    """The format of a file, by its name or else by how it starts."""
    if is_corpus_name(path):
        return "jsonl"
    if path.name.lower().endswith((".xml", ".xml.gz")):
        return "webnlg"
    if path.exists() and not path.is_file():  # looking into a pipe would consume it
        return None
    with reading(path) as file:
        start = file.read(4096).decode("utf-8-sig", errors="replace")
    if re.match(r'\s*(<\?xml|<benchmark|\{\s*"entries"\s*:)', start):
        return "webnlg"
    return "jsonl" if re.match(r'\s*\{.*"(triples|nodes)"\s*:', start) else None


def read_graphs(path: Path, format: str | None = None, lang: str | None = None) -> Iterator[Graph]:
    """The graphs in a file, or in the files under a folder in the order of their names."""
    found = False
    for file in _files_under(path, format) if path.is_dir() else [path]:
        name = format or detect_format(file)
        if name is None:
            raise InputError(f"{file}: unknown format; name one with --from ({', '.join(READERS)})")
        for graph in READERS[name](file, lang):
            found = True
            yield graph
    if not found:
        raise InputError(f"{path}: holds no graphs")


def _files_under(folder: Path, format: str | None) -> list[Path]:
    wanted: list[Path] = []
    others: list[Path] = []
    for file in sorted(folder.rglob("*"), key=_natural_order):
        is_hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
        if file.is_file() and not is_hidden:
            detected = detect_format(file)
            (wanted if detected and format in (None, detected) else others).append(file)
    if wanted and others:
        logger.warning(
            "%s: passed over %s of another format: %s",
            *(folder, counted(len(others), "file"), listed(others)),
        )
    return wanted


def _natural_order(path: Path) -> list[str | int]:
    """Sorts 2triples before 10triples."""
    parts = re.split(r"([0-9]+)", path.as_posix())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
