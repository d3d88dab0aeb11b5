"""Readers turn files of each supported format into Graph records."""

import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from onmt_graph.errors import InputError, counted, listed
from onmt_graph.graph import Graph
from onmt_graph.io.text import read_start
from onmt_graph.readers import corpora, rdf, tables, treebanks
from onmt_graph.readers.formats import Format, Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.outputs import read_texts
from onmt_graph.readers.tables.table import Table

logger = logging.getLogger(__name__)


# Where two recognise a file, the earlier has it.
FORMATS: dict[str, Format] = {
    each.name: each for room in (rdf, treebanks, corpora, tables) for each in room.FORMATS
}
# Formats that detection does not tell from another.
_SAME_FILES = {"table": "wide", "nquads": "ntriples"}


def detect_format(path: Path) -> str | None:
    start, formats = Start(path), FORMATS.values()
    found = chain(
        (each.name for each in formats if start.suffix in each.suffixes),
        (each.name for each in formats if each.recognises(start)),
        (each.name for each in formats if start.suffix in each.shared_suffixes),
    )
    return next(found, None)


def read_graphs(
    path: Path, format: str | None = None, options: ReadOptions | None = None
) -> Iterator[Graph]:
    """The graphs in a file, or in the files under a folder in the order of their names."""
    options = options or ReadOptions()
    found = False
    for file in _files_under(path, format) if path.is_dir() else [path]:
        with options.at():
            for graph in _read_file(file, format, options):
                found = True
                yield graph
    if not found and not options.problems:
        raise InputError(f"{path}: holds no graphs")


def _read_file(path: Path, format: str | None, options: ReadOptions) -> Iterator[Graph]:
    format = format or ("table" if options.columns else detect_format(path))
    if format is None and not read_start(path).strip():
        raise InputError(f"{path}: is empty")
    if format is None and path.suffix.lower() == ".json":  # whose reader says what is wrong
        format = "json"
    if format is None:
        raise InputError(f"{path}: unknown format; name one with --from ({', '.join(FORMATS)})")
    if options.deep and format not in ("conllu", "sr-deep"):
        raise InputError(f"{path}: --deep needs a CoNLL-U treebank, but this is {format}")
    if options.columns and format not in ("table", "wide"):
        raise InputError(f"{path}: --columns is for tables, but this is {format}")
    try:
        yield from FORMATS[format].read(path, options)
    except RecursionError:  # under a raised limit
        raise InputError(f"{path}: is nested too deeply for Python") from None


def read_if_table(path: Path, format: str | None, options: ReadOptions) -> Table | None:
    """With its rows, for output that repeats them."""
    if path.is_dir() or options.deep:
        return None
    format = format or ("table" if options.columns else detect_format(path))
    return Table.read(path, options, format == "wide") if format in ("table", "wide") else None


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
    references, _ = read_references(
        texts_path, replace(options or ReadOptions(), deep=False, columns={})
    )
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
            is_wanted = format in (None, detected, _SAME_FILES.get(detected or ""))
            (wanted if detected and is_wanted else others).append(file)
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
