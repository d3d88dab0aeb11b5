"""Markdown tables, through markdown-it. A cell is its text as a reader sees it."""

import logging
import re
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError, counted
from onmt_graph.io.text import read_document
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.lines import is_fence
from onmt_graph.readers.tables.sheet import Row, row_of
from onmt_graph.readers.tables.table import Table

logger = logging.getLogger(__name__)

_RULE = re.compile(r"\|.*\n *\|? *:?-+:? *(?:\| *:?-+:? *)+\|? *$", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")


def has_table(start: Start) -> object:
    return _RULE.search(start.text)


def read_markdown(path: Path, options: ReadOptions) -> Table:
    tables = _tables(
        [
            "" if is_fence(x) else x.strip()
            for x in read_document(path).replace("\r", " ").split("\n")
        ]
    )
    if not tables:
        raise InputError(f"{path}: has no Markdown table")
    number = options.sheet or "1"
    if not (number.isdecimal() and 1 <= int(number) <= len(tables)):
        raise InputError(f"{path}: has {counted(len(tables), 'table')}, and no --sheet {number}")
    rows = tables[int(number) - 1]
    if not options.sheet:  # those with one header are parts of one table
        alike = [each for each in tables if each[0].cells == rows[0].cells]
        rows = [row for each in alike for row in each]
        if others := len(tables) - len(alike):
            message = "%s: passed over %s with another header; --sheet N chooses one"
            logger.warning(message, path, counted(others, "table"))
    return Table.of(rows, options, str(path))


def _tables(lines: list[str]) -> list[list[Row]]:
    from markdown_it import MarkdownIt

    parser, tables = MarkdownIt("commonmark").enable("table"), list[list[Row]]()
    for token in parser.parse("\n".join(lines)):
        if token.type == "table_open" and token.map:
            first, end = token.map
            # The parser would drop a row's surplus cells, and take prose below for a row.
            numbers = [n for n in range(first, end) if n != first + 1 and "|" in lines[n]]
            rows = (row_of(n + 1, _cells(lines[n], parser)) for n in numbers)
            tables.append([row for row in rows if row.cells])
    return [rows for rows in tables if rows]


def _cells(line: str, parser: Any) -> list[str]:
    cells = (cell.replace("\\|", "|") for cell in _BAR.split(line.removeprefix("|")))
    return [
        "".join(re.sub(r"<br */?>", " ", x.content) for x in token.children or ())
        for cell in cells
        for token in parser.parseInline(cell)
    ]
