"""JSON, XML and Parquet as other programs export them."""

import pytest

from support import INPUTS
from support.reading import facts, read

RIGHT = {
    "exports/one-line.json": [
        "Alder Mill | town | Brayford; Alder Mill | built | 1821",
        "Cope's Mill | town | Denholt; Cope's Mill | built | 1790",
    ],
    "exports/pandas-columns.json": [
        "Lake Orrin | county | Harnshire; Lake Orrin | depth | 41",
        "Lake Tessel | county | Welland; Lake Tessel | depth | 17",
    ],
    "exports/pandas-index.json": [
        "Fenn Tower | town | Askwith; Fenn Tower | floors | 12",
        "Gable House | town | Norbeck; Gable House | floors | 7",
    ],
    "exports/pandas-split.json": [
        "Biscuit | breed | beagle; Biscuit | age | 4",
        "Juno | breed | collie; Juno | age | 9",
    ],
    "exports/pandas-table.json": [
        "Elm Cross | line | Harbour Line; Elm Cross | platforms | 4",
        "Wick Road | line | Valley Line; Wick Road | platforms | 2",
    ],
    "exports/column-lists.json": [
        "Elder Farm | crop | barley; Elder Farm | acres | 120",
        "Brook Farm | crop | hops; Brook Farm | acres | 45",
    ],
    "exports/airtable.json": [
        "Moss Garden | Town | Eskby; Moss Garden | Plots | 24",
        "Kiln Yard | Town | Farrow; Kiln Yard | Plots | 9",
    ],
    "exports/mongo.jsonl": [
        "Reed Library | opened | 1974-05-06; Reed Library | books | 18200",
        "Quay Library | opened | 1988-11-21; Quay Library | books | 9400",
    ],
    "exports/paired-items.json": [
        "Harbour Cafe | town | Eskby; Harbour Cafe | menu | fish soup; fish soup | price | 7; "
        "Harbour Cafe | menu | plum tart; plum tart | price | 4",
        "Mill Tearoom | town | Farrow; Mill Tearoom | menu | scone; scone | price | 3",
    ],
    "exports/places.geojson": ["Mill Pond | town | Eskby", "Long Mere | town | Farrow"],
    "exports/neo4j.jsonl": ["Ida Marsh | born | 1961; Ida Marsh | WORKS_FOR | Tarn Optics"],
    "exports/network.graphml": ["Nell Garrow | member of | Brayford Choir"],
    "exports/network.gexf": ["Pike | eats | Roach"],
    "exports/comment-first.xml": ["Skerry Light | built | 1868"],
    "exports/totto.jsonl": ["Cora Lindell | Year | 2003; Cora Lindell | Film | The Long Field"],
    "mishaps/julian.json": ["Ada Quill | date of birth | 1642-12-25"],
    "mishaps/julian.ttl": ["Ada Quill | date of birth | 1642-12-25"],
    "mishaps/float32.parquet": ["Linden Bridge | toll | 19.99"],
    "mishaps/raw.parquet": [
        "Linden Bridge | opened | 1999-03-07; Linden Bridge | town | Ashby; "
        "Linden Bridge | size width | 3; Linden Bridge | slope | 0"
    ],
    "mishaps/raw.srj": [
        "Linden Bridge | opened | 1909-03-07; Linden Bridge | place | 52.75°N 1.47°W"
    ],
}


@pytest.mark.parametrize("name", RIGHT)
def test_the_facts_with_and_without_a_suffix(name, tmp_path):
    assert facts(INPUTS / name) == RIGHT[name]
    assert facts(tmp_path / "export", (INPUTS / name).read_bytes()) == RIGHT[name]


def test_ids_and_texts():
    assert read(INPUTS / "exports/airtable.json")[0]["id"] == "recA1b2C3d4E5f6G7"
    [graph] = read(INPUTS / "exports/totto.jsonl")
    assert graph["texts"] == ["In 2003 Cora Lindell was in The Long Field."]


def test_a_totto_cell_is_found_under_its_headers_whatever_spans_shift_it(tmp_path):
    def cell(value, is_header=False, columns=1, rows=1):
        return {"value": value, "is_header": is_header, "column_span": columns, "row_span": rows}

    table = [
        [cell("Club", True, rows=2), cell("League", True, columns=2)],
        [cell("Games", True), cell("Goals", True)],
        [cell("At home", True, columns=3)],
        [cell("Eskby", True, rows=2), cell("30"), cell("4")],
        [cell("28"), cell("9")],
    ]
    example = {"table": table, "table_page_title": "Bo", "highlighted_cells": [[3, 0], [4, 1]]}
    assert facts(tmp_path / "a.jsonl", example) == ["Bo | Club | Eskby; Bo | League Goals | 9"]


@pytest.mark.parametrize(
    ("content", "right"),
    [
        (
            "?s\t?p\t?o\n<http://x.org/Mill>\t<http://x.org/address>\t_:b0\n"
            '_:b0\t<http://x.org/town>\t"Eskby"\n<http://x.org/Mill>\t<http://x.org/owner>\t_:b1\n',
            ["Mill | address | address", "address | town | Eskby"],
        ),
        (
            "item,itemLabel,by,byLabel,at\nhttp://x.org/Q1,Mill,http://x.org/.well-known/genid/ab,"
            "http://x.org/.well-known/genid/ab,POINT(2 -3.5)\n",
            ["Mill | at | 3.5°S 2°E"],
        ),
        (
            '<!-- a > b --><sparql xmlns="http://www.w3.org/2005/sparql-results#"><head>'
            '<variable name="x"/><variable name="by"/><variable name="on"/></head><results><result>'
            '<binding name="x"><uri>http://x.org/Mill</uri></binding>'
            '<binding name="by"><bnode>r1</bnode></binding>'
            '<binding name="on"><literal>1909-03-07T00:00:00</literal></binding>'
            "</result></results></sparql>",
            ["Mill | on | 1909-03-07"],
        ),
    ],
)
def test_no_term_of_a_query_result_is_a_bare_id(tmp_path, content, right):
    assert facts(tmp_path / "results", content) == right
