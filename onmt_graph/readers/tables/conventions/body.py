"""The rows of a sheet that hold data, without its headings, comments and totals."""

import logging
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise, repeat, takewhile

from onmt_graph.errors import InputError, counted, listed
from onmt_graph.io.spool import Spool
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.columns import TEXT, key_of
from onmt_graph.readers.tables.conventions.header import (
    MOST_ROWS,
    is_number,
    joined_header,
    trimmed,
)
from onmt_graph.readers.tables.sheet import Row

logger = logging.getLogger(__name__)

_COMMENT = re.compile(r"#+ [^\W\d]")
_TOTAL = re.compile(r"(?i)(?:grand |sub-?)?(?:totals?|sum|summe|gesamt|average|mean|overall):?")


def header_and_data(
    rows: Sequence[Row], options: ReadOptions, name: str, place_of: Callable[[int], str]
) -> Iterator[Row]:
    """A header of one row, and the rows of data. `rows` have their empty cells too."""
    start = [row.cells for row in islice(rows, MOST_ROWS)]
    header, size = joined_header(start) if any(start[0]) else (start[0], 1)
    top, *lower = map(trimmed, start[:size])
    body = Spool(row for row in islice(rows, size, None) if trimmed(row.cells) not in lower)
    headings, passed_over = _headings(body, header, name), defaultdict[str, list[int]](list)
    yield Row(rows[0].line, header)
    for number, (line, all_cells) in enumerate(body):
        if (cells := trimmed(all_cells)) == top:  # files were joined
            yield Row(line, header)
        elif line in headings:
            passed_over["headings"].append(line)
        elif _COMMENT.match(cells[0]):
            passed_over["comments"].append(line)
        elif _is_total(body, number):
            passed_over["totals"].append(line)
        else:
            if number + 1 == len(body) > 1 and _TOTAL.fullmatch(cells[0]):
                message = '%s: "%s" is read as a thing, since it is not the sum of the rows above'
                logger.warning(message, place_of(line), cells[0])
            with options.at(place_of(line)):
                if len(all_cells) < len(header):
                    raise InputError(
                        f"the row has {counted(len(all_cells), 'cell')}, but the header has "
                        f"{len(header)}; a missing value needs an empty cell"
                    )
                yield Row(line, cells)
    for kind, lines in passed_over.items():
        logger.warning("%s: passed over rows of %s: line %s", name, kind, listed(lines))


def _headings(body: Sequence[Row], header: list[str], name: str) -> set[int]:
    """Rows with only a first cell are headings if they part the whole table into sections."""
    if len(header) < 3 or TEXT.fullmatch(key_of(header[0])):
        return set()
    lone = {
        number: row.line
        for number, row in enumerate(body)
        if len(trimmed(row.cells)) == 1 and not _COMMENT.match(row.cells[0])
    }
    sizes = [end - start - 1 for start, end in pairwise([*lone, len(body)])]
    if 0 in lone and len(lone) > 1 and min(sizes) > 0 and max(sizes) > 1:
        return set(lone.values())
    if things := [line for n, line in lone.items() if len(body[n].cells) >= len(header)]:
        message = "%s: a row with only a first cell is read as a thing, not a heading: line %s"
        logger.warning(message, name, listed(things))
    return set()


def _is_total(body: Sequence[Row], number: int) -> bool:
    """A row that starts with `Total` could be about the company. It is not if it has only numbers,
    and either they add up or the row above has words in a column where this one has none."""
    cells, above = body[number].cells, body[number - 1].cells
    label, *values = filter(None, cells)
    if not (number and _TOTAL.fullmatch(label) and values and all(map(is_number, values))):
        return False
    if any(x and not is_number(x) and not cell for x, cell in zip(above, cells, strict=False)):
        return True
    rows = (body[n].cells for n in reversed(range(number)))
    is_last = number + 1 == len(body)  # and so may sum up several sections
    parts = (filter if is_last else takewhile)(lambda row: not _TOTAL.fullmatch(row[0]), rows)
    sums = [0.0] * len(cells)
    for count, row in enumerate(parts, start=1):
        sums = [x + _amount(cell) for x, cell in zip(sums, chain(row, repeat("")), strict=False)]
        pairs = zip(sums, map(_amount, cells), strict=True)
        if count > 1 and any(x and math.isclose(x, total, rel_tol=1e-4) for x, total in pairs):
            return True
    return False


def _amount(cell: str) -> float:
    """A comma before one or two last digits is a decimal one."""
    if re.search(r",[0-9]{1,2}\D*$", cell):
        cell = cell.replace(".", "").replace(",", ".")
    with suppress(ValueError):
        return float(re.sub(r"[^0-9.-]", "", cell))
    return 0
