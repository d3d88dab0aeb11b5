"""Records as the rows of a wide table: a JSON list of objects, JSON Lines, or Parquet."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError, suggestion
from onmt_graph.io import limits
from onmt_graph.io.files import read_bytes
from onmt_graph.readers.corpora import triple_records
from onmt_graph.readers.corpora.json_items import decode, sources
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.frames import cell_text
from onmt_graph.readers.tables.sheet import Row
from onmt_graph.readers.tables.table import Table

_OF_GRAPHS = ("triples", "nodes", "edges", "tripleset")


def is_records(start: Start) -> bool:
    """A misspelt corpus is none, so that its own reader can name the mistake."""
    keys = start.json_keys - {"id", "texts", "meta"}
    if not keys or "entries" in keys or start.is_output:
        return False
    return not any(suggestion(key.lower(), _OF_GRAPHS, cutoff=0.85) for key in keys)


def read_records(path: Path, options: ReadOptions) -> Table:
    records: list[tuple[int, Any]] = []
    for line, source in sources(path):
        with options.at(f"{path}:{line}"):
            records.append((line, decode(source)))
    if len(records) == 1 and (inner := _wrapped(records[0][1])):
        return _table(enumerate(inner, start=1), options, str(path), ": record ")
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
        records = file.read().to_pylist()
    except (ArrowException, OSError, ValueError) as error:
        raise InputError(f"{path}: is not valid Parquet: {error}") from None
    return _table(enumerate(records, start=1), options, str(path), ": row ")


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


def _table(records: Iterable[tuple[int, Any]], options: ReadOptions, name: str, unit: str) -> Table:
    """A list's items fill columns of the same name, so each gives a fact."""
    records = list(records)
    if records and triple_records.key_of_triples(records[0][1]):
        graphs = list(
            triple_records.graphs_of(((f"{name}{unit}{n}", x) for n, x in records), options)
        )
        return Table(["id"], [([x.id or str(n + 1)], n) for n, x in enumerate(graphs)], graphs)
    columns: dict[tuple[str, int], int] = {}
    filled = []
    for number, record in records:
        with options.at(f"{name}{unit}{number}"):
            if not isinstance(record, dict):
                raise InputError("a record must be a JSON object")
            cells, seen = {}, Counter[str]()
            for key, value in _flattened(record, ""):
                seen[key] += 1
                cells[columns.setdefault((key, seen[key]), len(columns))] = value
            filled.append((number, cells))
    if not columns:
        raise InputError(f"{name}: holds no graphs")
    rows = [Row(filled[0][0], [key for key, _ in columns])]
    rows += [Row(n, [x.get(c, "") for c in range(max(x, default=0) + 1)]) for n, x in filled]
    return Table.of(rows, options, name, lambda number: f"{name}{unit}{number}")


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
