"""Readers turn files of each supported format into Graph records."""

import logging
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from onmt_graph.errors import InputError, counted, listed
from onmt_graph.files import reading
from onmt_graph.graph import Graph, is_corpus_name, read_corpus
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.submission import read_texts
from onmt_graph.readers.trees import read_deep_track, read_treebank
from onmt_graph.readers.webnlg import read_webnlg

logger = logging.getLogger(__name__)

READERS: dict[str, Callable[[Path, ReadOptions], Iterator[Graph]]] = {
    "jsonl": lambda path, _: read_corpus(path),
    "webnlg": lambda path, options: read_webnlg(path, options.lang),
    "conllu": read_treebank,
    "sr-deep": read_deep_track,
}


def detect_format(path: Path) -> str | None:
    """The format of a file, by its name or else by how it starts."""
    name = path.name.lower().removesuffix(".gz")
    if is_corpus_name(path):
        return "jsonl"
    if name.endswith(".xml"):
        return "webnlg"
    if path.exists() and not path.is_file():  # looking into a pipe would consume it
        return None
    with reading(path) as file:
        start = file.read(2**16).decode("utf-8-sig", errors="replace")
    if re.match(r'\s*(<\?xml|<benchmark|\{\s*"entries"\s*:)', start):
        return "webnlg"
    if re.match(r'\s*\{.*"(triples|nodes)"\s*:', start):
        return "jsonl"
    rows = [line.split("\t") for line in re.split(r"[\r\n]", start) if re.match(r"[0-9]+\t", line)]
    rows = [row for row in rows if len(row) == 10]
    # Deep-track files have nothing in the lemma's column, and label in capitals.
    if rows and all(row[2] == "_" and row[7].isupper() for row in rows):
        return "sr-deep"
    return "conllu" if rows or name.endswith((".conllu", ".conll")) else None


def read_graphs(
    path: Path, format: str | None = None, options: ReadOptions | None = None
) -> Iterator[Graph]:
    """The graphs in a file, or in the files under a folder in the order of their names."""
    options = options or ReadOptions()
    found = False
    for file in _files_under(path, format) if path.is_dir() else [path]:
        name = format or detect_format(file)
        if name is None:
            raise InputError(f"{file}: unknown format; name one with --from ({', '.join(READERS)})")
        if options.deep and name not in ("conllu", "sr-deep"):
            raise InputError(f"{file}: --deep needs a CoNLL-U treebank, but this is {name}")
        for graph in READERS[name](file, options):
            found = True
            yield graph
    if not found:
        raise InputError(f"{path}: holds no graphs")


def read_references(path: Path, options: ReadOptions) -> tuple[list[Graph], str]:
    """Graphs that hold the texts of any readable file or of plain text, and what to call one."""
    if path.is_dir() or detect_format(path):
        return list(read_graphs(path, options=options)), "graph"
    return [Graph(texts=(text,)) for text in read_texts(path)], "line"


def read_paired(
    path: Path, texts_path: Path, format: str | None = None, options: ReadOptions | None = None
) -> Iterator[Graph]:
    """The graphs of one file, each with the text that has its place in another."""
    graphs = list(read_graphs(path, format, options))
    references, _ = read_references(texts_path, replace(options or ReadOptions(), deep=False))
    if len(graphs) != len(references):
        raise InputError(
            f"{path} has {counted(len(graphs), 'graph')}, "
            f"but {texts_path} has {counted(len(references), 'sentence')}"
        )
    for graph, reference in zip(graphs, references, strict=True):
        yield replace(graph, texts=reference.texts, id=graph.id or reference.id)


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
