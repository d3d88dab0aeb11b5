"""The rows of a sheet that hold data, without its headings, notes and totals."""

import logging
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise, repeat, takewhile

from onmt_graph.errors import listed
from onmt_graph.io.spool import Spool
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.columns import TEXT, key_of
from onmt_graph.readers.tables.conventions.header import (
    MOST_ROWS,
    is_number,
    joined_header,
    trimmed,
)
from onmt_graph.readers.tables.sheet import Row, refuse_short

logger = logging.getLogger(__name__)

_COMMENT = re.compile(r"#+ [^\W\d]")
_TOTAL = re.compile(r"(?i)(?:grand |sub-?)?(?:totals?|sum|summe|gesamt|average|mean|overall):?")


def header_and_data(
    rows: Sequence[Row], options: ReadOptions, name: str, place_of: Callable[[int], str]
) -> Iterator[Row]:
    """Yield the header as a single row, then the data rows. `rows` must include empty cells."""
    start = [row.cells for row in islice(rows, MOST_ROWS)]
    header, size = joined_header(start) if any(start[0]) else (start[0], 1)
    top, *lower = map(trimmed, start[:size])
    if lower and lower[-1][0] not in ("", header[0]):
        message = '%s: the row of "%s" is read as the units of the columns'
        logger.warning(message, place_of(rows[size - 1].line), lower[-1][0])
    body = Spool(row for row in islice(rows, size, None) if trimmed(row.cells) not in lower)
    end, passed_over = _end_of_data(body), defaultdict[str, list[int]](list)
    headings = _headings(body, end, header, name)
    yield Row(rows[0].line, header)
    for number, (line, all_cells) in enumerate(body):
        cells, is_last = trimmed(all_cells), number + 1 == end
        if cells == top:  # a repeated header, from concatenated files
            yield Row(line, header)
        elif line in headings:
            passed_over["headings"].append(line)
        elif number >= end or _COMMENT.match(cells[0]):
            passed_over["notes"].append(line)
        elif _is_total(body, number, is_last):
            passed_over["totals"].append(line)
        else:
            if number and is_last and _TOTAL.fullmatch(cells[0]):
                message = '%s: "%s" is read as a thing, since it is not the sum of the rows above'
                logger.warning(message, place_of(line), cells[0])
            with options.at(place_of(line)):
                refuse_short(all_cells, header)
                yield Row(line, cells)
    for kind, lines in passed_over.items():
        logger.warning("%s: passed over rows of %s: line %s", name, kind, listed(lines))


def _end_of_data(body: Sequence[Row]) -> int:
    """The index at which the data ends. Footnotes may follow a blank line, with one cell a row."""
    end = len(body)
    for number in range(len(body) - 1, 0, -1):
        (line, cells), (line_above, above) = body[number], body[number - 1]
        if len(trimmed(cells)) > 1 or not re.search(r"[:*(©]|\S+ \S+ \S+ \S", cells[0]):
            break
        if line > line_above + "".join(above).count("\n") + 1:
            end = number
    return end


def _headings(body: Sequence[Row], end: int, header: list[str], name: str) -> set[int]:
    """The line numbers of the section headings.

    Rows with only a first cell are headings if they divide the whole table into sections. In a
    table of two columns, such a row may just lack its value, so it is kept as data.
    """
    if TEXT.fullmatch(key_of(header[0])):
        return set()
    lone = {
        number: row
        for number, row in enumerate(islice(body, end))
        if not (any(row.cells[1:]) or _COMMENT.match(row.cells[0]))
    }
    sizes = [following - number - 1 for number, following in pairwise([*lone, end])]
    has_sections = 0 in lone and len(lone) > 1 and min(sizes) > 0 and max(sizes) > 1
    if has_sections and len(header) > 2:
        return {row.line for row in lone.values()}
    things = [row.line for row in lone.values() if len(row.cells) >= len(header)]
    if things and (has_sections or len(header) > 2):
        message = "%s: a row with only a first cell is read as a thing, not a heading: line %s"
        logger.warning(message, name, listed(things))
    return set()


def _is_total(body: Sequence[Row], number: int, is_last: bool) -> bool:
    """Whether a row is a total, rather than data about something called `Total`.

    A total has only numbers after its label. In addition, either one of them is the sum of its
    column, or the row is empty in a column where the row above has words.
    """
    cells = body[number].cells
    label, *values = filter(None, cells)
    if not (number and _TOTAL.fullmatch(label) and values and all(map(is_number, values))):
        return False
    above = body[number - 1].cells
    if any(x and not is_number(x) and not cell for x, cell in zip(above, cells, strict=False)):
        return True
    rows = (body[n].cells for n in reversed(range(number)))
    # Only the last row may sum up several sections.
    parts = (filter if is_last else takewhile)(lambda row: not _TOTAL.fullmatch(row[0]), rows)
    sums = [0.0] * len(cells)
    for count, row in enumerate(parts, start=1):
        sums = [x + _amount(cell) for x, cell in zip(sums, chain(row, repeat("")), strict=False)]
        pairs = zip(sums, map(_amount, cells), strict=True)
        if count > 1 and any(x and math.isclose(x, total, rel_tol=1e-4) for x, total in pairs):
            return True
    return False


def _amount(cell: str) -> float:
    """Parse a number, or return 0. A comma before the last one or two digits is a decimal comma."""
    if re.search(r",[0-9]{1,2}\D*$", cell):
        cell = cell.replace(".", "").replace(",", ".")
    with suppress(ValueError):
        return float(re.sub(r"[^0-9.-]", "", cell))
    return 0
