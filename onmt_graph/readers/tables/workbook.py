"""Excel workbooks, through openpyxl. A cell is its text as the sheet shows it."""

import io
import logging
import re
import warnings
import zipfile
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import time, timedelta
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError, counted, listed, suggestion
from onmt_graph.io import limits
from onmt_graph.io.cell_formats import as_shown
from onmt_graph.io.files import read_bytes
from onmt_graph.io.spreadsheets import Typed
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.conventions.header import MOST_ROWS, find_header
from onmt_graph.readers.tables.sheet import Row, row_of
from onmt_graph.readers.tables.table import Table

logger = logging.getLogger(__name__)

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")  # .xls and .ods only get a helpful error
# Built-in formats of dates and times in East Asia and Thailand, which openpyxl takes for numbers.
_ASIAN_DATES = {*range(27, 37), *range(50, 59), *range(71, 82)}
_ZEROS = (0, time(), timedelta())  # zero as a number, a time and a duration
_Cells = Mapping[tuple[int, int], Any]  # by row and column


def is_workbook(start: Start) -> bool:
    return start.bytes.startswith(b"PK\3\4") and (
        b"xl/" in start.bytes or b"docProps" in start.bytes
    )


def read_workbook(path: Path, options: ReadOptions) -> Table:
    content = read_bytes(path)
    sheet = _chosen(_load(path, content, with_formulas=False).worksheets, path, options)
    name = f"{path}: sheet {sheet.title}"
    as_written = _load(path, content, with_formulas=True)[sheet.title]._cells
    formulas = [sheet.cell(*place) for place, cell in as_written.items() if cell.data_type == "f"]
    cells = _visible_cells(sheet, formulas, name)
    shown = {cell.coordinate for cell in cells.values()}
    formulas = [cell for cell in formulas if cell.coordinate in shown]
    for cell in _uncalculated(formulas, content):
        cause = "has a formula but no value; recalculate the workbook in a spreadsheet, and save it"
        raise InputError(f"{name}: cell {cell.coordinate} {cause}")
    calculated = {cell.coordinate for cell in formulas}
    rows = _rows(cells, calculated, name, options)
    if not (header := find_header(_aligned(rows[:MOST_ROWS]), options.columns)):
        raise InputError(f"{name}: has no row of two or more columns")
    if above := [row.line for row in rows[: header[0]]]:
        logger.warning("%s: passed over what is above the table: row %s", name, listed(above))
    rows = _aligned(rows[header[0] :])
    table = Table.of_sheet(rows, options, name, lambda line: f"{name}, row {line}")
    lines = {rows[0].line, *table.lines}
    return replace(table, originals=partial(_typed_rows, cells, calculated, lines))


def _typed_rows(cells: _Cells, formulas: Container[str], lines: Container[int]) -> Iterator[Row]:
    def original(cell: Any) -> str:
        if cell.value is None or isinstance(cell.value, str):
            return cell.value or ""
        typed = Typed(as_shown(cell.value, cell.number_format, cell.coordinate in formulas))
        typed.value, typed.number_format = cell.value, cell.number_format
        return typed

    for line, places in groupby(sorted(cells), itemgetter(0)):
        if line in lines:
            yield Row(line, [original(cells[place]) for place in places])


def _aligned(rows: Sequence[Row]) -> list[Row]:
    """Drop the empty columns on the left, and pad the rows to the width of any possible header."""
    margin = min((next(n for n, x in enumerate(row.cells) if x) for row in rows), default=0)
    width = max((len(row.cells) for row in rows[:MOST_ROWS]), default=0)
    return [Row(line, cells[margin:] + [""] * (width - len(cells))) for line, cells in rows]


def _load(path: Path, content: bytes, with_formulas: bool) -> Any:
    from openpyxl import load_workbook  # slow to import

    try:
        size = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
        limits.DOCUMENT.check(size, "unpacked, the workbook", str(path))
        with warnings.catch_warnings():  # openpyxl warns of unknown styles and extensions
            warnings.simplefilter("ignore")
            return load_workbook(io.BytesIO(content), data_only=not with_formulas, keep_links=False)
    except InputError:
        raise
    except Exception:  # a damaged archive raises almost anything
        cause = "is no .xlsx workbook, or is damaged or has a password; save it as .xlsx or CSV"
        raise InputError(f"{path}: {cause}") from None


def _chosen(sheets: Sequence[Any], path: Path, options: ReadOptions) -> Any:
    names = [sheet.title for sheet in sheets]
    usual = options.remembered.get("sheet")
    if not (wanted := options.sheet or (usual if usual in names else None)):
        filled = [x for x in sheets if x.sheet_state == "visible" and _filled_cells(x)]
        if not filled:
            raise InputError(f"{path}: is empty")
        first = next(filter(_has_table, filled), filled[0])
        if others := [sheet.title for sheet in filled if sheet is not first]:
            message = "%s: read the sheet %s, and passed over %s; --sheet chooses another"
            logger.warning(message, path, first.title, listed(others))
        return first
    numbered = {str(number): sheet for number, sheet in enumerate(sheets, start=1)}
    if not (sheet := (numbered | {x.title.casefold(): x for x in sheets}).get(wanted.casefold())):
        hint = suggestion(wanted, names) or f"; it has {listed(names)}"
        raise InputError(f"{path}: has no sheet {wanted}{hint}")
    options.notes.sheet = sheet.title
    return sheet


def _filled_cells(sheet: Any) -> dict[tuple[int, int], Any]:
    """The non-empty cells. `iter_rows` would create every cell of a fully styled, huge sheet."""
    return {place: cell for place, cell in sheet._cells.items() if cell.value is not None}


def _has_table(sheet: Any) -> bool:
    """Whether the sheet has two or more rows of several cells, unlike a cover or notes sheet."""
    return sum(cells > 1 for cells in Counter(row for row, _ in _filled_cells(sheet)).values()) > 1


def _visible_cells(sheet: Any, formulas: Sequence[Any], name: str) -> _Cells:
    """The visible cells, with columns renumbered to skip hidden ones.

    A merged cell is repeated in each of its rows.
    """
    cells = _filled_cells(sheet) | {(cell.row, cell.column): cell for cell in formulas}
    for area in sheet.merged_cells.ranges:
        if top := cells.get((area.min_row, area.min_col)):
            cells |= {(n, area.min_col): top for n in range(area.min_row, area.max_row + 1)}
    rows = {row for row, _ in cells}
    hidden_rows = {n for n, x in sheet.row_dimensions.items() if x.hidden or x.height == 0} & rows
    spans = [(x.min, x.max) for x in sheet.column_dimensions.values() if x.hidden or x.width == 0]
    columns = {column for _, column in cells}
    hidden = sorted(n for n in columns if any(first <= n <= last for first, last in spans))
    if hidden_rows or hidden:
        counts = {"hidden row": len(hidden_rows), "hidden column": len(hidden)}
        what = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
        logger.warning("%s: passed over %s", name, what)
    return {
        (row, column - bisect(hidden, column)): cell
        for (row, column), cell in cells.items()
        if row not in hidden_rows and column not in hidden
    }


def _uncalculated(formulas: Sequence[Any], content: bytes) -> list[Any]:
    """The formula cells that have never been calculated.

    Libraries that write formulas store either no value, or zero and a request to recalculate.
    """
    # A formula whose result is the empty string has the text type, so it does not match here.
    if empty := [cell for cell in formulas if cell.value is None and cell.data_type == "n"]:
        return empty
    # Look for the request in the XML, since openpyxl reports it for workbooks that lack it too.
    archive = zipfile.ZipFile(io.BytesIO(content))
    books = (archive.read(part) for part in archive.namelist() if part.endswith("workbook.xml"))
    if not any(re.search(rb"""fullCalcOnLoad=["'](1|true)""", book) for book in books):
        return []
    calculated = {cell.column for cell in formulas if cell.value not in _ZEROS}
    return [cell for cell in formulas if cell.column not in calculated]


def _rows(cells: _Cells, formulas: Container[str], name: str, options: ReadOptions) -> list[Row]:
    by_row: dict[int, dict[int, Any]] = defaultdict(dict)
    for (row, column), cell in sorted(cells.items()):
        by_row[row][column] = cell
    rows = []
    for number, own in by_row.items():
        with options.at(f"{name}, row {number}"):
            shown = {column: _text(x, x.coordinate in formulas) for column, x in own.items()}
            rows.append(row_of(number, (shown.get(n, "") for n in range(1, max(own) + 1))))
    return [row for row in rows if row.cells]


def _text(cell: Any, is_formula: bool) -> str:
    value = "" if cell.value is None else cell.value
    if cell.data_type == "e":
        raise InputError(f"cell {cell.coordinate} holds the error {value}")
    if cell.data_type == "n" and cell._style and cell._style.numFmtId in _ASIAN_DATES:
        from openpyxl.utils.datetime import from_excel

        with suppress(OverflowError):  # a number that is no date stays a number
            value = from_excel(value, cell.base_date)
    return as_shown(value, cell.number_format, is_formula)
