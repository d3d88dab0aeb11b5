"""Nested objects and lists in a record."""

import json

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.api import as_graph
from onmt_graph.graph import Number, fact_lines, triples_of
from onmt_graph.readers import read_graphs
from support.reading import facts, read

MENU = [{"dish": "soup", "price": 7, "note": "hot"}, {"dish": "tart", "price": 4}]
CAFE = {"name": "A", "town": "Ulm", "menu": MENU}


def test_objects_are_columns_and_each_value_of_a_list_is_a_fact(tmp_path):
    record = {"name": "A", "size": {"width": 3}, "tags": ["x", [1, 2]], "new": True, "no": None}
    right = "A | size width | 3; A | tags | x; A | tags | 1, 2; A | new | true"
    assert facts(tmp_path / "a.json", [record]) == [right]


@pytest.mark.parametrize(
    ("items", "right"),
    [
        ([{"kind": "tea", "title": "Assam"}], "A | k | Assam; Assam | kind | tea"),
        ([{"id": "x7", "n": "3", "day": "Mon"}], "A | k | Mon; Mon | id | x7; Mon | n | 3"),
        ([{"n": 3}, {}, {"n": 4}], "A | k | k 1; k 1 | n | 3; A | k | k 3; k 3 | n | 4"),
        (
            [{"note": "hot"}, {"dish": "tart", "note": "sweet"}],
            "A | k | k 1; k 1 | note | hot; A | k | tart; tart | note | sweet",
        ),
        (
            [{"dish": "tea", "n": 1}, {"dish": "tea"}],
            "A | k | k 1; k 1 | dish | tea; k 1 | n | 1; A | k | k 2; k 2 | dish | tea",
        ),
        ([{"name": "A", "n": 1}], "A | k | k 1; k 1 | name | A; k 1 | n | 1"),
        (
            [{"day": "Mon", "wind": {"speed": 2}, "at": [{"h": 9}]}],
            "A | k | Mon; Mon | wind speed | 2; Mon | at | Mon at 1; Mon at 1 | h | 9",
        ),
    ],
)
def test_what_an_item_is_called(tmp_path, items, right):
    assert facts(tmp_path / "a.json", [{"name": "A", "k": items}]) == [right]


WORDS = st.sampled_from(["A", "tea", "k 1", "k 2", "A k 1"])


@given(st.lists(st.fixed_dictionaries({}, optional={"name": WORDS, "note": WORDS}), max_size=5))
def test_no_two_items_share_a_node(items):
    items = [item | {"number": number} for number, item in enumerate(items)]
    found = {}
    for subject, key, value in triples_of(as_graph({"name": "A", "k": items})):
        if subject != "A":
            found.setdefault(subject, {"name": subject, "note": subject})[key] = value
    assert len(found) == len(items)
    for item, fields in zip(items, found.values(), strict=True):
        assert {key: str(value) for key, value in item.items()}.items() <= fields.items()


def test_items_stay_with_their_rows_when_rows_are_skipped_or_joined(tmp_path):
    names = ["A", None, "B", "A"]
    rows = [{"id": x, "name": x, "n": 1, "k": [{"v": n}]} for n, x in enumerate(names)]
    assert facts(tmp_path / "a.json", rows, problems=[]) == [
        "A | n | 1; A | k | k 1; k 1 | v | 0; A | k | k 2; k 2 | v | 3",
        "B | n | 1; B | k | k 1; k 1 | v | 2",
    ]


@pytest.mark.parametrize(
    ("choice", "right"),
    [
        ({"drop": ["menu"]}, "A | town | Ulm"),
        ({"drop": ["price,note,town"]}, "A | menu | soup; A | menu | tart"),
        ({"keep": ["note"]}, "A | menu | soup; soup | note | hot"),
        (
            {"keep": ["menu"], "drop": ["note"]},
            "A | menu | soup; soup | price | 7; A | menu | tart; tart | price | 4",
        ),
    ],
)
def test_an_item_goes_with_its_list(tmp_path, choice, right):
    assert facts(tmp_path / "a.json", [CAFE], **choice) == [right]


def test_the_graph_keeps_its_record_but_does_not_write_it(tmp_path):
    [written] = read(tmp_path / "a.json", '[{"name": "A", "k": [{"t": 1.10, "code": "7"}]}]')
    [graph] = read_graphs(tmp_path / "a.json")
    assert graph.record == {"name": "A", "k": [{"t": "1.10", "code": "7"}]}
    assert [type(value) for value in graph.record["k"][0].values()] == [Number, str]
    assert written.keys() == {"triples"}


def test_a_dict_and_a_frame_are_read_as_json_is(tmp_path):
    [right] = facts(tmp_path / "a.json", json.dumps([CAFE]))
    for given_as in (CAFE, pandas.DataFrame([CAFE])):
        assert "; ".join(fact_lines(as_graph(given_as))) == right
