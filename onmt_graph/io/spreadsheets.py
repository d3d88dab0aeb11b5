"""Writes CSV and Excel files safely: nothing becomes a formula that was not one in the input."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

from onmt_graph.errors import InputError
from onmt_graph.io.files import AnyPath, writing

_MOST_ROWS, _MOST_COLUMNS, _MOST_CHARACTERS = 1_048_576, 16_384, 32_767  # Excel's limits
_LEAST_WIDTH, _MOST_WIDTH = 10, 80  # of a column, in characters
# Excel escapes a character that XML cannot hold as `_x0007_`. Text that already looks like such an
# escape must have its underscore escaped too.
_ESCAPED = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


class Verbatim(str):
    """A cell exactly as it stands in the user's CSV file."""


class Typed(str):
    """A workbook's number, date or truth value, as the sheet shows it."""

    value: Any
    number_format: str


def inert(cell: str) -> str:
    """Prefix an apostrophe to a cell that would run as a formula. Phone numbers are left alone."""
    is_formula = re.match(r"\s*[=+\-@]", cell) and not re.fullmatch(r"[+\-][0-9., ()-]*", cell)
    return f"'{cell}" if is_formula and not isinstance(cell, Verbatim) else cell


def csv_line(cells: Iterable[str]) -> str:
    csv.writer(line := io.StringIO()).writerow(map(inert, cells))
    return line.getvalue().removesuffix("\r\n")


def check_fit(path: AnyPath, rows: Iterable[Sequence[str]]) -> None:
    """Raise an InputError if the table exceeds Excel's limits."""
    for number, cells in enumerate(rows, start=1):
        longest = max((len(_escaped(x).encode("utf-16-le")) // 2 for x in cells), default=0)
        for amount, most, what in (
            (number, _MOST_ROWS, "rows"),
            (len(cells), _MOST_COLUMNS, "columns"),
            (longest, _MOST_CHARACTERS, "characters in a cell"),
        ):
            if amount > most:
                cause = f"Excel holds at most {most:,} {what}; --format csv has no limit"
                raise InputError(f"{path}: row {number}: {cause}")


def write_workbook(path: AnyPath, rows: Sequence[Sequence[str]]) -> None:
    """Write one sheet, with the first row as its header. All cells but `Typed` ones are text."""
    from openpyxl import Workbook  # slow to import
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    check_fit(path, rows)
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Texts")
    sheet.freeze_panes = "A2"
    for number, column in enumerate(zip(*rows[:100], strict=True), start=1):
        width = min(max(_LEAST_WIDTH, *(len(cell) + 2 for cell in column)), _MOST_WIDTH)
        sheet.column_dimensions[get_column_letter(number)].width = width

    def cell_of(text: str) -> Any:
        if isinstance(text, Typed):
            cell = WriteOnlyCell(sheet, text.value)
            cell.number_format = text.number_format
        else:  # openpyxl would take `=1+1` for a formula, and so would Excel after an edit
            cell = WriteOnlyCell(sheet, _escaped(text))
            cell.data_type, cell.quotePrefix = "s", True
        return cell

    with writing(path) as file:
        for cells in rows:
            sheet.append([cell_of(text) if text else None for text in cells])
        book.save(file)


def _escaped(text: str) -> str:
    return _ESCAPED.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
