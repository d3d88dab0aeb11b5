"""Tables as graphs: one triple a row, or one thing a row with a column for each attribute."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError, at, counted, listed
from onmt_graph.graph import Graph, Node
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.selection import names_in
from onmt_graph.readers.tables.columns import TRIPLE_ROLES, has_headers
from onmt_graph.readers.tables.roles import Columns, find_columns
from onmt_graph.readers.tables.sheet import Row, read_sheet
from onmt_graph.strings import label_words

logger = logging.getLogger(__name__)

_DITTO_MARKS = ('"', "〃", "”", "''")
_TOTAL = re.compile(r"(?i)(?:grand |sub-?)?(?:totals?|sum|summe|gesamt|average|mean|overall):?")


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
    def read(cls, path: Path, options: ReadOptions) -> "Table":
        layout, rows = read_sheet(path, options.columns)
        if not rows:
            raise InputError(f"{path}: holds no graphs")
        # Only triples whose columns are given by number can do without a header.
        if not layout.is_header and options.columns.get("predicate", "").isdecimal():
            rows = [Row(rows[0].line, [""] * max(len(row.cells) for row in rows)), *rows]
        return cls.of(rows, options, str(path))

    @classmethod
    def of(
        cls,
        rows: list[Row],
        options: ReadOptions,
        name: str,
        place_of: Callable[[int], str] | None = None,
    ) -> "Table":
        """The first row is the header. `name` and `place_of` a row's line serve in messages."""
        place_of, names = place_of or (lambda line: f"{name}:{line}"), rows[0].cells
        header = [cell or f"column {number}" for number, cell in enumerate(names, start=1)]
        parts = _parts(_without_dittos(rows, name), header)
        body = [row for part in parts for row in part]
        with at(place_of(rows[0].line)):
            columns = _columns(header, [row.cells for row in body], options)
        _note(columns, header, options)
        if columns.is_subject_guessed:
            logger.warning(
                "%s: read %s; --columns chooses otherwise", name, options.notes.explanation
            )
        if "id" not in options.columns:
            columns = _without_row_ids(columns, body, header, name)
        if len(body) > 1 and _TOTAL.fullmatch(total := body[-1].cells[columns.subject]):
            message = '%s: "%s" is read as a thing; if it only sums up the others, delete its row'
            logger.warning(message, place_of(body[-1].line), total)
        members = list(_grouped(parts, header, columns, options, place_of))
        groups = {group: number for number, group in enumerate(dict(members))}
        cells = [(each, groups[group]) for group, each in members]
        return cls(names, cells, [group.graph() for group in groups])

    def chosen(self, select: Callable[[Graph], Graph | None]) -> "Table":
        kept = {n: found for n, graph in enumerate(self.graphs) if (found := select(graph))}
        number = {old: new for new, old in enumerate(kept)}
        rows = [(cells, number[graph]) for cells, graph in self.rows if graph in kept]
        return Table(self.header, rows, list(kept.values()))


def _without_dittos(rows: list[Row], name: str) -> list[Row]:
    """A lone quotation mark repeats the cell above it."""
    result, lines = rows[:2], []
    for line, cells in rows[2:]:
        above = result[-1].cells + [""] * len(cells)
        filled = [above[n] or x if x in _DITTO_MARKS else x for n, x in enumerate(cells)]
        lines += [line] * (filled != cells)
        result.append(Row(line, filled))
    if lines:
        logger.warning(
            "%s: a ditto mark is read as the cell above it: line %s", name, listed(lines)
        )
    return result


def _parts(rows: list[Row], header: list[str]) -> list[list[Row]]:
    """Joined files repeat their header. Each row becomes at least as wide as that."""
    parts: list[list[Row]] = []
    for line, cells in rows:
        if cells == rows[0].cells:
            parts.append([])
        else:
            parts[-1].append(Row(line, cells + [""] * (len(header) - len(cells))))
    return parts


def _columns(header: list[str], rows: list[list[str]], options: ReadOptions) -> Columns:
    choices, is_wide, roles = options.columns, options.is_wide, options.habits.get("roles", {})
    if not (choices or is_wide) and roles and has_headers(header, roles):
        choices, is_wide = roles, "predicate" not in roles
    # A wide table's attributes are dropped later, where they are counted.
    names = names_in(options.chosen("drop"))
    dropped = [n for n, name in enumerate(header) if label_words(name) in names]
    columns = find_columns(header, rows, choices, is_wide, dropped)
    if columns.is_subject_guessed and any(re.fullmatch(r"[\d.,-]+", name) for name in header):
        raise InputError("this looks like data, not a header; give --columns")
    roles_taken = (columns.subject, columns.id, *columns.texts)
    late = [n for n in dropped if n not in roles_taken and columns.predicate is None]
    return replace(columns, others=sorted({*columns.others, *late}))


def _note(columns: Columns, header: list[str], options: ReadOptions) -> None:
    def named(numbers: Iterable[int]) -> str:
        return listed([f'"{header[n]}"' for n in numbers], most=8)

    roles = {role: n for role in TRIPLE_ROLES if (n := getattr(columns, role)) is not None}
    notes, others = options.notes, counted(len(columns.others), "attribute")
    notes.names.update(header)
    notes.roles = {role: header[n] for role, n in roles.items() if not header[n].isdecimal()}
    parts = [f"each row as a thing named by {named([columns.subject])}, with {others}"]
    if columns.predicate is not None:
        parts = [f"each row as the triple {named(roles.values())}"]
        parts += [f"{named(columns.others)} as no facts"] * bool(columns.others)
    parts += [] if columns.id is None else [f"{named([columns.id])} as the id"]
    parts.append(f"{named(columns.texts) or 'no column'} as the text")
    notes.explanation = ", and ".join(parts)


def _without_row_ids(columns: Columns, rows: list[Row], header: list[str], name: str) -> Columns:
    """Ids that only number the rows would cut a graph of triples into pieces."""
    id = columns.id
    if (
        id is None
        or columns.predicate is None
        or len({x.cells[id] for x in rows} - {""}) < len(rows)
    ):
        return columns
    texts = [tuple(row.cells[n] for n in columns.texts) for row in rows]
    if any(text == following and any(text) for text, following in pairwise(texts)):
        message = '%s: "%s" differs in every row, so rows with the same text make one graph'
        logger.warning(message, name, header[id])
        return replace(columns, id=None, others=[id, *columns.others])
    if not any(map(any, texts)) and len({row.cells[columns.subject] for row in rows}) < len(rows):
        message = (
            '%s: "%s" differs in every row, so each is a graph; --drop "%s" joins a subject\'s'
        )
        logger.warning(message, name, header[id], header[id])
    return columns


def _grouped(
    parts: list[list[Row]],
    header: list[str],
    columns: Columns,
    options: ReadOptions,
    place_of: Callable[[int], str],
) -> Iterator[tuple[_Group, list[str]]]:
    """Adds each row to its graph, and gives the two."""
    has_texts = any(row.cells[n] for part in parts for row in part for n in columns.texts)
    groups: dict[object, _Group] = {}
    key: Any = None
    for part, (line, cells) in ((n, row) for n, rows in enumerate(parts) for row in rows):
        with options.at(place := place_of(line)):
            if len(cells) > len(header):
                raise InputError(
                    f"the row has {len(cells)} cells, but the header has {len(header)}; "
                    "a value that holds the delimiter needs quotation marks"
                )
            id, subject = "" if columns.id is None else cells[columns.id], cells[columns.subject]
            texts = [cells[n] for n in columns.texts if cells[n]]
            triples = _triples(cells, header, columns)
            if columns.predicate is None:  # an id joins rows, but not those of different things
                is_further_text = id and not subject and isinstance(key, tuple) and key[0] == id
                key = key if is_further_text else (id, subject) if id else line
            elif columns.id is None:
                key = tuple(texts) or key if has_texts else subject
            elif id and (key is None or key[1] != id):  # each of joined files counts from 1
                key = part, id
            if key is None:
                raise InputError(f"the first row has no {'text' if columns.id is None else 'id'}")
            if key not in groups and not subject:
                raise InputError(f"the row has no {header[columns.subject]}")

            group = groups.setdefault(key, _Group(place, id or None, subject))
            group.triples |= dict.fromkeys(triples)
            group.texts |= dict.fromkeys(texts)
            for n in columns.others if columns.predicate is not None else ():
                if cells[n]:
                    group.meta.setdefault(header[n], {})[cells[n]] = None
            yield group, cells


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
