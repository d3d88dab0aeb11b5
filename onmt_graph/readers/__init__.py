"""Readers turn files of each supported format into Graph records."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from onmt_graph.errors import InputError, at, counted, listed
from onmt_graph.graph import Graph
from onmt_graph.io.spool import Spool
from onmt_graph.io.text import read_start
from onmt_graph.readers import corpora, networks, rdf, records, tables, treebanks
from onmt_graph.readers.formats import Format, Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.selection import Selection
from onmt_graph.readers.tables import TableFormat
from onmt_graph.readers.tables.table import Table

logger = logging.getLogger(__name__)


# If two formats recognise a file, the earlier wins. Binary formats come before text formats.
_IN_ORDER: tuple[Format, ...] = (
    *(tables.WORKBOOK, records.PARQUET),
    *(*rdf.FORMATS, *networks.FORMATS, *treebanks.FORMATS, *corpora.FORMATS),
    *(tables.RESULTS, records.JSON, *tables.FORMATS),
)
FORMATS = {each.name: each for each in _IN_ORDER}
# In a folder, `--from wide` also takes the files detected as `table`, and likewise for N-Triples.
_SAME_FILES = {"table": "wide", "nquads": "ntriples"}
# In a folder that also has other formats, these are taken for notes and settings, and skipped.
_SIDE_FILES = ("markdown", "records")
_WITH_SHEETS = ("xlsx", "markdown", "records")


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
    return read_all([path], format, options or ReadOptions())


def read_all(paths: Sequence[Path], format: str | None, options: ReadOptions) -> Iterator[Graph]:
    """Read several inputs in turn, applying --keep, --drop, --subject and --split."""
    select = Selection(options)
    for path in paths:
        yield from filter(None, map(select, _read_input(path, format, options)))
    select.finish(listed(paths, most=3))


def read_as_table(path: Path, format: str | None, options: ReadOptions) -> Table:
    """Read graphs together with their source rows, for output that repeats the table.

    A format that is not a table gives one row for each graph, holding its id.
    """
    chosen, its_options = (None, options) if path.is_dir() else _format_of(path, format, options)
    if not isinstance(chosen, TableFormat):
        return Table.of_ids(Spool(read_graphs(path, format, options)))
    select = Selection(options)
    table = chosen.read_table(path, its_options)
    if not (table.graphs or options.problems):
        raise InputError(f"{path}: holds no graphs")
    table = table.as_written().chosen(select)
    select.finish(str(path))
    return table


def _read_input(path: Path, format: str | None, options: ReadOptions) -> Iterator[Graph]:
    found = False
    for file in _files_under(path, format) if path.is_dir() else [path]:
        with options.at() if path.is_dir() else at("", options.problems):
            for graph in _read_file(file, format, options):
                found = True
                yield graph
    if not found and not options.problems:
        raise InputError(f"{path}: holds no graphs")


def _read_file(path: Path, format: str | None, options: ReadOptions) -> Iterator[Graph]:
    chosen, options = _format_of(path, format, options)
    try:
        yield from chosen.read(path, options)
    except RecursionError:  # possible if the user has raised the nesting limit
        raise InputError(f"{path}: is nested too deeply for Python") from None


def _format_of(path: Path, name: str | None, options: ReadOptions) -> tuple[Format, ReadOptions]:
    """Choose a file's format, and check that the options suit it.

    `--from table` and `--from wide` only say how rows are interpreted, so the file type is still
    detected.
    """
    options = replace(options, is_wide=True) if name == "wide" else options
    if name in ("table", "wide") or (options.columns and not name):
        name = detect_format(path)
        name = name if isinstance(FORMATS.get(name or ""), TableFormat) else "table"
    name = name or detect_format(path)
    if name is None and not read_start(path).strip():
        raise InputError(f"{path}: is empty")
    # So that the JSON reader reports what is wrong.
    if name is None and path.suffix.lower() == ".json":
        name = "json"
    if name is None:
        raise InputError(f"{path}: unknown format; name one with --from ({', '.join(FORMATS)})")
    needs = {
        "--deep needs a CoNLL-U treebank": options.deep and name not in ("conllu", "sr-deep"),
        "--words needs a CoNLL-U treebank, here or in --refs": options.words and name != "conllu",
        "--columns is for tables": options.columns and not isinstance(FORMATS[name], TableFormat),
        "--sheet is for workbooks, Markdown and JSON": options.sheet and name not in _WITH_SHEETS,
    }
    for need in filter(needs.get, needs):
        raise InputError(f"{path}: {need}, but this is {name}")
    return FORMATS[name], options


def _files_under(folder: Path, format: str | None) -> list[Path]:
    formats = {
        file: detect_format(file)
        for file in sorted(folder.rglob("*"), key=natural_order)
        if not any(part.startswith((".", "~$")) for part in file.relative_to(folder).parts)
        if file.is_file()
    }
    names = {x for x in formats.values() if x and format in (None, x, _SAME_FILES.get(x))}
    names = names.difference(_SIDE_FILES) or names
    others = [file for file, name in formats.items() if name not in names]
    if names and others:
        logger.warning(
            "%s: passed over %s of another format: %s",
            *(folder, counted(len(others), "file"), listed(others)),
        )
    return [file for file, name in formats.items() if name in names]


def natural_order(path: Path) -> list[str | int]:
    """Sorts 2triples before 10triples."""
    parts = re.split(r"([0-9]+)", path.as_posix())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
