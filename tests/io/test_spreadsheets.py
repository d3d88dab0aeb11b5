"""The tables that `generate` writes, as a spreadsheet gets them."""

import csv
import io
from datetime import datetime
from itertools import repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook
from openpyxl.utils.escape import unescape

from onmt_graph.errors import InputError
from onmt_graph.io.spreadsheets import check_fit, csv_line, write_workbook
from onmt_graph.readers import read_as_table
from onmt_graph.readers.options import ReadOptions
from support.commands import error_of, succeeded
from support.serving import HOTELS

CELLS = ["+44 20 7946 0018", "-3 m", "-1.5e3", "=1+1", " =1+1", "\t@A1", "007", "a,\nb ", "", "é"]


def as_csv(path):
    table = read_as_table(path, None, ReadOptions())
    lines = map(csv_line, [table.header, *(cells for cells, _ in table.rows)])
    return list(csv.reader(io.StringIO("\n".join(lines))))


@settings(max_examples=30)
@given(st.lists(st.tuples(*[st.sampled_from(CELLS)] * 2), min_size=1, max_size=3))
def test_the_cells_of_a_csv_file_go_back_as_they_were(tmp_path_factory, pairs):
    rows = [["name", "id", "+/-", "note"]]
    rows += [[f"Inn {n}", str(n), *pair] for n, pair in enumerate(pairs)]
    with open(path := tmp_path_factory.mktemp("csv") / "t.csv", "w", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)
    assert as_csv(path) == rows


def test_the_cells_of_other_files_are_guarded(tmp_path):
    (tmp_path / "t.json").write_text('[{"name": "Inn", "=note": "=1+1", "level": -3}]')
    assert as_csv(tmp_path / "t.json") == [["name", "'=note", "level"], ["Inn", "'=1+1", "-3"]]


@settings(max_examples=30)
@given(
    st.lists(st.sampled_from([*CELLS, "#N/A", "_x0041_", "\a", "\uffff", "\r", "😀"]), min_size=1)
)
def test_any_text_is_a_text_cell(tmp_path_factory, parts):
    text = "".join(parts) or "x"
    write_workbook(path := tmp_path_factory.mktemp("xlsx") / "t.xlsx", [["text"], [text]])
    cell = load_workbook(path).active["A2"]
    assert (cell.data_type, unescape(cell.value)) == ("s", text)


def test_what_excel_cannot_hold_is_refused():
    check_fit("t", [["a" * 32_767] * 2])
    with pytest.raises(InputError, match="t: row 2: Excel holds at most 32,767 characters"):
        check_fit("t", [["a"], ["😀" * 16_384]])
    with pytest.raises(InputError, match="16,384 columns"):
        check_fit("t", [[""] * 16_385])
    with pytest.raises(InputError, match="row 1048577: Excel holds at most 1,048,576 rows"):
        check_fit("t", repeat([]))


def test_a_workbook_comes_back_with_its_types_and_the_texts(project):
    book = Workbook()
    book.active.append(["name", "city", "code", "rooms", "opened", "share"])
    book.active.append(row := ["=Inn", "Łęczna", "12", 12, datetime(1909, 3, 7), 0.125])
    book.active["A2"].data_type = "s"
    book.active["E2"].number_format, book.active["F2"].number_format = "d mmm yyyy", "0.0%"
    book.save(project.folder / "in.xlsx")
    command = "onmt_graph", "generate", "in.xlsx", "-m", HOTELS
    succeeded(project.run(*command, "-o", "out.xlsx"))

    header, (*own, text) = load_workbook(project.folder / "out.xlsx").active.rows
    assert header[-1].value == "text"
    assert [cell.value for cell in own] == row
    assert [cell.number_format for cell in own[4:]] == ["d mmm yyyy", "0.0%"]
    assert (own[0].data_type, text.data_type) == ("s", "s")
    assert "=Inn" in text.value
    assert error_of(project.run(*command, "--format", "xlsx")) == "--format xlsx needs -o FILE"
