"""Tables that are in memory: a dict for one row, or a pandas DataFrame."""

import sys
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from onmt_graph.graph import Graph
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.records.rows import table_of
from onmt_graph.readers.records.values import LeftOut, cell_text, plain
from onmt_graph.readers.selection import Selection
from onmt_graph.readers.tables.sheet import Row
from onmt_graph.readers.tables.table import Table


def is_pandas(value: object, kind: str) -> bool:
    """Check for a pandas type without importing pandas, which is optional."""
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
    names, values = list(map(cell_text, header)), [list(row) for row in records]
    if not names:
        return []

    def place(row: int) -> str:
        return "" if is_single else f"row {row}" if row else "the columns"

    is_nested = any(isinstance(x, Mapping | list | np.ndarray) for row in values for x in row)
    if is_nested and len(set(names)) == len(names):
        left_out, objects = LeftOut(), (dict(zip(names, row, strict=True)) for row in values)
        placed = ((place(n), plain(row, left_out)) for n, row in enumerate(objects, start=1))
        table = table_of(placed, options, "the table", left_out)
    else:
        rows = (Row(n, list(map(cell_text, row))) for n, row in enumerate(values, start=1))
        table = Table.of([Row(0, names), *rows], options, "the table", place)
    return list(table.chosen(Selection(options)).graphs)
