"""Markdown tables, through markdown-it. A cell is its text as a reader sees it."""

import logging
import re
from itertools import pairwise
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError, counted
from onmt_graph.io.text import read_document
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.conventions.header import find_header
from onmt_graph.readers.tables.lines import is_fence
from onmt_graph.readers.tables.sheet import Row, whole_row
from onmt_graph.readers.tables.table import Table

logger = logging.getLogger(__name__)

_RULE = re.compile(r"\|.*\n *\|? *:?-+:? *(?:\| *:?-+:? *)+\|? *$", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")


def has_table(start: Start) -> object:
    return _RULE.search(start.text)


def read_markdown(path: Path, options: ReadOptions) -> Table:
    lines = read_document(path).replace("\r", " ").split("\n")
    tables = _tables(["" if is_fence(line) else line.strip() for line in lines], path)
    if not tables:
        raise InputError(f"{path}: has no Markdown table")
    number = options.sheet or "1"
    if not (number.isdecimal() and 1 <= int(number) <= len(tables)):
        raise InputError(f"{path}: has {counted(len(tables), 'table')}, and no --sheet {number}")
    rows = tables[int(number) - 1]
    if not options.sheet:  # tables with the same header are read as one
        alike = [each for each in tables if each[0].cells == rows[0].cells]
        rows = [row for each in alike for row in each]
        if others := len(tables) - len(alike):
            message = "%s: passed over %s with another header; --sheet N chooses one"
            logger.warning(message, path, counted(others, "table"))
    # Markdown always makes the first row a header, but people put a title or column groups there.
    found = find_header(list(enumerate(row.cells for row in rows)), options.columns)
    if found and found[0] == 1 and not all(rows[0].cells[1:]):
        logger.warning("%s: passed over what is above the table: line %s", path, rows.pop(0).line)
    return Table.of_sheet(rows, options, str(path))


def _tables(lines: list[str], path: Path) -> list[list[Row]]:
    from markdown_it import MarkdownIt

    parser, tables = MarkdownIt("commonmark").enable("table"), list[list[Row]]()
    parsed = set[int]()  # lines of tables, and of HTML such as comments
    for token in parser.parse("\n".join(lines)):
        if token.type in ("table_open", "html_block") and token.map:
            parsed.update(range(*token.map))
        if token.type == "table_open" and token.map:
            first, end = token.map
            # The parser would drop a row's surplus cells, and take prose below for a row.
            numbers = [n for n in range(first, end) if n != first + 1 and "|" in lines[n]]
            rows = (whole_row(n + 1, _cells(lines[n], parser)) for n in numbers)
            tables.append([row for row in rows if any(row.cells)])
    for n, pair in enumerate(pairwise(lines)):
        if n not in parsed and _RULE.search("\n".join(pair)):
            raise InputError(
                f"{path}:{n + 1}: the header and the dashes below it differ in cell count"
            )
    return [rows for rows in tables if rows]


def _cells(line: str, parser: Any) -> list[str]:
    inner = re.sub(rf"^\||{_BAR.pattern}$", "", line)
    cells = (cell.replace("\\|", "|") for cell in _BAR.split(inner))
    return [
        "".join(x.content for x in token.children or ())
        for cell in cells
        for token in parser.parseInline(cell)
    ]
