"""CSV that a spreadsheet shows as text."""

import csv
import io
import re
from collections.abc import Iterable


def inert(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula. A number or a dash is none."""
    is_formula = re.match(r"\s*[=+\-@]", cell) and not re.fullmatch(r"[+\-][0-9.,]*", cell)
    return f"'{cell}" if is_formula else cell


def csv_line(cells: Iterable[str]) -> str:
    csv.writer(line := io.StringIO()).writerow(map(inert, cells))
    return line.getvalue().removesuffix("\r\n")
