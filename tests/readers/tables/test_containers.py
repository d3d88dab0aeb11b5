"""Tables in workbooks, Markdown, JSON and Parquet."""

import json
import zipfile
from datetime import date, datetime, time, timedelta

import pytest
from openpyxl import Workbook

from onmt_graph.errors import InputError
from onmt_graph.io.cell_formats import as_shown
from support.reading import read


@pytest.mark.parametrize(
    ("value", "format", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1909.0, "General", "1909"),
        (4006381333931, "General", "4006381333931"),
        (-3, "General", "-3"),
        (2.675, "0.00", "2.68"),
        (1.5, "0.0#", "1.5"),
        (7, "00000", "00007"),
        (0.256, "0.0%", "25.6%"),
        (1234.5, '#,##0.00 "km"', "1,234.50 km"),
        (12, "#,##0.00\\ [$€-407]", "12.00 €"),
        (-12.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "-$12.50"),
        (-12, "0;[Red]-0", "-12"),
        (2500000, '0.0,,"M"', "2.5M"),
        (12345, "0.00E+00", "1.23E+04"),
        (5551234, "000-0000", "5551234"),
        (True, "General", "TRUE"),
        (datetime(1909, 3, 7), "mm-dd-yy", "1909-03-07"),
        (date(1909, 3, 7), "[$-409]d\\ mmmm\\ yyyy;@", "7 March 1909"),
        (datetime(2020, 3, 7, 14, 5), "dd/mm/yyyy h:mm AM/PM", "07/03/2020 2:05 PM"),
        (time(0, 4, 9), "mm:ss", "04:09"),
        (timedelta(hours=26, minutes=3), "[h]:mm", "26:03"),
    ],
)
def test_a_cell_as_the_sheet_shows_it(value, format, shown):
    assert as_shown(value, format) == shown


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


def test_markdown_among_prose(tmp_path, caplog):
    first = "name | at\n--- | :-:\n[**A**](a.md) | `x\\|y` &amp; z\nProse.\n"
    content = f"# Notes\n\n{first}\n| name | n |\n|-|-|\n| B | 1 |\n"
    assert read(tmp_path / "a.md", content) == [{"triples": [["A", "at", "x|y & z"]]}]
    assert "passed over 1 table" in caplog.text
    assert read(tmp_path / "a.md", sheet="2") == [{"triples": [["B", "n", "1"]]}]
    with pytest.raises(InputError, match=r"a.md:3: the row has 3 cells"):
        read(tmp_path / "a.md", "| name | n |\n|-|-|\n| B | 1 | 2 |\n")


RECORD = {"name": "A", "size": {"width": 3}, "tags": ["x", "y"], "new": True, "none": None}
FACTS = [["A", "size width", "3"], ["A", "tags", "x"], ["A", "tags", "y"], ["A", "new", "true"]]


@pytest.mark.parametrize("layout", ["[%s]", "%s\n", '{"count": 1, "data": [%s]}'])
def test_json_records(tmp_path, layout):
    assert read(tmp_path / "a.json", layout % json.dumps(RECORD)) == [{"triples": FACTS}]


def test_parquet(tmp_path):
    import pyarrow
    from pyarrow import parquet

    with_triples = {"input": ["A | r | B"], "target": "A r B."}
    for record, graph in (
        (RECORD, {"triples": FACTS}),
        (with_triples, {"triples": [["A", "r", "B"]], "texts": ["A r B."]}),
    ):
        parquet.write_table(pyarrow.Table.from_pylist([record]), tmp_path / "a")
        assert read(tmp_path / "a") == [graph]


@pytest.mark.parametrize(
    ("content", "subjects"),
    [
        ("isbn,title,author\n978,Old Roads,Ada", ["Old Roads"]),
        (",river\nLinden,Ember", ["Linden"]),
        ("name,to,label,price\nBA1,Rome,economy,4", ["BA1"]),
        ("source,target,label,weight\nA,B,r,4", ["A"]),
        ("id,s,p,o\n1,A,r,B\n2,C,r,D\nid,s,p,o\n1,E,r,F\n1,E,q,G", ["A", "C", "E"]),
        ("code,town,built,bridge,text\n7,Ulm,1909,Elm,Elm is in Ulm.", ["Elm"]),
    ],
)
def test_what_a_row_is_about(tmp_path, content, subjects):
    assert [graph["triples"][0][0] for graph in read(tmp_path / "a.csv", content)] == subjects


def test_a_doubt_is_refused_or_spoken(tmp_path, caplog):
    with pytest.raises(InputError, match='about its "employee" or its "title"; give --columns'):
        read(tmp_path / "a.csv", "employee,title\nAda Quill,Engineer\nBo Lee,Clerk")
    assert len(read(tmp_path / "a.csv", "name,n\nA,1\nB,2\nTotal,3")) == 3
    assert 'a.csv:4: "Total" is read as a thing' in caplog.text
