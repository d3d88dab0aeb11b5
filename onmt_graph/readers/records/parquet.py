"""Parquet files, through the optional dependency pyarrow."""

import io
from collections.abc import Iterator
from itertools import accumulate, chain
from pathlib import Path
from typing import Any

import numpy as np

from onmt_graph.errors import InputError
from onmt_graph.io import limits
from onmt_graph.io.files import read_bytes
from onmt_graph.io.spool import Spool
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.records.layouts import are_row_numbers
from onmt_graph.readers.records.rows import table_of
from onmt_graph.readers.records.values import LeftOut, plain
from onmt_graph.readers.tables.columns import key_of
from onmt_graph.readers.tables.roles import SAMPLE
from onmt_graph.readers.tables.table import Table

_ROWS_AT_ONCE = 1024
_UNNAMED_INDEX = "__index_level_"  # pandas's prefix for an index without a name


def is_parquet(start: Start) -> bool:
    return start.bytes.startswith(b"PAR1")


def read_parquet(path: Path, options: ReadOptions) -> Table:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        raise InputError(
            f'{path}: Parquet needs an extra: pip install ".[parquet]" in the project\'s folder'
        ) from None
    content, left_out = io.BytesIO(read_bytes(path)), LeftOut()
    try:
        file = parquet.ParquetFile(content)
        for size in chain([_stated_size(file)], accumulate(_decoded_sizes(file, content))):
            limits.DOCUMENT.check(size, "decoded, the table", str(path))
        rows = (
            _typed(row, batch.schema)
            for batch in file.iter_batches(_ROWS_AT_ONCE)
            for row in batch.to_pylist()
        )
        records = Spool(plain(row, left_out) for row in rows)
        index = (file.schema_arrow.pandas_metadata or {}).get("index_columns", [])
    except (ArrowException, OSError, ValueError, OverflowError) as error:
        raise InputError(f"{path}: is not valid Parquet: {error}") from None
    subject = _subject(index, list(records[:SAMPLE]))
    placed = (
        (f"{path}: row {number}", {k: x for k, x in row.items() if _is_kept(k, subject)})
        for number, row in enumerate(records, start=1)
    )
    return table_of(placed, options, str(path), left_out, subject)


def _subject(index: list[Any], records: list[dict[str, Any]]) -> str | None:
    """The pandas index to use as the subject, unless it is row numbers or the rows have names."""
    keys = records[0] if records else {}
    labels = (key for key in keys if key in index and "name" not in map(key_of, keys))
    return next((x for x in labels if not are_row_numbers([str(row[x]) for row in records])), None)


def _is_kept(key: str, subject: str | None) -> bool:
    return key == subject or not key.startswith(_UNNAMED_INDEX)


def _stated_size(file: Any) -> int:
    """A lower bound on the decoded size, from the footer, as even one row may be too large."""
    return sum(
        max(chunk.total_uncompressed_size, chunk.num_values * max(column.length, 1))
        for group in range(file.num_row_groups)
        for chunk, column in _chunks(file, group)
    )


def _decoded_sizes(file: Any, content: io.BytesIO) -> Iterator[int]:
    """Yield the decoded size of each batch, in bytes.

    Strings are read dictionary-encoded, so that a repeated string is counted without being copied.
    pyarrow cannot do that for delta-encoded columns, so those are read in small batches.
    """
    from pyarrow import parquet

    for group in range(file.num_row_groups):
        strings = [
            chunk for chunk, _ in _chunks(file, group) if chunk.physical_type == "BYTE_ARRAY"
        ]
        paths = [x.path_in_schema for x in strings if "DELTA" not in " ".join(x.encodings)]
        coded = parquet.ParquetFile(content, metadata=file.metadata, read_dictionary=paths)
        for batch in coded.iter_batches(
            _ROWS_AT_ONCE if len(paths) == len(strings) else 8, [group]
        ):
            yield sum(map(_decoded_size, batch.columns))


def _chunks(file: Any, group: int) -> Iterator[tuple[Any, Any]]:
    """Each column's part of a row group, with its description."""
    chunks = file.metadata.row_group(group)
    return ((chunks.column(number), column) for number, column in enumerate(file.schema))


def _decoded_size(array: Any) -> int:
    from pyarrow import compute, types

    array = getattr(array, "storage", array)  # unwrap an extension type
    if types.is_dictionary(array.type):
        return compute.binary_length(array.dictionary).take(array.indices).sum().as_py() or 0
    if types.is_struct(array.type):
        return sum(map(_decoded_size, array.flatten()))
    return _decoded_size(array.values) if types.is_nested(array.type) else array.nbytes


def _typed(value: Any, kind: Any) -> Any:
    """Undo pyarrow's conversions: it widens floats to 64 bits, adding digits, and maps to pairs."""
    if isinstance(value, dict):
        return {field.name: _typed(value[field.name], field.type) for field in kind}
    if isinstance(value, list) and hasattr(kind, "key_type"):
        return {key: _typed(item, kind.item_type) for key, item in value}
    if isinstance(value, list):
        return [_typed(item, getattr(kind, "storage_type", kind).value_type) for item in value]
    if isinstance(value, float):
        return np.dtype(f"float{getattr(kind, 'value_type', kind).bit_width}").type(value)
    return value
