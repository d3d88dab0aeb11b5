import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.errors import InputError
from onmt_graph.jobs.journal import Journal, open_journal
from onmt_graph.writers.result import Hypothesis

CHUNKS = [range(0, 2), range(2, 4), range(4, 6)]
RESULTS = [[Hypothesis(text=f"Café {n}\nis open.", score=-n / 3)] for n in range(6)]


def filled(content=b""):
    """Adds the chunks that are lacking, as a job does."""
    journal = Journal(file := io.BytesIO(content), len(RESULTS))
    lacking = [chunk for chunk in CHUNKS if not journal.has(chunk, "digest")]
    for chunk in lacking:
        journal.add(chunk, "digest", RESULTS[chunk.start : chunk.stop])
    assert [journal.read(graph) for graph in range(len(RESULTS))] == RESULTS
    return file.getvalue(), lacking


WHOLE, _ = filled()


@given(st.integers(0, len(WHOLE) - 1), st.binary(max_size=3), st.booleans())
def test_damaged_chunks_are_written_anew_and_then_kept(place, noise, is_cut):
    damaged = WHOLE[:place] if is_cut else WHOLE[:place] + noise + WHOLE[place + 1 :]
    mended, lacking = filled(damaged)
    assert len(lacking) <= (3 - WHOLE[:place].count(b"\n") // 2 if is_cut else 2)
    assert filled(mended) == (mended, [])


def test_a_file_of_the_users_is_left_alone(tmp_path):
    (tmp_path / "books.journal").write_text("2024-01-01 rent\n")
    with pytest.raises(InputError, match="is no journal"), open_journal(tmp_path / "books", 1):
        pass
    assert (tmp_path / "books.journal").read_text() == "2024-01-01 rent\n"
