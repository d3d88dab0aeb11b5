"""Records as the rows of a wide table: a JSON list of objects, JSON Lines, or Parquet."""

import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError, at, suggestion
from onmt_graph.graph import Graph, parse_record
from onmt_graph.io import limits
from onmt_graph.io.files import read_bytes
from onmt_graph.io.spool import Spool
from onmt_graph.readers.corpora import triple_records
from onmt_graph.readers.corpora.json_items import decode, sources
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.frames import cell_text
from onmt_graph.readers.tables.sheet import Row
from onmt_graph.readers.tables.table import Table

_OF_GRAPHS = ("triples", "nodes", "edges", "tripleset")
_ROWS_AT_ONCE = 1024


def is_records(start: Start) -> bool:
    """A misspelt corpus is none, so that its own reader can name the mistake."""
    keys = start.json_keys - {"id", "texts", "meta"}
    if not keys or "entries" in keys or start.is_output:
        return False
    return not any(suggestion(key.lower(), _OF_GRAPHS, cutoff=0.85) for key in keys)


def read_records(path: Path, options: ReadOptions) -> Table:
    def decoded() -> Iterator[tuple[int, Any]]:
        for line, source in sources(path):
            with options.at(f"{path}:{line}"):
                yield line, decode(source)

    records = Spool(decoded())
    if len(records) == 1 and (inner := _wrapped(records[0][1])):
        return _table(list(enumerate(inner, start=1)), options, str(path), ": record ")
    return _table(records, options, str(path), ":")


def read_parquet(path: Path, options: ReadOptions) -> Table:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        raise InputError(
            f'{path}: Parquet needs an extra: pip install ".[parquet]" in the project\'s folder'
        ) from None
    try:
        file = parquet.ParquetFile(io.BytesIO(read_bytes(path)))
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        limits.DOCUMENT.check(sum(x.total_byte_size for x in groups), "the table", str(path))
        batches = file.iter_batches(batch_size=_ROWS_AT_ONCE)
        records = Spool(enumerate((row for each in batches for row in each.to_pylist()), start=1))
    except (ArrowException, OSError, ValueError) as error:
        raise InputError(f"{path}: is not valid Parquet: {error}") from None
    return _table(records, options, str(path), ": row ")


def read_record(record: Any, options: ReadOptions, noun: str, number: int) -> Graph:
    """A record of the corpus format or a flat row, as `parse_json` gives it, and by itself."""
    place = f"{noun} {number}"
    if isinstance(record, dict) and _is_of_corpus(record):
        with at(place):
            return replace(parse_record(record), place=place)
    with at(place):
        columns: dict[tuple[str, int], int] = {}
        cells = _cells(record, columns)
        if not any(cells):
            raise InputError("the row has no values")
    header = Row(number, [key for key, _ in columns])
    table = Table.of([header, Row(number, cells)], options, place, lambda _: place)
    if not table.graphs:
        raise InputError(f"{place}: its values only repeat its keys")
    return table.graphs[0]


def _is_of_corpus(record: dict[str, Any]) -> bool:
    """A misspelt one is too, so that its mistake is named."""
    keys = record.keys() - {"id", "texts", "meta"}
    lists = (key.lower() for key in keys if isinstance(record[key], list) or key == "triples")
    return not keys or any(suggestion(key, _OF_GRAPHS, cutoff=0.85) for key in lists)


def _wrapped(record: Any) -> list[Any]:
    """The records of `{"data": [...], "count": 2}`, as web services give them."""
    lists = (
        [key for key, x in record.items() if isinstance(x, list)]
        if isinstance(record, dict)
        else []
    )
    if len(lists) != 1 or not record.keys().isdisjoint(("name", "title", "text")):
        return []
    return record[lists[0]] if all(isinstance(x, dict) for x in record[lists[0]]) else []


def _table(records: Sequence[tuple[int, Any]], options: ReadOptions, name: str, unit: str) -> Table:
    if records and triple_records.key_of_triples(records[0][1]):
        placed = ((f"{name}{unit}{number}", record) for number, record in records)
        return Table.of_ids(Spool(triple_records.graphs_of(placed, options)))
    columns: dict[tuple[str, int], int] = {}

    def rows() -> Iterator[Row]:
        for number, record in records:
            with options.at(f"{name}{unit}{number}"):
                yield Row(number, _cells(record, columns))

    if not ((body := Spool(rows())) and columns):
        raise InputError(f"{name}: holds no graphs")
    header = Row(body[0].line, [key for key, _ in columns])
    return Table.of(chain([header], body), options, name, lambda number: f"{name}{unit}{number}")


def _cells(record: Any, columns: dict[tuple[str, int], int]) -> list[str]:
    """Adds to `columns`. A list's items fill columns of the same name, so each gives a fact."""
    if not isinstance(record, dict):
        raise InputError("a record must be a JSON object")
    cells, seen = {}, Counter[str]()
    for key, value in _flattened(record, ""):
        seen[key] += 1
        cells[columns.setdefault((key, seen[key]), len(columns))] = value
    return [cells.get(column, "") for column in range(max(cells, default=0) + 1)]


def _flattened(value: Any, key: str) -> Iterator[tuple[str, str]]:
    """`{"size": {"width": 3}}` has the column `size width`."""
    if isinstance(value, dict):
        for inner, item in value.items():
            if not re.fullmatch(r"__index_level_\d+__", inner):  # of pandas
                yield from _flattened(item, f"{key} {cell_text(inner)}".strip())
    elif isinstance(value, list):
        for item in value:
            yield from _flattened(item, key)
    else:
        yield key, str(value).lower() if isinstance(value, bool) else cell_text(value)
