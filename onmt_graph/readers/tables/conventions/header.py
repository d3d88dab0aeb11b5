"""Finds a table's header, and merges a header of several rows into one name for each column."""

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from statistics import median_high

import regex

from onmt_graph.readers.tables.columns import has_headers, names_roles, names_triples

Cells = list[str]

MOST_ROWS = 30  # how many rows are examined to find the header and the column types
_NUMBER = regex.compile(r"[-+−(<>~]?\p{Sc}? ?\.?\d[\d.,:/\s-]*(?:[eE][-+]?\d+)?[%)\p{Sc}]?")
_YEAR = re.compile(r"(?:19|20)[0-9]{2}(?:[-/][0-9]{2})?")
_NO_VALUE = re.compile(r"(?i)[-–—?.]*|n/?a|nan|null|none|unknown|tb[acd]")
# A lone capital, such as L or A, is as likely a size or a grade.
_UNIT = regex.compile(
    r"(?![A-Z]$)(?:[(\[].+[)\]]|[nµμumcdhkMG]?(?:[mgslLtWVAJNB]|Wh|Ah|Hz|Pa|cal|mol|bar)[²³23]?"
    r"|[%‰]|°[CF]?|\p{Sc}\w{0,2}|ft|in|mi|lbs?|oz|h|ha|min|mph|rpm|hp|ppm|EUR|USD|GBP|feet|inches"
    r"|(?:\w*(?:met|lit)(?:re|er)|\w*gram|year|month|day|hour|minute|second)s)(?:(?:/| per )\w+)?"
)


def trimmed(cells: Cells) -> Cells:
    """Drop the empty cells at the end."""
    end = len(cells)
    while end and not cells[end - 1]:
        end -= 1
    return cells[:end]


def is_number(cell: str) -> bool:
    """Whether the cell is a number, a date or a time."""
    return _NUMBER.fullmatch(cell) is not None


def find_header(
    lines: Sequence[tuple[int, Cells]], choices: Mapping[str, str]
) -> tuple[int, bool] | None:
    """The index of the header's first row, and whether a known name shows that it is a header.

    `lines` are the rows that are not empty, each with the number of its line.
    """
    rows = [cells for _, cells in lines[:MOST_ROWS]]
    start = next((n for n in range(len(rows)) if not _is_comment(rows[n], rows[n + 1 :])), 0)
    widths = {n: width for n in range(start, len(rows)) if (width := len(trimmed(rows[n]))) > 1}
    if not widths:
        return None
    # A title is narrower than most rows, whereas a header is at least as wide as the typical row.
    usual = median_high(widths.values())
    first = next(n for n, width in widths.items() if width >= usual)
    by_name = not all(map(str.isdecimal, choices.values()))

    def rank(n: int) -> tuple[bool, int, int]:
        is_sure = (by_name and has_headers(rows[n], choices)) or names_triples(rows[n])
        roles = names_roles(rows[n])
        may_be = is_sure or n == first or (n < first and roles > 1)
        return is_sure, roles if may_be else -1, widths[n]

    found = max(widths, key=rank)
    is_known, row, below = any(rank(found)[:2]), rows[found], rows[found + 1 :]
    is_adjacent = found > start and lines[found - 1][0] + 1 == lines[found][0]
    if is_adjacent and _are_levels(rows[found - 1], row, below):
        return found - 1, True
    if not is_known and below and all(trimmed(below[0])):
        is_over_groups = "" in trimmed(row)[1:] and not _are_levels(row, below[0], below[1:])
        found += is_over_groups and is_header(below[0], below[1:])
    return found, is_known


def is_header(row: Cells, below: Sequence[Cells]) -> bool:
    """Whether the row has a known column name, or words above columns of numbers."""
    return bool(names_roles(row)) or labels_numbers(row, below)


def labels_numbers(row: Cells, below: Sequence[Cells]) -> bool:
    """Whether the row labels the numeric columns: with words, or with years above other numbers."""
    columns = _number_columns(below)
    labels = {n: x for n, x in enumerate(row) if n in columns and not _NO_VALUE.fullmatch(x)}
    return bool(labels) and all(
        not all(map(_YEAR.fullmatch, columns[n])) if _YEAR.fullmatch(x) else not is_number(x)
        for n, x in labels.items()
    )


def joined_header(rows: Sequence[Cells]) -> tuple[Cells, int]:
    """The names of the columns, as in `Sales 2023` and `length (m)`, and how many rows they took.

    `rows` start with the header.
    """
    names, size = trimmed(rows[0]), 1
    if len(rows) > 2 and _are_levels(names, rows[1], rows[2:]):
        tops, names, group = names, [], ""
        for top, low in zip_longest(tops, trimmed(rows[1]), fillvalue=""):
            group = top or group
            names.append(f"{group} {low}".strip() if low and low != top else top)
        size = 2
        if not names[0] and len(trimmed(rows[2])) == 1:  # pandas names its index there
            names[0], size = rows[2][0], 3
    if len(rows) > size + 1 and _are_units(rows[size][: len(names)], rows[size + 1 :]):
        units = ["", *(cell.strip("()[] ") for cell in rows[size][1 : len(names)])]
        pairs = list(zip_longest(names, units, fillvalue=""))
        names = [x if _NO_VALUE.fullmatch(unit) else f"{x} ({unit})" for x, unit in pairs]
        size += 1
    return names, size


def _number_columns(rows: Sequence[Cells]) -> dict[int, Cells]:
    """The numeric cells of each column that is mostly numeric, by column index."""
    columns = zip_longest(*rows, fillvalue="")
    values = [[x for x in c if not (_NO_VALUE.fullmatch(x) or _UNIT.fullmatch(x))] for c in columns]
    numbers = [list(filter(is_number, column)) for column in values]
    return {n: column for n, column in enumerate(numbers) if 2 * len(column) > len(values[n])}


def _is_comment(row: Cells, below: Sequence[Cells]) -> bool:
    """Whether the row is a comment. A header may also start with `#`: `#name`, `# of legs`."""
    if not (row[0].startswith("#") and below) or (row[0] == "#" and any(row[1:])):
        return False
    if below[0][0] and labels_numbers(below[0], below[1:]):
        return True
    if not re.match(r"#+ |#$|##|#\S+ \S+ \S", row[0]) or (
        names_roles(row) and len(row) == len(below[0])
    ):
        return False
    is_above_data = len(row) == len(below[0]) and any(map(is_number, below[0]))
    return not is_above_data or len(row[0].split()) > 4


def _are_levels(top: Cells, low: Cells, below: Sequence[Cells]) -> bool:
    """Whether `top` names groups of the columns that `low` names, and both are needed.

    A group's name is followed by empty cells, or is repeated.
    """
    top, low = trimmed(top), trimmed(low)
    top = top + [""] * (len(low) - len(top))
    spanned = [n for n in range(2, len(low)) if low[n] and top[n] in ("", top[n - 1])]
    if not (spanned and any(top[1 : spanned[-1]]) and below):
        return False
    if top[0] and low[0] in ("", top[0]):  # one name stands for both rows of the first column
        numbers, grouped = _number_columns(below), {*spanned, *(n - 1 for n in spanned)}
        own = [n for n, cell in enumerate(low) if cell not in ("", top[n])]
        if numbers.keys().isdisjoint(own):
            return grouped.issuperset(own) and all(row[0] for row in below)
        return labels_numbers(low, below)
    names = list(filter(None, low))
    is_needed = len(set(names)) < len(names) or (not top[0] and len(set(top) - {""}) > 1)
    return is_needed and is_header(low, below)


def _are_units(row: Cells, below: Sequence[Cells]) -> bool:
    """Whether the row gives units: it has words only above numeric columns.

    If its first cell could name a subject, at least one of the words must be a known unit.
    """
    units = {n: cell for n, cell in enumerate(row) if n and not _NO_VALUE.fullmatch(cell)}
    if not units:
        return _NO_VALUE.fullmatch(row[0]) is not None and "-" in row
    numbers, known = _number_columns(below), list(map(_UNIT.fullmatch, units.values()))
    filled = {n for cells in below for n, cell in enumerate(cells) if cell}.intersection(units)
    is_above_numbers = set() < filled <= set(numbers) and not any(map(is_number, units.values()))
    if not re.fullmatch(r"(?i)[-–—]?|units?:?|[(\[].*[)\]]", row[0]):
        return is_above_numbers and any(known)
    return (is_above_numbers and 0 not in numbers) or (all(known) and all(x[0] for x in below))
