"""The cells of a CSV or TSV file, and its header row. Every value stays text."""

import csv
import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice, takewhile
from pathlib import Path
from typing import NamedTuple

from onmt_graph.errors import InputError, counted, listed
from onmt_graph.io import limits
from onmt_graph.io.spool import Spool
from onmt_graph.io.spreadsheets import Verbatim
from onmt_graph.io.text import read_lines, read_start
from onmt_graph.readers.tables.columns import names_roles
from onmt_graph.readers.tables.conventions.header import (
    MOST_ROWS,
    find_header,
    is_header,
    is_number,
    trimmed,
)
from onmt_graph.readers.tables.lines import is_fence
from onmt_graph.strings import composed

logger = logging.getLogger(__name__)

_DELIMITERS = "\t;,|"
_SAMPLE_LINES = 100


class Row(NamedTuple):
    line: int
    cells: list[str]


class Layout(NamedTuple):
    delimiter: str
    first: Row  # the header, or without one the first row of data
    is_header: bool
    has_row_names: bool = False  # a first column of row names with no header, as R writes


class _QuotingError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line  # the line on which the row starts


def find_layout(start: str, choices: Mapping[str, str]) -> Layout | None:
    lines = start.split("\n")
    # Of many lines that start like comments, only the first or the last may be the header.
    comments = len(list(takewhile(re.compile("#[ #]|#$").match, lines)))
    lines = ["" if 0 < n < comments - 1 else line for n, line in enumerate(lines)]
    sample = "\n".join(islice(filter(None, lines), _SAMPLE_LINES)).replace("\0", "")
    if stated := re.fullmatch(r'"?sep=(.)"?', lines[0].strip(" ")):  # Excel's hint
        delimiter = stated[1]
    elif set(_DELIMITERS).intersection(sample) <= {","}:
        delimiter = ","
    else:
        from clevercsv import Detector  # takes a quarter of a second

        dialect = Detector().detect(sample, delimiters=list(_DELIMITERS))
        delimiter = (dialect and dialect.delimiter) or ","
    try:
        unfenced = ("" if is_fence(line) else line for line in lines)
        rows = list(islice(_rows(unfenced, delimiter, strict=False), MOST_ROWS))
    except _QuotingError:
        return None
    is_quoted = bool(rows) and lines[rows[0].line - 1].startswith('"')
    if _has_short_header([row.cells for row in rows], is_quoted or delimiter == "\t"):
        # R omits the header of its row names. Assume that only if the header is quoted or the rows
        # are numbered, since otherwise it may be the last header that is missing.
        is_numbered = all(row.cells[0] == str(n) for n, row in enumerate(rows[1:], start=1))
        return Layout(delimiter, rows[0], True, has_row_names=is_quoted or is_numbered)
    if not (header := find_header(rows, choices)):
        return None
    return Layout(delimiter, row_of(*rows[header[0]]), header[1])


def _has_short_header(rows: Sequence[list[str]], could_be_of_r: bool) -> bool:
    """Whether the first row is a header with one cell fewer than the other rows, not a title."""
    if len(rows) < 2 or rows[0][0].startswith(("#", "sep=")) or is_header(rows[1], rows[2:]):
        return False
    first, *body = rows
    if not (all(first) and {len(row) for row in body} == {len(first) + 1}):
        return False
    has_names = len(first) > 1 and (could_be_of_r or names_roles(first) > 0)
    return any(row[-1] for row in body) and (has_names or any(map(is_number, body[0])))


def read_sheet(path: Path, choices: Mapping[str, str]) -> tuple[Layout, Sequence[Row]]:
    """Detect the file's layout, and read its rows from the header on."""
    layout = find_layout(read_start(path), choices)
    if layout is None:
        raise InputError(f"{path}: has no row of two or more columns")
    rows = read_rows(path, layout.delimiter, layout.first.line)
    if layout.has_row_names:
        rows = Spool(chain([Row(rows[0].line, ["", *rows[0].cells])], islice(rows, 1, None)))
    return layout, rows


def verbatim_rows(path: Path, layout: Layout) -> Iterator[Row]:
    """The rows from the header on, untrimmed: the space in ` =1` keeps it from being a formula."""
    lines = islice(read_lines(path), (line := layout.first.line) - 1, None)
    reader = csv.reader((f"{each}\n" for each in lines), delimiter=layout.delimiter)
    with suppress(csv.Error):  # a stray quotation mark or carriage return, which `read_rows` mends
        for cells in reader:
            yield Row(line, list(map(Verbatim, cells)))
            line = layout.first.line + reader.line_num


def read_rows(path: Path, delimiter: str, first_line: int) -> Sequence[Row]:
    """The rows that are not empty, each with all its cells."""
    lines = _table_lines(path, delimiter, first_line)
    if _has_stray_quotes(lines, delimiter):
        return Spool(_rows(lines, delimiter, strict=False, is_quoted=False))
    header = next(filter(None, lines), "")
    try:
        return Spool(_without_swallowed(_rows(lines, delimiter, strict=True), header, delimiter))
    except _QuotingError as error:
        if delimiter in "\t|" and not header.startswith('"'):  # often written without any quoting
            return Spool(_rows(lines, delimiter, strict=False, is_quoted=False))
        raise InputError(f"{path}:{error.line}: a quotation mark is misplaced: {error}") from None


def _table_lines(path: Path, delimiter: str, first_line: int) -> Sequence[str]:
    """The file's lines, with those above the table blanked so that line numbers stay right.

    If a code fence opens above the table, the closing fence ends the table.
    """
    lines = Spool(read_lines(path))
    end, start = len(lines), next((n for n, line in enumerate(lines) if line.strip()), 0)
    if lines and is_fence(lines[start]):
        first_line = max(first_line, start + 2)
    if any(map(is_fence, islice(lines, first_line - 1))):
        fences = [n for n, line in enumerate(lines) if n >= first_line and is_fence(line)]
        end = fences[-1] if len(fences) % 2 else end
    for side, numbers in {"above": range(first_line - 1), "below": range(end, len(lines))}.items():
        filled = (n for n in numbers if lines[n].strip(f'{delimiter} "') and "sep=" not in lines[n])
        if prose := [n + 1 for n in filled if not is_fence(lines[n])]:
            message = "%s: passed over what is %s the table: line %s"
            logger.warning(message, path, side, listed(prose))
    return Spool(chain([""] * (first_line - 1), islice(lines, first_line - 1, end)))


def _without_swallowed(rows: Iterable[Row], header: str, delimiter: str) -> Iterator[Row]:
    """Yield the rows, refusing one that is really several joined by two stray quotation marks."""
    # A comma in a sentence has a space after it.
    separator = re.escape(delimiter) + ("" if f"{delimiter} " in header else "(?! )")
    width = 0
    for row in rows:
        width = width or len(row.cells)
        if any("\n" in cell and '"' not in cell for cell in row.cells):
            lines = delimiter.join(x if "\n" in x else "" for x in row.cells).split("\n")
            first, *others = (len(re.split(separator, x)) == width for x in lines if x)
            if width > 1 and first and 2 * sum(others) > len(others):
                last = row.line + len(lines) - 1
                raise _QuotingError(row.line, f"it joins the rows up to line {last} into one")
        yield row


def _has_stray_quotes(lines: Sequence[str], delimiter: str) -> bool:
    """Whether each line is a complete row, although an unclosed quote would join it to the next."""
    cells = (cell.strip() for line in lines if '"' in line for cell in line.split(delimiter))
    is_open = (
        x == '"' or (delimiter == "\t" and x[:1] == '"' and x.count('"') == 1) for x in cells
    )
    return any(is_open) and len({line.count(delimiter) for line in lines if line.strip()}) == 1


def refuse_short(cells: Sequence[str], header: list[str]) -> None:
    """Refuse a row that is shorter than the header, since any of its values could be missing."""
    if len(cells) < (width := len(trimmed(header)) or len(header)):
        raise InputError(
            f"the row has {counted(len(cells), 'cell')}, but the header has {width}; "
            "a missing value needs an empty cell"
        )


def whole_row(line: int, cells: Iterable[str]) -> Row:
    return Row(line, [composed(cell.strip()) for cell in cells])


def row_of(line: int, cells: Iterable[str]) -> Row:
    """A Row without the empty cells at its end."""
    return Row(line, trimmed(whole_row(line, cells).cells))


def _rows(
    lines: Iterable[str], delimiter: str, strict: bool, is_quoted: bool = True
) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.LINE.value))
    reader = csv.reader(
        (f"{line.replace(chr(13), ' ').rstrip(' ')}\n" for line in lines),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=strict,
    )
    line = 1
    try:
        for raw in reader:
            if any((row := whole_row(line, raw)).cells):
                yield row
            line = reader.line_num + 1
    except csv.Error as error:
        raise _QuotingError(line, str(error)) from None
