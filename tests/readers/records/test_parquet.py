from datetime import date, datetime
from decimal import Decimal

import numpy as np
import pandas
import pyarrow as pa
import pytest
from pyarrow import parquet

from onmt_graph.errors import InputError
from support.reading import facts, read


def saved(tmp_path, column, **options):
    table = pa.table({"name": ["A"] * len(column), "x": column})
    parquet.write_table(table, tmp_path / "a", **options)
    return tmp_path / "a"


@pytest.mark.parametrize(
    ("value", "kind", "right"),
    [
        (np.float16(0.1), pa.float16(), "A | x | 0.1"),
        ([19.99], pa.list_(pa.float32()), "A | x | 19.99"),
        ({"w": 0.1}, pa.struct([("w", pa.float32())]), "A | x w | 0.1"),
        ([(7, 0.1)], pa.map_(pa.int8(), pa.float32()), "A | x 7 | 0.1"),
        ([{"d": "tea", "p": 2}], None, "A | x | tea; tea | p | 2"),
        (Decimal("12.50"), pa.decimal128(9, 2), "A | x | 12.50"),
        (Decimal("100"), pa.decimal128(38, 18), "A | x | 100"),
        (Decimal("1E-8"), pa.decimal128(18, 8), "A | x | 0.00000001"),
        (date(1999, 3, 7), None, "A | x | 1999-03-07"),
        (datetime(1999, 3, 7, 9, 5), pa.timestamp("ns"), "A | x | 1999-03-07 09:05:00"),
        ("Café".encode(), None, "A | x | Café"),
        ("red", pa.dictionary(pa.int8(), pa.string()), "A | x | red"),
        (b"\x89PNG\0", None, "A"),
        (float("nan"), None, "A"),
        (None, None, "A"),
    ],
)
def test_a_value_of_each_type(tmp_path, value, kind, right):
    assert facts(saved(tmp_path, pa.array([value], kind))) == [right]


@pytest.mark.parametrize(
    ("index", "right"), [([5], "Ulm | n | 1"), (["A"], "A | town | Ulm; A | n | 1")]
)
def test_the_index_of_a_frame(tmp_path, index, right):
    pandas.DataFrame({"town": ["Ulm"], "n": [1]}, index=index).to_parquet(
        tmp_path / "a", index=True
    )
    assert facts(tmp_path / "a") == [right]


def test_rows_of_triples(tmp_path):
    table = pa.Table.from_pylist([{"input": ["A | r | B"], "target": "A r B."}])
    parquet.write_table(table, tmp_path / "a")
    assert read(tmp_path / "a") == [{"triples": [["A", "r", "B"]], "texts": ["A r B."]}]


@pytest.mark.parametrize(
    ("column", "options"),
    [
        (["x" * 1000] * 600, {}),
        (["x" * 1000] * 600, {"row_group_size": 50}),
        (["x" * 1000] * 600, {"use_dictionary": False, "column_encoding": "DELTA_BYTE_ARRAY"}),
        ([[{"k": "x" * 1000}] * 600], {}),
        ([[0] * 600_000], {}),
    ],
)
def test_the_limit_counts_decoded_bytes(tmp_path, monkeypatch, column, options):
    path = saved(tmp_path, column, **options)
    monkeypatch.setenv("ONMT_GRAPH_MAX_DOCUMENT", "500000")
    with pytest.raises(InputError, match="a: decoded, the table has more than 500,000 bytes"):
        read(path)
    assert read(saved(tmp_path, ["x" * 1000] * 400, **options))
