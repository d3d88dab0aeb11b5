import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.errors import InputError
from onmt_graph.readers.references import read_paired
from onmt_graph.readers.tables.columns import parse_choices
from onmt_graph.strings import composed
from support import INPUTS
from support.reading import read

ONE = [{"triples": [["A", "r", "B"]]}]


@pytest.fixture
def table(tmp_path):
    def table(content, columns="", format=None):
        choices = parse_choices(columns) if columns else {}
        return read(tmp_path / "t.csv", content, format, columns=choices)

    return table


def test_a_spreadsheet_as_excel_saves_it(caplog):
    assert read(INPUTS / "spreadsheet.csv") == [
        {
            "id": "1",
            "triples": [["Café Lumière", "postcode", "007"], ["Café Lumière", "region", "NA"]],
            "texts": ["Café Lumière has postcode 007; it is in NA."],
        },
        {
            "id": "2",
            "triples": [["Kettle", "version", "1.10"]],
            "texts": ["The kettle is at version 1.10."],
        },
    ]
    assert "above the table: line 1" in caplog.text


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ("Head\tRelation\tTail\nA\tr\tB", ""),
        ("source,target,label\nA,B,r", ""),
        ("entity; attribute; value\n A ; r ; B ;", ""),
        ("sep=;\ns;p;o\nA;r;B", ""),
        ("Facts, March, final, v2,,\n,,,\nsubject,predicate,object\nA,r,B", ""),
        ("subject,predicate,object\nA,r,B\nsubject,predicate,object\nA,r,B", ""),
        ("A,r,B", "subject,predicate,object"),
        ("B,A,r", "object=1,subject=2,predicate=3"),
        ("Wer;Was;Wert\nA;r;B", "subject=wer,predicate=Was,object=Wert"),
        ("subject,predicate,thing\nA,r,B", "object=thing"),
        (",name,r\n0,A,B", ""),
        ("```csv\nname,r\nA,B\n```", ""),
    ],
)
def test_ways_to_write_one_triple(table, content, columns):
    assert table(content, columns) == ONE


def test_rows_are_grouped_by_id_and_nothing_is_lost(table):
    content = (
        "id,s,p,o,text 1,text 2,by\n1,A,r,B,One.,Uno.,x\n2,C,r,D,,,\n1,A,q,E,One.,,y\n,,,,Eins.,,"
    )
    assert table(content) == [
        {
            "id": "1",
            "triples": [["A", "r", "B"], ["A", "q", "E"]],
            "texts": ["One.", "Uno.", "Eins."],
            "meta": {"by": ["x", "y"]},
        },
        {"id": "2", "triples": [["C", "r", "D"]]},
    ]


@pytest.mark.parametrize(
    ("content", "sizes"),
    [("s,p,o\nA,r,1\nB,r,2\nA,r,3", [2, 1]), ("s,p,o,text\nA,r,1,x\nB,r,2,\nA,r,3,y", [2, 1])],
    ids=["by subject", "by text"],
)
def test_without_ids(table, content, sizes):
    assert [len(graph["triples"]) for graph in table(content)] == sizes


def test_a_wide_table(table, caplog):
    content = "Product,Price (EUR),in stock,Description\nKettle,1.10,NA,A kettle.\nCup,,,\n"
    assert table(content, format="wide") == [
        {
            "triples": [["Kettle", "Price (EUR)", "1.10"], ["Kettle", "in stock", "NA"]],
            "texts": ["A kettle."],
        },
        {"nodes": ["Cup"], "edges": []},
    ]
    assert 'a thing named by "Product"' in caplog.text


def test_a_tsv_without_quoting_keeps_its_quotation_marks(table):
    assert table('s\tp\to\n"Big" Al\tr\t5"')[0]["triples"] == [['"Big" Al', "r", '5"']]


@pytest.mark.parametrize(
    ("content", "columns", "message"),
    [
        ("Ada,birthPlace,Ashby\nBo,birthPlace,Ely", "", "t.csv:1: the header names neither"),
        ("1,Ada,r,Ashby,x\n2,Bo,r,Ely,y", "", "t.csv:1: this looks like data"),
        ("subject,predicat,object\nA,r,B", "", "t.csv:1: no column is called predicate"),
        ("s,p,o\nA,r,Marlow, Ohio", "", "t.csv:2: the row has 4 cells"),
        ("id,subject,p,o\n1,A,r,B\n\n1,,r,C", "", "t.csv:4: the row has no subject"),
        ("id,s,p,o\n,A,r,B", "", "t.csv:2: the first row has no id"),
        ('s,p,o\nA,r,B\nA,r,"C\nA,r,D', "", "t.csv:3: a quotation mark"),
        ("s,p,o\n", "", "t.csv: holds no graphs"),
        ("Name,Age\nA,1", "subject=Nmae", "no column Nmae; did you mean Name?"),
        ("s,p,o\nA,r,B", "verb=p", "--columns has no role verb"),
    ],
)
def test_what_is_ambiguous_or_broken_is_named(table, content, columns, message):
    with pytest.raises(InputError, match=message):
        table(content, columns)


CELL = st.text(
    st.characters(codec="utf-8", exclude_characters="\0\r\ufeff"), min_size=1, max_size=5
)
CELL = (CELL | st.sampled_from(['"', "007", "NA", "a,b;c", "x\ny"])).map(lambda c: f"<{c}>")


@given(st.lists(st.tuples(CELL, CELL, CELL), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_any_values_arrive_as_typed(tmp_path_factory, triples, delimiter):
    rows = [("id", "subject", "predicate", "object"), *((n, *t) for n, t in enumerate(triples))]
    csv.writer(content := io.StringIO(), delimiter=delimiter).writerows(rows)
    graphs = read(tmp_path_factory.getbasetemp() / "any.csv", content.getvalue())
    assert [g["triples"] for g in graphs] == [[list(map(composed, t))] for t in triples]


def test_triple_lines(tmp_path):
    content = "My facts\nA | r | B | C\nA|q|007\nOne.\ntext: a | b | c\nD | r | E\n\nF | r | G\n"
    assert read(tmp_path / "t.txt", content) == [
        {"triples": [["A", "r", "B | C"], ["A", "q", "007"]], "texts": ["One.", "a | b | c"]},
        {"triples": [["D", "r", "E"]]},
        {"triples": [["F", "r", "G"]]},
    ]
    with pytest.raises(InputError, match=r't.txt:2: "A \| r" is not'):
        read(tmp_path / "t.txt", "A | r | B\nA | r\n")


@pytest.mark.parametrize(
    "first", ["name[A\xa0B],\xa0food[x]", "<b>name[A B], food[x]</b>", "name[A\nB], food[x]"]
)
def test_attribute_lists_as_they_are_pasted(tmp_path, first):
    content = f'```csv\nmr,ref\n"{first}",One.\n"name[C], food[y]",Two.\n```'
    assert read(tmp_path / "a.csv", content) == [
        {"triples": [["A B", "food", "x"]], "texts": ["One."]},
        {"triples": [["C", "food", "y"]], "texts": ["Two."]},
    ]


def test_references_as_an_editor_leaves_them(tmp_path):
    (tmp_path / "a.csv").write_text("name,n\nA,1\nB,2\n")
    (tmp_path / "refs.txt").write_text("Cafe\u0301. \nTwo.\n\n  \n", encoding="utf-8")
    graphs = read_paired(tmp_path / "a.csv", tmp_path / "refs.txt")
    assert [graph.texts for graph in graphs] == [("Café.",), ("Two.",)]
