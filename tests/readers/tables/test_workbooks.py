import zipfile

import pytest
from openpyxl import Workbook

from onmt_graph.errors import InputError
from support import INPUTS
from support.reading import read

MISHAPS = INPUTS / "mishaps"


@pytest.fixture
def book(tmp_path):
    """A title above a table that starts in column B, with a merged cell; and a second sheet."""
    book = Workbook()
    sheet = book.active
    sheet["B1"], sheet.title = "Our bridges", "Bridges"
    for row in ([], ["name", "town", "length"], ["A", "Ulm", 85.5], ["B", None, 7]):
        sheet.append([None, *row])
    sheet.merge_cells("C4:C5")
    sheet["D4"].number_format, sheet["D1000000"].number_format = '0.00 "m"', "0"
    other = book.create_sheet("Rivers")
    other.append(["name", "sea"])
    other.append(["Ember", "North"])

    def saved(**options):
        book.save(tmp_path / "a.xlsx")
        return [graph["triples"] for graph in read(tmp_path / "a.xlsx", **options)]

    book.saved = saved
    return book


def test_a_workbook(book, caplog):
    assert book.saved() == [
        [["A", "town", "Ulm"], ["A", "length", "85.50 m"]],
        [["B", "town", "Ulm"], ["B", "length", "7"]],
    ]
    assert "read the sheet Bridges, and passed over Rivers" in caplog.text
    assert book.saved(sheet="rivers") == book.saved(sheet="2") == [[["Ember", "sea", "North"]]]
    assert book.saved(sheet="2", format="wide", columns={"subject": "sea"})[0][0][0] == "North"
    with pytest.raises(InputError, match="has no sheet River; did you mean Rivers"):
        book.saved(sheet="River")


@pytest.mark.parametrize(
    ("value", "message"),
    [("=1+1", "cell D5 has a formula but no value"), ("#N/A", "row 5: cell D5 holds the error")],
)
def test_a_cell_without_a_value(book, value, message):
    book.active["D5"] = value
    with pytest.raises(InputError, match=message):
        book.saved()


def test_a_workbook_that_unpacks_too_far_or_is_none(tmp_path, monkeypatch):
    monkeypatch.setenv("ONMT_GRAPH_MAX_DOCUMENT", "100000")
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 200000)
    with pytest.raises(InputError, match="unpacked, the workbook has more than 100,000 bytes"):
        read(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match=r"save it as \.xlsx or CSV"):
        read(tmp_path / "a.xls", b"\xd0\xcf\x11\xe0")


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("hidden", "Ember|1909|Tarn|1874"),
        ("rounded", "85.49|0.4"),
        ("sections", "120.00 DR|down 3|unchanged|no|950|-€7.50"),
        ("dates", "2019-03-07|2019-03-07|95:20|200|01:23.45"),
    ],
)
def test_the_values_that_a_sheet_shows(name, values):
    graphs = read(MISHAPS / f"{name}.xlsx")
    assert "|".join(value for graph in graphs for _, _, value in graph["triples"]) == values


def test_what_is_hidden_is_not_even_checked(book, caplog):
    sheet = book.active
    sheet["D4"], sheet["D5"], sheet["E4"] = "=1+1", "#N/A", "draft"
    sheet.row_dimensions[4].hidden = sheet.column_dimensions["D"].hidden = True
    assert book.saved() == [[["B", "town", "Ulm"]]]
    assert "passed over 1 hidden row and 1 hidden column" in caplog.text


def test_a_cover_sheet_is_passed_over(book):
    expected = book.saved()
    book.create_sheet("Cover", 0).append(["Exported on", "2020-03-07"])
    assert book.saved() == expected


def test_a_formula_that_gives_zero_is_read_only_if_it_was_calculated(tmp_path):
    with pytest.raises(InputError, match="cell D2 has a formula but no value"):
        read(MISHAPS / "uncalculated.xlsx")

    def length_after(old, new):
        with (
            zipfile.ZipFile(MISHAPS / "uncalculated.xlsx") as source,
            zipfile.ZipFile(tmp_path / "a.xlsx", "w") as copy,
        ):
            for part in source.namelist():
                copy.writestr(part, source.read(part).replace(old, new))
        return read(tmp_path / "a.xlsx")[0]["triples"][-1][2]

    assert length_after(b' fullCalcOnLoad="1"', b"") == "0"
    assert length_after(b"<v>0</v>", b"<v>0.666666666666667</v>") == "0.6666666667"
