"""Calendars, and the qualifiers that say when a statement holds."""

import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.readers.wikidata.times import Time
from support import INPUTS
from support.commands import succeeded
from support.reading import read

JULIAN = "http://www.wikidata.org/entity/Q1985786"
FACT = ["Q1", "P1", "x"]
UNKNOWN, NONE = "somevalue", "novalue"


def julian(day):
    return Time.from_rdf(f"{day}T00:00:00Z", "11", JULIAN)[:3]


def test_days_that_are_known_in_both_calendars():
    assert julian("1582-10-15") == (1582, 10, 5)
    assert julian("1700-03-11") == (1700, 2, 29)
    assert julian("1917-11-07") == (1917, 10, 25)
    assert julian("-0043-03-13") == (-44, 3, 15)


@given(st.dates(date(2, 1, 1), date(3000, 1, 1)))
def test_the_next_day_is_the_next_julian_day(day):
    year, month, number = julian(day)
    last = [31, 28 + (year % 4 == 0), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1]
    following = (
        (year, month, number + 1) if number < last else (year + month // 12, month % 12 + 1, 1)
    )
    assert julian(day + timedelta(1)) == following


def as_json(*statements):
    def snak(id, value):
        if value in (UNKNOWN, NONE):
            return {"property": id, "snaktype": value}
        time = {"time": f"+{value[0]}T00:00:00Z", "precision": value[1]}
        return {"property": id, "datavalue": {"type": "time", "value": time}}

    main = {"property": "P1", "datavalue": {"type": "string", "value": "x"}}
    claims = [
        {
            "mainsnak": main,
            "qualifiers": {id: [snak(id, x) for x in own] for id, own in each.items()},
        }
        for each in statements
    ]
    return json.dumps({"id": "Q1", "claims": {"P1": claims}})


def as_turtle(*statements):
    def qualifier(id, value):
        if value in (UNKNOWN, NONE):
            return f"<prop/qualifier/{id}> []" if value == UNKNOWN else f"a <prop/novalue/{id}>"
        time = f'"{value[0]}T00:00:00Z"^^<http://www.w3.org/2001/XMLSchema#dateTime>'
        full = f"[ :timeValue {time} ; :timePrecision {value[1]} ]"
        return f"<prop/qualifier/{id}> {time} ; <prop/qualifier/value/{id}> {full}"

    lines = ["@base <http://www.wikidata.org/> . @prefix : <http://wikiba.se/ontology#> ."]
    for each in statements:
        own = " ; ".join(qualifier(id, x) for id, values in each.items() for x in values)
        lines.append(f'<entity/Q1> a :Item ; <prop/P1> [ <prop/statement/P1> "x" ; {own} ] .')
    return "\n".join(lines)


YEAR, MONTH, DAY = ("1998-01-01", 9), ("1999-03-01", 10), ("2001-03-07", 11)


@pytest.mark.parametrize("saved", [as_json, as_turtle])
@pytest.mark.parametrize(
    ("statements", "periods"),
    [
        ([{"P580": [YEAR], "P582": [MONTH]}], [{"since": "1998", "until": "1999-03"}]),
        ([{"P585": [DAY, YEAR]}], [{"as_of": "1998"}, {"as_of": "2001-03-07"}]),
        ([{"P580": [UNKNOWN], "P582": [UNKNOWN]}], [{"until": ""}]),
        ([{"P582": [("1900-01-01", 7)]}], [{"until": ""}]),
        ([{"P580": [YEAR], "P582": [NONE]}], [{"since": "1998"}]),
        ([{"P582": [YEAR]}, {}], [{"until": "1998"}, {}]),
        ([{"P582": [NONE]}], []),
    ],
)
def test_json_and_rdf_give_the_same_qualifiers(tmp_path, saved, statements, periods):
    [graph] = read(tmp_path / "export", saved(*statements))
    assert graph["triples"] == [FACT]
    assert graph.get("meta", {}).get("qualifiers", []) == [{"fact": FACT} | x for x in periods]


def test_qualifiers_survive_convert_and_follow_their_facts(project):
    def converted(*args):
        return json.loads(succeeded(project.run("onmt_graph", "convert", *args)).stdout)

    project.write("once.jsonl", [graph := converted(INPUTS / "exports/wikidata-ended.json")])
    assert graph["meta"]["qualifiers"] == [
        {"fact": ["Hanna Roake", "employer", "Brill Glassworks"], "since": "1994", "until": "2001"},
        {"fact": ["Hanna Roake", "employer", "Tarn Optics"], "since": "2002"},
    ]
    assert converted("once.jsonl") == converted("once.jsonl", "--keep", "employer") == graph
    assert "meta" not in converted("once.jsonl", "--drop", "employer")
    split = converted("once.jsonl", "--split", "employer=Glass")["meta"]["qualifiers"]
    assert [x["fact"][2] for x in split if "until" in x] == ["Brill", "works"]


def test_the_first_of_january_without_a_precision_is_a_year():
    assert Time.from_rdf("1974-01-01T00:00:00Z", None, "").iso() == "1974"
    assert Time.from_rdf("1974-01-01T00:00:00Z", "11", "").iso() == "1974-01-01"
