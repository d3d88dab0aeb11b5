"""The cells of a CSV or TSV file, and its header row. Every value stays text."""

import csv
import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from onmt_graph import limits
from onmt_graph.errors import InputError, listed
from onmt_graph.readers.columns import has_headers, names_roles, names_triples
from onmt_graph.readers.lines import is_fence
from onmt_graph.strings import composed
from onmt_graph.text_files import read_lines, read_start

logger = logging.getLogger(__name__)

_DELIMITERS = "\t;,|"
_MOST_ROWS_TO_HEADER = 30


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
    """The delimiter and row that look most like a header: by known names, and then by width."""
    lines = start.split("\n")
    stated = re.fullmatch(r'"?sep=(.)"?', lines[0].strip(" "))  # Excel's hint
    candidates = []
    for delimiter in stated[1] if stated else _DELIMITERS:
        try:
            rows = list(islice(_rows(lines, delimiter, strict=False), _MOST_ROWS_TO_HEADER))
        except _QuotingError:
            continue
        rows = [row for row in rows if len(row.cells) > 1]
        # A title is narrower than most rows. A header is as wide as any, bar a faulty one.
        widths = sorted(len(row.cells) for row in rows)
        wide = [row for row in rows if len(row.cells) >= widths[len(widths) // 2]]
        for row in rows:
            is_named = bool(choices) and not all(map(str.isdecimal, choices.values()))
            is_named = has_headers(row.cells, choices) if is_named else False
            is_sure = is_named or names_triples(row.cells)
            if (
                is_sure
                or row is wide[0]
                or (row.line < wide[0].line and names_roles(row.cells) > 1)
            ):
                rank = is_sure, names_roles(row.cells), len(wide), len(row.cells)
                candidates.append((rank, Layout(delimiter, row, is_sure or rank[1] > 0)))
    return max(candidates, key=lambda each: each[0])[1] if candidates else None


def read_sheet(path: Path, choices: Mapping[str, str]) -> tuple[Layout, list[Row]]:
    """The rows from the layout's first on."""
    layout = find_layout(read_start(path), choices)
    if layout is None:
        raise InputError(f"{path}: has no row of two or more columns")
    return layout, read_rows(path, layout.delimiter, layout.first.line)


def read_rows(path: Path, delimiter: str, first_line: int) -> list[Row]:
    lines = ["" if is_fence(line) else line for line in read_lines(path)]
    above = [
        number
        for number, line in enumerate(lines[: first_line - 1], start=1)
        if line.strip(f'{delimiter} "') and "sep=" not in line
    ]
    if above:
        logger.warning("%s: passed over what is above the table: line %s", path, listed(above))
    lines[: first_line - 1] = [""] * (first_line - 1)
    try:
        return list(_rows(lines, delimiter, strict=True))
    except _QuotingError as error:
        if delimiter in "\t|":  # such files are often written without any quoting
            return list(_rows(lines, delimiter, strict=False, is_quoted=False))
        raise InputError(f"{path}:{error.line}: a quotation mark is misplaced: {error}") from None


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
            cells = [composed(cell.strip()) for cell in raw]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise _QuotingError(line, str(error)) from None
