import json

import pytest

from onmt_graph.cli import main
from onmt_graph.errors import InputError
from onmt_graph.io.text import read_lines, stating
from support import INPUTS


def test_a_file_wholly_in_windows_1252_is_read_and_the_encoding_named(caplog):
    lines = list(read_lines(INPUTS / "mishaps/excel-1252.csv"))
    assert lines[1:3] == ["Pont de l’Île;Besançon;2 €", "Puente Muñoz;Córdoba;£1"]
    assert "read as Windows-1252; --encoding names another" in caplog.text


@pytest.mark.parametrize("name", ["Müller", "Łódź", "Москва", "東京", "Anne’s", "Ávila"])
def test_a_bad_byte_in_utf_8_is_refused_with_its_line(tmp_path, name):
    (tmp_path / "a.csv").write_bytes(f"name,n\n{name},1\n".encode() + b"Caf\xe9,2\n")
    with pytest.raises(InputError, match=r"a.csv:3: byte 0xE9 is not text in UTF-8"):
        list(read_lines(tmp_path / "a.csv"))


@pytest.mark.parametrize(
    ("town", "saved", "given"),
    [
        ("Łódź", "cp1250", "windows-1250"),
        ("Москва", "cp1251", "cp1251"),
        ("東京", "cp932", "shift_jis"),
        ("Łódź", "utf-8", "cp1250"),
        ("Łódź", "utf-16", "cp1250"),
    ],
)
def test_the_flag_names_the_encoding(tmp_path, caplog, town, saved, given):
    (tmp_path / "a.csv").write_bytes(f"name;town\nA;{town}\n".encode(saved))
    arguments = [str(tmp_path / "a.csv"), "--encoding", given, "-o", str(tmp_path / "out")]
    assert main(["convert", *arguments]) == 0
    assert json.loads((tmp_path / "out").read_bytes()) == {"triples": [["A", "town", town]]}
    assert not caplog.text


def test_a_stated_encoding_holds_only_for_the_inputs(tmp_path):
    for name in ("input", "other"):
        (tmp_path / name).write_bytes(b"\xa3 5")
    with stating("cp1250", [tmp_path / "input"]):
        assert [*read_lines(tmp_path / "input"), *read_lines(tmp_path / "other")] == ["Ł 5", "£ 5"]


def test_an_unknown_encoding(capsys):
    assert main(["convert", str(INPUTS / "spreadsheet.csv"), "--encoding", "rot13"]) == 1
    assert "rot13 is no known encoding" in capsys.readouterr().err
