"""Wherever a JSON file keeps its records, they give the same graphs."""

import json

import pandas
import pytest

from onmt_graph.errors import InputError
from support.reading import facts, read

A, B = {"name": "A", "town": "Ulm", "n": 1}, {"name": "B", "town": "Ely", "n": 2}
RIGHT = ["A | town | Ulm; A | n | 1", "B | town | Ely; B | n | 2"]
OUTLINE = {"type": "LineString", "coordinates": [[1, 2], [3, 4]]}


@pytest.mark.parametrize("orient", ["records", "columns", "index", "split", "table"])
@pytest.mark.parametrize("index", ["numbers", "gaps", "labels", "names"])
def test_each_orient_of_pandas(tmp_path, orient, index):
    labels = {"gaps": [3, 17], "labels": ["north.1", "south.2"]}.get(index)
    frame = pandas.DataFrame([A, B], index=labels)
    frame = frame.set_index("name") if index == "names" and orient != "records" else frame
    assert facts(tmp_path / "a.json", frame.to_json(orient=orient)) == RIGHT


@pytest.mark.parametrize(
    "content",
    [
        f"{json.dumps(A)}{json.dumps(B)}",
        {"count": 2, "next": "https://x.org/2", "results": [A, B]},
        {"entries": [A, B]},
        {"data": {"towns": {"nodes": [A, B]}}},
        {"data": {"towns": {"edges": [{"node": A}, {"node": B}]}}},
        {"took": 3, "hits": {"hits": [{"_id": "1", "_source": A}, {"_id": "2", "_source": B}]}},
        {"data": [A, B], "included": [{"name": "C"}]},
        [{"data": [A, B]}],
        {"data": [{"type": "t", "id": "1", "attributes": x, "relationships": {}} for x in (A, B)]},
        [{"page": 1, "next": "2", "results": [A]}, {"page": 2, "results": [B]}],
        {"meta": {"count": 2}, "data": {"r1": A, "r2": B}},
        {"name": ["A", "B"], "town": [["Ulm"], ["Ely"]], "n": [1, 2]},
        {"columns": [*A], "index": [0.0, 1.0], "data": [[*A.values()], [*B.values()]]},
        [{"model": "shop.town", "pk": 1, "fields": A}, {"model": "x", "pk": 2, "fields": B}],
        {"range": "Sheet1!A1:C3", "values": [[*A], [*A.values()], [*B.values()]]},
        {"columns": [*A], "data": [[*A.values()], [*B.values()]]},
        {"data": {"r1": A, "r2": B}},
        {"A": {"town": "Ulm", "n": 1}, "B": {"town": "Ely", "n": 2}},
        {
            "type": "FeatureCollection",
            "name": "towns",
            "features": [{"type": "Feature", "properties": x, "geometry": OUTLINE} for x in (A, B)],
        },
        [A | {"route": OUTLINE, "__v": 0}, B | {"n": {"$numberLong": "2"}}],
    ],
)
def test_the_same_records(tmp_path, content):
    assert facts(tmp_path / "a.json", content) == RIGHT


@pytest.mark.parametrize(
    ("content", "right"),
    [
        ({"name": "A", "staff": [{"name": "Bo"}]}, "A | staff | Bo"),
        ([{"firm": "A", "staff": [{"name": "Bo"}]}], "A | staff | Bo"),
        ({"town": "A", "days": [{"day": "Monday"}]}, "A | days | Monday"),
        (
            {"cod": "200", "list": [{"day": "Mon"}], "city": {"name": "A"}},
            "A | cod | 200; A | list | Mon",
        ),
        ({"sku": "A", "attributes": {"colour": "red"}}, "A | attributes colour | red"),
        ({"station": "A", "line": "B", "platforms": 4}, "A | line | B; A | platforms | 4"),
        ({"name": "A", "nodes": 3, "entries": 2}, "A | nodes | 3; A | entries | 2"),
        ({"name": "A", "edges": ["round"]}, "A | edges | round"),
        ({"title": "A", "entities": ["x"], "n": 1}, "A | entities | x; A | n | 1"),
        ({"name": "A", "at": {"type": "Point", "coordinates": [-1, 2]}}, "A | at | 2°N 1°W"),
        ({"name": "A", "on": {"$date": {"$numberLong": "-86400000"}}}, "A | on | 1969-12-31"),
        ({"winner": {"2019": "A"}, "goals": {"2019": 3}}, "2019 | winner | A; 2019 | goals | 3"),
    ],
)
def test_one_record(tmp_path, content, right):
    assert facts(tmp_path / "a.json", content) == [right]


def test_a_primary_key_is_the_thing_unless_it_numbers_the_rows(tmp_path):
    rows = [{"index": 0, "line": "Blue", "stop": "Elm"}]
    for key, right in (("stop", "Elm | line | Blue"), ("index", "Blue | stop | Elm")):
        table = {"schema": {"primaryKey": [key]}, "data": rows}
        assert facts(tmp_path / "a.json", table) == [right]


def test_a_quotation_mark_is_no_ditto_mark(tmp_path):
    records = [{"name": "A", "unit": "cm"}, {"name": "B", "unit": '"'}]
    assert facts(tmp_path / "a.json", records) == ["A | unit | cm", 'B | unit | "']


def test_one_of_several_lists(tmp_path):
    with pytest.raises(InputError, match="choose one with --sheet: old, new"):
        read(tmp_path / "a.json", json.dumps({"old": [A], "new": [B]}))
    assert facts(tmp_path / "a.json", sheet="new") == RIGHT[1:]


def test_what_stands_beside_the_records_is_named(tmp_path, caplog):
    assert (
        facts(tmp_path / "a.json", {"county": "Kent", "year": 1, "total": 2, "towns": [A, B]})
        == RIGHT
    )
    assert caplog.text.endswith('left out "county", "year"\n')


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"name": ["A", "B"], "town": ["Ulm"]}, "a.json: its columns differ in length: 1 to 2"),
        ({"a": {"x": "1", "y": "2"}, "b": {"x": "3", "y": "4"}}, 'a record could be "a" or "x"'),
        ({"data": [["A", "Ulm"], ["B", "Ely"]]}, "its rows have no header"),
        ('// mills\n[{"name": "A"}]', "a.json:1: not valid JSON: a comment is not allowed"),
        ('[{"name": "A",\n}]', "a.json:.: not valid JSON: .*comma"),
        ({"columns": ["name"], "data": [["A", 1]]}, "row 1 has 2 values, not 1"),
        ([A, {"town": "Ely"}], "a.json:1: record 2: the row has no name"),
    ],
)
def test_a_doubt_or_a_fault_is_named(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        facts(tmp_path / "a.json", content)
