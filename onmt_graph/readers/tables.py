"""Tables as graphs: one triple a row, or one thing a row with a column for each attribute."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from onmt_graph.errors import InputError, at, counted
from onmt_graph.graph import Graph, Node
from onmt_graph.readers.columns import Columns, find_columns
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.sheet import Row, read_sheet

logger = logging.getLogger(__name__)


@dataclass
class _Group:
    """Dictionaries serve as sets that keep their order."""

    place: str
    id: str | None
    subject: str
    triples: dict[tuple[str, str, str], None] = field(default_factory=dict)
    texts: dict[str, None] = field(default_factory=dict)
    meta: dict[str, dict[str, None]] = field(default_factory=dict)

    def graph(self) -> Graph:
        meta = {
            key: list(all) if len(all) > 1 else next(iter(all)) for key, all in self.meta.items()
        }
        graph = Graph.from_triples(self.triples, texts=self.texts, id=self.id, meta=meta)
        if not self.triples:
            graph = replace(graph, nodes=(Node(self.subject),), written_as_triples=False)
        return replace(graph, place=self.place)


def read_table(path: Path, options: ReadOptions, is_wide: bool = False) -> Iterator[Graph]:
    header, columns, rows = _open(path, options, is_wide)
    has_texts = any(any(_cells(row, header)[n] for n in columns.texts) for row in rows)
    groups: dict[object, _Group] = {}
    key: object = None
    for row in rows:
        with options.at(place := f"{path}:{row.line}"):
            if len(row.cells) > len(header):
                raise InputError(
                    f"the row has {len(row.cells)} cells, but the header has {len(header)}; "
                    "a value that holds the delimiter needs quotation marks"
                )
            cells = _cells(row, header)
            id = cells[columns.id] if columns.id is not None else ""
            texts = [cells[n] for n in columns.texts if cells[n]]
            triples = _triples(cells, header, columns)
            if columns.predicate is None:
                key = id or row.line
            elif columns.id is not None:
                key = id or key  # a blank cell continues the graph, as merged cells do
            else:
                key = tuple(texts) or key if has_texts else cells[columns.subject]
            if key is None:
                raise InputError(f"the first row has no {'text' if columns.id is None else 'id'}")
            if key not in groups and not cells[columns.subject]:
                raise InputError(f"the row has no {header[columns.subject]}")

            group = groups.setdefault(key, _Group(place, id or None, cells[columns.subject]))
            group.triples |= dict.fromkeys(triples)
            group.texts |= dict.fromkeys(texts)
            for n in columns.others if columns.predicate is not None else ():
                if cells[n]:
                    group.meta.setdefault(header[n], {})[cells[n]] = None
    return (group.graph() for group in groups.values())


def _open(path: Path, options: ReadOptions, is_wide: bool) -> tuple[list[str], Columns, list[Row]]:
    layout, rows = read_sheet(path, options.columns)
    if not rows:
        raise InputError(f"{path}: holds no graphs")
    names = rows[0].cells
    # Only triples whose columns are given by number can do without a header.
    is_bare = not layout.is_header and options.columns.get("predicate", "").isdecimal()
    if is_bare:
        names = [""] * max(len(row.cells) for row in rows)
    header = [name or f"column {number}" for number, name in enumerate(names, start=1)]
    with at(f"{path}:{rows[0].line}"):
        columns = find_columns(header, options.columns, is_wide)
        if columns.is_subject_guessed and any(re.fullmatch(r"[\d.,-]+", name) for name in header):
            raise InputError("this looks like data, not a header; give --columns")
    if columns.predicate is None:
        # A first column without a header holds the row numbers that pandas and R write.
        subject, *others = [n for n in (columns.subject, *columns.others) if n or names[n]] or [0]
        columns = replace(columns, subject=subject, others=others)
    if columns.is_subject_guessed:
        logger.warning(
            '%s: read each row as a thing named by "%s", with %s; --columns chooses otherwise',
            *(path, header[columns.subject], counted(len(columns.others), "attribute")),
        )
    # Files that were joined repeat their header.
    return header, columns, [row for row in rows if is_bare or row.cells != rows[0].cells]


def _cells(row: Row, header: list[str]) -> list[str]:
    return row.cells + [""] * (len(header) - len(row.cells))


def _triples(cells: list[str], header: list[str], columns: Columns) -> list[tuple[str, str, str]]:
    """None for a row that only adds a text."""
    subject = cells[columns.subject]
    if columns.predicate is None or columns.object is None:
        triples = [(subject, header[n], cells[n]) for n in columns.others if cells[n]]
        needed = [columns.subject] if triples else []
    else:
        needed = [columns.subject, columns.predicate, columns.object]
        triples = [(subject, cells[columns.predicate], cells[columns.object])]
    lacking = [header[n] for n in needed if not cells[n]]
    if columns.predicate is not None and len(lacking) == len(needed):
        return []
    if lacking:
        raise InputError(f"the row has no {lacking[0]}")
    return triples
