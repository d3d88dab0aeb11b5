"""Tables in Markdown, JSON and Parquet."""

import pytest

from onmt_graph.errors import InputError
from support.reading import read


def test_markdown_among_prose(tmp_path, caplog):
    first = "name | at\n--- | :-:\n[**A**](a.md) | `x\\|y` &amp; z\nProse.\n"
    content = f"# Notes\n\n{first}\n| name | n |\n|-|-|\n| B | 1 |\n"
    assert read(tmp_path / "a.md", content) == [{"triples": [["A", "at", "x|y & z"]]}]
    assert "passed over 1 table" in caplog.text
    assert read(tmp_path / "a.md", sheet="2") == [{"triples": [["B", "n", "1"]]}]
    with pytest.raises(InputError, match=r"a.md:3: the row has 3 cells"):
        read(tmp_path / "a.md", "| name | n |\n|-|-|\n| B | 1 | 2 |\n")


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
    assert len(read(tmp_path / "a.csv", "name,n\nA,1\nB,2\nTotal,9")) == 3
    assert 'a.csv:4: "Total" is read as a thing' in caplog.text


@pytest.mark.parametrize("content", ["name|town|n\nA|Ashby|1\n", "A | town | Ashby\nA | n | 1\n"])
def test_bars_part_the_columns_of_a_csv_file_unless_they_have_spaces(tmp_path, content):
    [graph] = read(tmp_path / "a.csv", content)
    assert graph["triples"] == [["A", "town", "Ashby"], ["A", "n", "1"]]
