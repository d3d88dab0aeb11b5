"""What holds for every reader."""

import gzip
import os
import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.readers import FORMATS, read_graphs
from onmt_graph.readers.formats import FileFormat
from support.reading import SAMPLES, read

SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without BOM": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "blank line at the end": lambda text: f"{text}\n".encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_however_a_file_is_saved_it_reads_the_same(tmp_path, name):
    expected = read(tmp_path / name, SAMPLES[name])
    for way, save in SAVED.items():
        assert read(tmp_path / name, save(SAMPLES[name]))[: len(expected)] == expected, way


@pytest.mark.parametrize("name", SAMPLES)
def test_a_pipe_is_told_by_its_content_alone(tmp_path, name):
    outlet, inlet = os.pipe()
    os.write(inlet, gzip.compress(SAMPLES[name].encode()))
    os.close(inlet)
    (tmp_path / "pipe").symlink_to(f"/dev/fd/{outlet}")
    assert read(tmp_path / "pipe") == read(tmp_path / name, SAMPLES[name])
    os.close(outlet)


@pytest.mark.parametrize("name", SAMPLES)
def test_what_convert_writes_reads_back_as_the_same_graphs(tmp_path, name):
    (tmp_path / name).write_text(SAMPLES[name], encoding="utf-8")
    graphs = list(read_graphs(tmp_path / name))
    (tmp_path / "out.jsonl").write_text("".join(f"{g.to_json()}\n" for g in graphs), "utf-8")
    assert list(read_graphs(tmp_path / "out.jsonl")) == graphs
    assert all(graph.place.startswith(str(tmp_path / name)) for graph in graphs)


PIECES = [b"", b"\n", b"\r", b"\t", b" ", b"\0", b"\xff", b"\\ud800", b"null", b"9" * 5000]
PIECES += [bytes([byte]) for byte in b"\"'\\,;|:.#@^<>()[]{}/-0"]
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(PIECES)), min_size=1, max_size=3
)


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=int(os.environ.get("MUTATIONS", 50)))
@given(edits=EDITS)
def test_a_mutated_file_gives_graphs_or_a_message(tmp_path_factory, name, edits):
    content, path = SAMPLES[name].encode(), tmp_path_factory.getbasetemp() / name
    for where, removed, added in edits:
        start = int(where * len(content))
        content = content[:start] + added + content[start + removed :]
    path.write_bytes(content)
    try:
        outcome = b"\n".join(graph.to_json().encode() for graph in read_graphs(path)).decode()
    except InputError as error:
        outcome = str(error)
    assert re.match(rf"\{{|{re.escape(str(path))}(:[0-9]+)?: ", outcome)


def test_a_new_format_needs_one_registration(tmp_path, monkeypatch):
    def read_arrows(path, options):
        return iter([Graph.from_triples([path.read_text().split("->")])])

    arrows = FileFormat("arrows", read_arrows, lambda start: "->" in start.text)
    monkeypatch.setitem(FORMATS, arrows.name, arrows)
    assert read(tmp_path / "a.txt", "a->r->b") == [{"triples": [["a", "r", "b"]]}]
