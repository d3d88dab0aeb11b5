"""The cells of a CSV or TSV file, and its header row. Every value stays text."""

import csv
import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from statistics import median_high
from typing import NamedTuple

from onmt_graph.errors import InputError, listed
from onmt_graph.io import limits
from onmt_graph.io.spool import Spool
from onmt_graph.io.text import read_lines, read_start
from onmt_graph.readers.tables.columns import has_headers, names_roles, names_triples
from onmt_graph.readers.tables.lines import is_fence
from onmt_graph.strings import composed

logger = logging.getLogger(__name__)

_DELIMITERS = "\t;,|"
_MOST_ROWS_TO_HEADER, _SAMPLE_LINES = 30, 100


class Row(NamedTuple):
    line: int
    cells: list[str]  # without empty ones at the end


class Layout(NamedTuple):
    delimiter: str
    first: Row  # the header, or without one the first row of data
    is_header: bool


class _QuotingError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line  # on which the row starts


def find_layout(start: str, choices: Mapping[str, str]) -> Layout | None:
    lines = start.split("\n")
    sample = "\n".join(lines[:_SAMPLE_LINES]).replace("\0", "")
    if stated := re.fullmatch(r'"?sep=(.)"?', lines[0].strip(" ")):  # Excel's hint
        delimiter = stated[1]
    elif set(_DELIMITERS).intersection(sample) <= {","}:
        delimiter = ","
    else:
        from clevercsv import Detector  # takes a quarter of a second

        dialect = Detector().detect(sample, delimiters=list(_DELIMITERS))
        delimiter = (dialect and dialect.delimiter) or ","
    try:
        rows = islice(_rows(lines, delimiter, strict=False), _MOST_ROWS_TO_HEADER)
        header = find_header(list(rows), choices)
    except _QuotingError:
        return None
    return header and Layout(delimiter, *header)


def find_header(rows: Sequence[Row], choices: Mapping[str, str]) -> tuple[Row, bool] | None:
    """The row that looks most like one, by known names or else by width; and whether it has any."""
    if not (candidates := [row for row in rows[:_MOST_ROWS_TO_HEADER] if len(row.cells) > 1]):
        return None
    # A title is narrower than most rows. A header is as wide as any, bar a faulty one.
    usual = median_high(len(row.cells) for row in candidates)
    first = next(row for row in candidates if len(row.cells) >= usual)
    by_name = not all(map(str.isdecimal, choices.values()))

    def rank(row: Row) -> tuple[bool, int, int]:
        is_sure = (by_name and has_headers(row.cells, choices)) or names_triples(row.cells)
        roles = names_roles(row.cells)
        may_be = is_sure or row is first or (row.line < first.line and roles > 1)
        return is_sure, roles if may_be else -1, len(row.cells)

    header = max(candidates, key=rank)
    return header, any(rank(header)[:2])


def read_sheet(path: Path, choices: Mapping[str, str]) -> tuple[Layout, Sequence[Row]]:
    """The rows from the layout's first on."""
    layout = find_layout(read_start(path), choices)
    if layout is None:
        raise InputError(f"{path}: has no row of two or more columns")
    return layout, read_rows(path, layout.delimiter, layout.first.line)


def read_rows(path: Path, delimiter: str, first_line: int) -> Sequence[Row]:
    unread = ("" if is_fence(line) else line for line in read_lines(path))
    above = [
        number
        for number, line in enumerate(islice(unread, first_line - 1), start=1)
        if line.strip(f'{delimiter} "') and "sep=" not in line
    ]
    lines = Spool(chain([""] * (first_line - 1), unread))
    if above:
        logger.warning("%s: passed over what is above the table: line %s", path, listed(above))
    if _has_stray_quotes(lines, delimiter):
        return Spool(_rows(lines, delimiter, strict=False, is_quoted=False))
    try:
        return Spool(_rows(lines, delimiter, strict=True))
    except _QuotingError as error:
        if delimiter in "\t|":  # such files are often written without any quoting
            return Spool(_rows(lines, delimiter, strict=False, is_quoted=False))
        raise InputError(f"{path}:{error.line}: a quotation mark is misplaced: {error}") from None


def _has_stray_quotes(lines: Sequence[str], delimiter: str) -> bool:
    """Each line is a whole row, though a quotation mark would join it to the next."""
    cells = (cell.strip() for line in lines if '"' in line for cell in line.split(delimiter))
    is_open = (
        x == '"' or (delimiter == "\t" and x[:1] == '"' and x.count('"') == 1) for x in cells
    )
    return any(is_open) and len({line.count(delimiter) for line in lines if line.strip()}) == 1


def row_of(line: int, cells: Iterable[str]) -> Row:
    tidied = [composed(cell.strip()) for cell in cells]
    while tidied and not tidied[-1]:
        tidied.pop()
    return Row(line, tidied)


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
            if (row := row_of(line, raw)).cells:
                yield row
            line = reader.line_num + 1
    except csv.Error as error:
        raise _QuotingError(line, str(error)) from None
