"""Tables that are in memory: a dict for one row, or a pandas DataFrame."""

import sys
from collections.abc import Iterable, Mapping
from datetime import datetime, time
from typing import Any

import numpy as np

from onmt_graph.graph import Graph, plain_text
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.selection import Selection
from onmt_graph.readers.tables.sheet import Row
from onmt_graph.readers.tables.table import Table


def is_pandas(value: object, kind: str) -> bool:
    """pandas is no dependency: whoever has one of its objects has imported it."""
    return "pandas" in sys.modules and isinstance(value, getattr(sys.modules["pandas"], kind))


def read_row(row: Mapping[Any, object], options: ReadOptions) -> Graph:
    return next(iter(_read(row.keys(), [row.values()], options, is_single=True)), Graph())


def read_frame(frame: Any, options: ReadOptions) -> list[Graph]:
    """The graphs that the frame would give as a CSV file. An index with a name is a column."""
    if any(frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    return _read(frame.columns, frame.itertuples(index=False, name=None), options)


def _read(
    header: Iterable[object],
    records: Iterable[Iterable[object]],
    options: ReadOptions,
    is_single: bool = False,
) -> list[Graph]:
    rows = [
        Row(number, list(map(cell_text, cells))) for number, cells in enumerate([header, *records])
    ]
    if not rows[0].cells:
        return []

    def place(row: int) -> str:
        return "" if is_single else f"row {row}" if row else "the columns"

    return list(Table.of(rows, options, "the table", place).chosen(Selection(options)).graphs)


def cell_text(value: object) -> str:
    """As a spreadsheet shows it. A column of years with a gap in it holds floats."""
    if value is None or ("pandas" in sys.modules and sys.modules["pandas"].isna(value) is True):
        return ""
    if isinstance(value, float | np.floating):
        return "" if np.isnan(value) else np.format_float_positional(value, trim="-")
    if isinstance(value, datetime) and value.timetz() == time():
        return value.date().isoformat()
    return plain_text(str(value), "a value").strip()
