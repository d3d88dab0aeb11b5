"""Reads tables as graphs. A row is one triple or, in a wide table, a subject with attributes."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count, groupby, islice, pairwise, repeat
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from onmt_graph.errors import InputError, at, counted, listed
from onmt_graph.graph import Graph, WideRow
from onmt_graph.io.spool import Numbering, Spool, database, has_repeats, sorted_on_disk
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.selection import names_in
from onmt_graph.readers.tables.columns import TRIPLE_ROLES, has_headers
from onmt_graph.readers.tables.conventions.body import header_and_data
from onmt_graph.readers.tables.conventions.cells import text_of
from onmt_graph.readers.tables.conventions.generated import generated_columns
from onmt_graph.readers.tables.conventions.header import labels_numbers, trimmed
from onmt_graph.readers.tables.graphs import graph_of
from onmt_graph.readers.tables.roles import SAMPLE, Columns, find_columns
from onmt_graph.readers.tables.sheet import Row, read_sheet, verbatim_rows, whole_row
from onmt_graph.strings import label_words

logger = logging.getLogger(__name__)

_DITTO_MARKS = ('"', "〃", "”", "''")


class _Entry(NamedTuple):
    """A data row, padded to the width of the header."""

    part: int  # which of several concatenated files it is from
    line: int
    cells: list[str]


class _Member(NamedTuple):
    graph: int  # the index of the row's graph
    place: str
    cells: list[str]
    line: int


@dataclass(frozen=True)
class Table:
    """A table's rows and the graphs read from them. A long table keeps both on disk."""

    header: list[str]  # as it is written
    rows: Sequence[tuple[list[str], int]]  # each row's cells, and the index of its graph
    graphs: Sequence[Graph]
    lines: Sequence[int] = ()  # the `line` of each row, in a table that `of` made
    # From the header on, the rows as the file has them, with `Verbatim` or `Typed` cells.
    originals: Callable[[], Iterable[Row]] | None = None

    @classmethod
    def read(cls, path: Path, options: ReadOptions) -> "Table":
        layout, rows = read_sheet(path, options.columns)
        if not rows:
            raise InputError(f"{path}: holds no graphs")
        # Only triples whose columns are given by number can do without a header.
        if not layout.is_header and options.columns.get("predicate", "").isdecimal():
            width = max(len(trimmed(row.cells)) for row in rows)
            rows = Spool(chain([Row(rows[0].line, [""] * width)], rows))
        originals = partial(verbatim_rows, path, layout)
        return replace(cls.of_sheet(rows, options, str(path)), originals=originals)

    @classmethod
    def of_sheet(
        cls,
        rows: Sequence[Row],
        options: ReadOptions,
        name: str,
        place_of: Callable[[int], str] | None = None,
    ) -> "Table":
        """Read a table that is laid out for people, and may have headings, units or totals."""
        place_of = place_of or (lambda line: f"{name}:{line}")
        data = _without_dittos(header_and_data(rows, options, name, place_of), name)
        return cls.of(data, options, name, place_of)

    @classmethod
    def of(
        cls,
        rows: Iterable[Row],
        options: ReadOptions,
        name: str,
        place_of: Callable[[int], str] | None = None,
    ) -> "Table":
        """Read rows of which the first is the header.

        Messages call the table `name`, and `place_of` turns a row's line number into its location.
        """
        place_of, rows = place_of or (lambda line: f"{name}:{line}"), iter(rows)
        first_line, names = next(rows)
        header = [text_of(cell) or f"column {n}" for n, cell in enumerate(names, start=1)]
        body = Spool(_entries(rows, names))
        sample = [list(map(text_of, row.cells)) for row in islice(body, SAMPLE)]
        with at(place_of(first_line)):
            columns = _columns(header, sample, options)
        _note(columns, header, options)
        # A column of JSON objects is known by the objects' keys, as in a JSON file, not by its
        # header.
        objects = {header[n] for n in columns.others for row in sample if row[n].startswith("{")}
        options.notes.names.update(set(header) - objects)
        if columns.is_subject_guessed and options.named_by == "reader":
            logger.warning(
                "%s: read %s; --columns chooses otherwise", name, options.notes.explanation
            )
        if columns.generated.doubtful is not None:
            message = '%s: the last column, "ok", is taken for a verdict; rename it if it is a fact'
            logger.warning(message, name)
        if "id" not in options.columns:
            columns = _without_row_ids(columns, body, header, name)
        with database() as connection:
            numbering = Numbering(connection)
            members = Spool(_members(body, header, columns, options, place_of, numbering))
        groups = groupby(sorted_on_disk(members, attrgetter("graph")), attrgetter("graph"))
        shared = tuple(header)  # so that it is stored once for many rows
        graphs = Spool(_graph(list(group), shared, columns) for _, group in groups)
        lines = Spool(each.line for each in members)
        return cls(names, Spool((each.cells, each.graph) for each in members), graphs, lines)

    @classmethod
    def of_ids(cls, graphs: Sequence[Graph]) -> "Table":
        """A table with a single id column, for graphs that were not read from a table."""
        rows = (([graph.id or str(number + 1)], number) for number, graph in enumerate(graphs))
        return cls(["id"], Spool(rows), graphs)

    def as_written(self) -> "Table":
        """The table with the original cells of the user's file, for writing it back out."""
        if not self.originals:
            return self
        originals = iter(self.originals())
        header = _restored(self.header, first := next(originals, Row(0, [])))

        def rows(original: Row) -> Iterator[tuple[list[str], int]]:
            for (cells, graph), line in zip(self.rows, self.lines, strict=True):
                while original.line < line:
                    original = next(originals, Row(line, []))
                yield _restored(cells, original) if original.line == line else cells, graph

        return Table(header, Spool(rows(first)), self.graphs)

    def chosen(self, select: Callable[[Graph], Graph | None]) -> "Table":
        found, kept = Spool(map(select, self.graphs)), count()
        numbers = Spool(None if graph is None else next(kept) for graph in found)
        rows = ((cells, new) for cells, old in self.rows if (new := numbers[old]) is not None)
        return Table(self.header, Spool(rows), Spool(filter(None, found)))


def _restored(cells: list[str], original: Row) -> list[str]:
    """Replace each tidied cell by the first unused original cell that tidies to the same text."""
    unused: dict[str, list[str]] = {}
    for own, tidied in zip(original.cells, whole_row(*original).cells, strict=True):
        unused.setdefault(tidied, []).append(own)
    return [unused[cell].pop(0) if cell and unused.get(cell) else cell for cell in cells]


def _without_dittos(rows: Iterable[Row], name: str) -> Iterator[Row]:
    """A lone quotation mark repeats the cell above it."""
    above, lines = list[str](), list[int]()
    for line, cells in rows:
        pairs = zip(cells, chain(above, repeat("")), strict=False)
        above = [over or cell if cell in _DITTO_MARKS else cell for cell, over in pairs]
        lines += [line] * (above != cells)
        yield Row(line, above)
    if lines:
        logger.warning(
            "%s: a ditto mark is read as the cell above it: line %s", name, listed(lines)
        )


def _entries(rows: Iterable[Row], header: list[str]) -> Iterator[_Entry]:
    """The data rows. A repeated header marks the start of another concatenated file."""
    part = 0
    for line, cells in rows:
        if cells == header:
            part += 1
        else:
            yield _Entry(part, line, cells + [""] * (len(header) - len(cells)))


def _columns(header: list[str], rows: list[list[str]], options: ReadOptions) -> Columns:
    choices, is_wide, roles = options.columns, options.is_wide, options.remembered.get("roles", {})
    if not (choices or is_wide) and roles and has_headers(header, roles):
        choices, is_wide = roles, "predicate" not in roles
    # A wide table's attributes are dropped later, where they are counted.
    names = names_in(options.chosen("drop"))
    dropped = [n for n, name in enumerate(header) if label_words(name) in names]
    generated = generated_columns(header, rows)
    generated.texts = [n for n in generated.texts if n not in dropped]
    kept = names_in(options.chosen("keep"))
    generated.verdicts = [n for n in generated.verdicts if label_words(header[n]) not in kept]
    may_guess = options.named_by != "reader"
    unused = [*dropped, *generated.verdicts]
    columns = find_columns(header, rows, choices, is_wide, unused, may_guess)
    has_numbers = any(re.fullmatch(r"[\d.,-]+", name) for name in header)
    if columns.is_subject_guessed and has_numbers and not labels_numbers(header, rows):
        raise InputError("this looks like data, not a header; give --columns")
    if options.named_by == "schema":
        columns = replace(columns, is_subject_guessed=True)
    roles_taken = (columns.subject, columns.id, *columns.texts)
    late = [n for n in dropped if n not in roles_taken and columns.predicate is None]
    others = sorted({*columns.others, *late}.difference(generated.texts))
    return replace(columns, others=others, generated=generated, dropped=late)


def _note(columns: Columns, header: list[str], options: ReadOptions) -> None:
    def named(numbers: Iterable[int]) -> str:
        return listed([f'"{header[n]}"' for n in numbers], most=8)

    roles = {role: n for role in TRIPLE_ROLES if (n := getattr(columns, role)) is not None}
    notes, others = options.notes, counted(len(columns.others), "attribute")
    notes.roles = {role: header[n] for role, n in roles.items() if not header[n].isdecimal()}
    parts = [f"each row as a thing named by {named([columns.subject])}, with {others}"]
    if columns.predicate is not None:
        parts = [f"each row as the triple {named(roles.values())}"]
        parts += [f"{named(columns.others)} as no facts"] * bool(columns.others)
    parts += [] if columns.id is None else [f"{named([columns.id])} as the id"]
    parts.append(f"{named(columns.texts) or 'no column'} as the text")
    notes.explanation = ", and ".join(parts)


def _without_row_ids(
    columns: Columns, rows: Sequence[_Entry], header: list[str], name: str
) -> Columns:
    """Ignore an id column that only numbers the rows, since each triple would become a graph."""
    id = columns.id
    if id is None or columns.predicate is None:
        return columns
    if not all(row.cells[id] for row in rows) or has_repeats(row.cells[id] for row in rows):
        return columns
    texts = Spool(tuple(row.cells[n] for n in columns.texts) for row in rows)
    if any(text == following and any(text) for text, following in pairwise(texts)):
        message = '%s: "%s" differs in every row, so rows with the same text make one graph'
        logger.warning(message, name, header[id])
        return replace(columns, id=None, others=[id, *columns.others])
    if not any(map(any, texts)) and has_repeats(row.cells[columns.subject] for row in rows):
        message = (
            '%s: "%s" differs in every row, so each is a graph; --drop "%s" groups the rows by '
            "subject"
        )
        logger.warning(message, name, header[id], header[id])
    return columns


def _members(
    rows: Sequence[_Entry],
    header: list[str],
    columns: Columns,
    options: ReadOptions,
    place_of: Callable[[int], str],
    numbering: Numbering,
) -> Iterator[_Member]:
    """Checks each row, and finds its graph."""
    has_texts = any(row.cells[n] for n in columns.texts for row in rows)
    is_unnamed = columns.is_subject_guessed and options.named_by != "reader"
    may_lack_name = is_unnamed or (options.named_by == "inference" and columns.predicate is None)
    key: Any = None
    for part, line, cells in rows:
        with options.at(place := place_of(line)):
            if any(cells[len(header) :]):
                raise InputError(
                    f"the row has {len(cells)} cells, but the header has {len(header)}; "
                    "a value that holds the delimiter needs quotation marks, and each column a name"
                )
            if columns.predicate is not None:
                _check_triple(cells, header, columns)
            id, subject = "" if columns.id is None else cells[columns.id], cells[columns.subject]
            if is_unnamed and not (columns.options or has_texts):
                key = line
            elif columns.predicate is None:  # an id joins rows, but not those of different things
                goes_on = id and not subject and isinstance(key, tuple) and key[0] == id
                key = key if goes_on else (id, subject) if id else line
            elif columns.id is None:
                texts = tuple(cells[n] for n in columns.texts if cells[n])
                key = texts or key if has_texts else subject
            elif id and (key is None or key[1] != id):  # ids restart in each concatenated file
                key = part, id
            if key is None:
                raise InputError(f"the first row has no {'text' if columns.id is None else 'id'}")
            if (number := numbering.get(key)) is None and not (subject or may_lack_name):
                raise InputError(f"the row has no {header[columns.subject]}")
            number = numbering.add(key) if number is None else number
            yield _Member(number, place, cells[: len(header)], line)


def _check_triple(cells: list[str], header: list[str], columns: Columns) -> None:
    """A row without any part of a triple only adds a text."""
    needed = [getattr(columns, role) for role in TRIPLE_ROLES]
    if 0 < len(lacking := [n for n in needed if not cells[n]]) < len(needed):
        raise InputError(f"the row has no {header[lacking[0]]}")


def _graph(members: Sequence[_Member], header: tuple[str, ...], columns: Columns) -> Graph:
    graph = graph_of([member.cells for member in members], header, columns)
    row = WideRow(header, members[0].cells, columns.subject, columns.is_subject_guessed)
    return replace(graph, place=members[0].place, row=row if columns.predicate is None else None)
