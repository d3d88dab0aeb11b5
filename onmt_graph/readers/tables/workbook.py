"""Excel workbooks, through openpyxl. A cell is its text as the sheet shows it."""

import io
import logging
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError, listed, suggestion
from onmt_graph.io import limits
from onmt_graph.io.cell_formats import as_shown
from onmt_graph.io.files import read_bytes
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.sheet import Row, find_header, row_of
from onmt_graph.readers.tables.table import Table

logger = logging.getLogger(__name__)

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")  # the last two, only to say what to do


def is_workbook(start: Start) -> bool:
    return start.bytes.startswith(b"PK\3\4") and (
        b"xl/" in start.bytes or b"docProps" in start.bytes
    )


def read_workbook(path: Path, options: ReadOptions) -> Table:
    content = read_bytes(path)
    sheet = _chosen(_load(path, content, with_formulas=False).worksheets, path, options)
    name = f"{path}: sheet {sheet.title}"
    rows = _rows(sheet, name, options)
    formulas = _load(path, content, with_formulas=True)[sheet.title]._cells
    for place, cell in formulas.items():
        # A formula that gave no text has the type of text.
        if (
            cell.data_type == "f"
            and sheet.cell(*place).value is None
            and sheet.cell(*place).data_type == "n"
        ):
            cause = "has a formula but no value; open the workbook in a spreadsheet, and save it"
            raise InputError(f"{name}: cell {cell.coordinate} {cause}")
    if not (header := find_header(rows, options.columns)):
        raise InputError(f"{name}: has no row of two or more columns")
    if above := [row.line for row in rows if row.line < header[0].line]:
        logger.warning("%s: passed over what is above the table: row %s", name, listed(above))
    rows = rows[len(above) :]
    margin = min(next(n for n, cell in enumerate(row.cells) if cell) for row in rows)
    rows = [Row(line, cells[margin:]) for line, cells in rows]
    return Table.of(rows, options, name, lambda line: f"{name}, row {line}")


def _load(path: Path, content: bytes, with_formulas: bool) -> Any:
    from openpyxl import load_workbook  # slow to import

    try:
        size = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
        limits.DOCUMENT.check(size, "unpacked, the workbook", str(path))
        with warnings.catch_warnings():  # of styles and extensions that it does not know
            warnings.simplefilter("ignore")
            return load_workbook(io.BytesIO(content), data_only=not with_formulas, keep_links=False)
    except InputError:
        raise
    except Exception:  # a damaged archive raises almost anything
        cause = "is no .xlsx workbook, or is damaged or has a password; save it as .xlsx or CSV"
        raise InputError(f"{path}: {cause}") from None


def _chosen(sheets: Sequence[Any], path: Path, options: ReadOptions) -> Any:
    names = [sheet.title for sheet in sheets]
    usual = options.habits.get("sheet")
    if not (wanted := options.sheet or (usual if usual in names else None)):
        filled = [x for x in sheets if x.sheet_state == "visible" and _filled_cells(x)]
        if not filled:
            raise InputError(f"{path}: is empty")
        if others := [sheet.title for sheet in filled[1:]]:
            message = "%s: read the sheet %s, and passed over %s; --sheet chooses another"
            logger.warning(message, path, filled[0].title, listed(others))
        return filled[0]
    numbered = {str(number): sheet for number, sheet in enumerate(sheets, start=1)}
    if not (sheet := (numbered | {x.title.casefold(): x for x in sheets}).get(wanted.casefold())):
        hint = suggestion(wanted, names) or f"; it has {listed(names)}"
        raise InputError(f"{path}: has no sheet {wanted}{hint}")
    options.notes.sheet = sheet.title
    return sheet


def _filled_cells(sheet: Any) -> dict[tuple[int, int], Any]:
    """`iter_rows` would make every cell of a sheet that is styled down to its millionth row."""
    return {place: cell for place, cell in sheet._cells.items() if cell.value is not None}


def _rows(sheet: Any, name: str, options: ReadOptions) -> list[Row]:
    """A cell that is merged with those below it holds for all their rows."""
    cells = _filled_cells(sheet)
    for area in sheet.merged_cells.ranges:
        if top := cells.get((area.min_row, area.min_col)):
            cells |= {(n, area.min_col): top for n in range(area.min_row, area.max_row + 1)}
    by_row: dict[int, dict[int, Any]] = defaultdict(dict)
    for (row, column), cell in sorted(cells.items()):
        by_row[row][column] = cell
    rows = []
    for number, own in by_row.items():
        with options.at(f"{name}, row {number}"):
            for cell in own.values():
                if cell.data_type == "e":
                    raise InputError(f"cell {cell.coordinate} holds the error {cell.value}")
            shown = {column: as_shown(x.value, x.number_format) for column, x in own.items()}
            rows.append(row_of(number, (shown.get(n, "") for n in range(1, max(own) + 1))))
    return [row for row in rows if row.cells]
