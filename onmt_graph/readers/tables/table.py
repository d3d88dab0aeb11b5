"""Tables as graphs: one triple a row, or one thing a row with a column for each attribute."""

import logging
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from onmt_graph.errors import InputError, at, counted
from onmt_graph.graph import Graph, Node
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.columns import Columns, find_columns
from onmt_graph.readers.tables.sheet import Row, read_sheet

logger = logging.getLogger(__name__)


@dataclass(eq=False)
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


@dataclass(frozen=True)
class Table:
    header: list[str]  # as it is written
    rows: list[tuple[list[str], int]]  # the cells of each, and the number of its graph
    graphs: list[Graph]

    @classmethod
    def read(cls, path: Path, options: ReadOptions, is_wide: bool = False) -> "Table":
        layout, rows = read_sheet(path, options.columns)
        if not rows:
            raise InputError(f"{path}: holds no graphs")
        # Only triples whose columns are given by number can do without a header.
        if not layout.is_header and options.columns.get("predicate", "").isdecimal():
            rows = [Row(rows[0].line, [""] * max(len(row.cells) for row in rows)), *rows]
        return cls.of(rows, options, str(path), lambda line: f"{path}:{line}", is_wide)

    @classmethod
    def of(
        cls,
        rows: list[Row],
        options: ReadOptions,
        name: str,
        place_of: Callable[[int], str],
        is_wide: bool = False,
    ) -> "Table":
        """The first row is the header. `name` and `place_of` a row's line serve in messages."""
        names = rows[0].cells
        header = [cell or f"column {number}" for number, cell in enumerate(names, start=1)]
        with at(place_of(rows[0].line)):
            columns = _columns(header, names, options, is_wide)
        if columns.is_subject_guessed:
            logger.warning(
                '%s: read each row as a thing named by "%s", with %s; --columns chooses otherwise',
                *(name, header[columns.subject], counted(len(columns.others), "attribute")),
            )
        rows = [row for row in rows if row.cells != names]  # joined files repeat their header
        members = list(_grouped(rows, header, columns, options, place_of))
        groups = {group: number for number, group in enumerate(dict(members))}
        cells = [(each, groups[group]) for group, each in members]
        return cls(names, cells, [group.graph() for group in groups])


def read_table(path: Path, options: ReadOptions, is_wide: bool = False) -> Iterator[Graph]:
    return iter(Table.read(path, options, is_wide).graphs)


def _grouped(
    rows: list[Row],
    header: list[str],
    columns: Columns,
    options: ReadOptions,
    place_of: Callable[[int], str],
) -> Iterator[tuple[_Group, list[str]]]:
    """Adds each row to its graph, and gives the two."""
    has_texts = any(any(_cells(row, header)[n] for n in columns.texts) for row in rows)
    groups: dict[object, _Group] = {}
    key: object = None
    for row in rows:
        with options.at(place := place_of(row.line)):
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
            yield group, cells


def _columns(header: list[str], names: list[str], options: ReadOptions, is_wide: bool) -> Columns:
    columns = find_columns(header, options.columns, is_wide)
    if columns.is_subject_guessed and any(re.fullmatch(r"[\d.,-]+", name) for name in header):
        raise InputError("this looks like data, not a header; give --columns")
    if columns.predicate is not None:
        return columns
    # A first column without a header holds the row numbers that pandas and R write.
    subject, *others = [n for n in (columns.subject, *columns.others) if n or names[n]] or [0]
    return replace(columns, subject=subject, others=others)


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
