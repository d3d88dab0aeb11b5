import gzip

import pytest

from onmt_graph.errors import InputError
from onmt_graph.io.files import write_lines, writing
from onmt_graph.io.locks import claim
from onmt_graph.io.text import read_lines


@pytest.mark.parametrize("name", ["out.txt", "new/folder/out.txt.gz"])
def test_lines_come_back(tmp_path, name):
    write_lines(tmp_path / name, ["é", "", "b"])
    assert list(read_lines(tmp_path / name)) == ["é", "", "b"]


@pytest.mark.parametrize(
    ("content", "lines"),
    [(b"a\rb\r", ["a", "b"]), (b"a\rb\r\nc", ["a\rb", "c"]), (b"a", ["a"]), (b"", [])],
)
def test_line_endings(tmp_path, content, lines):
    (tmp_path / "a.txt").write_bytes(content)
    assert list(read_lines(tmp_path / "a.txt")) == lines


def test_a_failure_leaves_the_old_file_and_nothing_else(tmp_path):
    def lines():
        yield "new"
        raise KeyboardInterrupt

    (tmp_path / "out.txt").write_text("old\n")
    with pytest.raises(KeyboardInterrupt):
        write_lines(tmp_path / "out.txt", lines())
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old\n"]


def test_two_writers_each_publish_a_whole_file_and_leave_nothing_else(tmp_path):
    out = tmp_path / "out.txt"
    with writing(out) as first:
        first.write(b"first, ")
        write_lines(out, ["second"])
        assert out.read_text() == "second\n"
        first.write(b"and whole")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["first, and whole"]


def test_a_claim_lies_beside_its_place_until_it_ends(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "new/out")
    with claim(tmp_path / "new/out"):
        assert [path.name for path in (tmp_path / "new").iterdir()] == [".out.lock"]
        assert claim(tmp_path / "link") is None
    assert claim(tmp_path / "link")
    assert list((tmp_path / "new").iterdir()) == []


def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_lines(tmp_path / "link", ["a"])
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "real").read_text() == "a\n"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", b"a\n" * 2**21 + b"caf\xe9\n", r"a.txt:2097153: byte 0xE9 is not text"),
        ("a.txt", b"PK\x03\x04\x00", r"a.txt:1: byte 0x00 is not text"),
        ("a.gz", gzip.compress(b"a\n" * 100)[:-10], r"a.gz: cannot read it"),
        ("a.gz", b"not packed", r"a.gz: cannot read it"),
        ("a.txt", None, r"a.txt: cannot read it: No such file"),
    ],
    ids=["late", "binary", "cut", "not gzip", "missing"],
)
def test_unreadable_files(tmp_path, name, content, message):
    if content:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        list(read_lines(tmp_path / name))
