import tracemalloc
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from onmt_graph.io.spool import Spool, has_repeats, sorted_on_disk
from onmt_graph.readers import read_graphs

SIZES = st.sampled_from([0, 1, 255, 256, 257, 512, 700])


@settings(max_examples=40)
@given(SIZES, st.data())
def test_a_spool_reads_as_the_list_does(size, data):
    items = [(number, str(number)) for number in range(size)]
    spool, part = Spool(items), data.draw(st.slices(size))
    assert (len(spool), list(spool[part])) == (size, items[part])
    assert list(zip(spool, reversed(spool), strict=True)) == list(
        zip(items, items[::-1], strict=True)
    )
    with pytest.raises(IndexError):
        spool[size]


@settings(max_examples=20)
@given(SIZES, st.integers(1, 1000))
def test_sorting_and_repeats(size, kinds):
    random = Random(kinds)
    items = [(random.randrange(kinds), random.random()) for _ in range(size)]
    assert list(sorted_on_disk(items, lambda x: x[0])) == sorted(items, key=lambda x: x[0])
    assert has_repeats(key for key, _ in items) == (len(dict(items)) < size)


@pytest.mark.parametrize("header", ["name,town,river", "subject,predicate,object"])
def test_ten_times_the_rows_of_a_table_take_no_more_memory(tmp_path, header):
    def most_bytes(rows):
        lines = (f"Bridge {n % (rows // 2)},town {n % 3},Ember {n}\n" for n in range(rows))
        (path := tmp_path / "rows.csv").write_text(f"{header}\n{''.join(lines)}")
        tracemalloc.start()
        graphs = read_graphs(path)
        next(graphs)
        held = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return held

    most_bytes(10)  # imports
    assert most_bytes(6000) < 2 * most_bytes(600)
