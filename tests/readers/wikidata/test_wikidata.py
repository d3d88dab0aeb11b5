import json

import pytest

from onmt_graph.graph import fact_lines
from onmt_graph.readers import read_graphs
from support.reading import read


def statement(value, type, rank="normal", datatype=""):
    snak = {"property": "P1", "datatype": datatype, "datavalue": {"type": type, "value": value}}
    return {"mainsnak": snak, "rank": rank}


def objects(tmp_path, *statements, **options):
    named = {"Q1": "Ada", "P1": "has"}
    entities = {
        id: {"type": "item", "id": id, "labels": {"en": {"language": "en", "value": name}}}
        for id, name in named.items()
    }
    entities["Q1"]["claims"] = {"P1": statements}
    [graph] = read(tmp_path / "a.json", json.dumps({"entities": entities}), **options)
    return [triple[2] for triple in graph.get("triples", ())]


@pytest.mark.parametrize(
    ("time", "precision", "text"),
    [
        ("+1952-03-11", 11, "1952-03-11"),
        ("+1952-03-00", 10, "March 1952"),
        ("+1952-01-01", 9, "1952"),
        ("+1952-00-00", 8, "1950s"),
        ("+1900-00-00", 7, "19th century"),
        ("-0044-03-15", 11, "15 March 44 BC"),
    ],
)
def test_a_date_at_its_precision(tmp_path, time, precision, text):
    value = {"time": f"{time}T00:00:00Z", "precision": precision}
    assert objects(tmp_path, statement(value, "time")) == [text]


def test_units_ranks_and_identifiers(tmp_path, caplog):
    metres = {"amount": "+1.96", "unit": "http://www.wikidata.org/entity/Q11573"}
    amounts = statement(metres, "quantity"), statement({"amount": "-3", "unit": "1"}, "quantity")
    assert objects(tmp_path, *amounts) == ["1.96 m", "-3"]
    ranked = [statement(rank, "string", rank) for rank in ("deprecated", "normal", "preferred")]
    assert (objects(tmp_path, *ranked), objects(tmp_path, *ranked[:2])) == (
        ["preferred"],
        ["normal"],
    )
    assert "left out 2 lower-ranked statements" in caplog.text
    code = statement("0042", "string", datatype="external-id")
    assert objects(tmp_path, code) == []
    assert "left out 1 identifier; --identifiers" in caplog.text
    assert (
        objects(tmp_path, code, identifiers=True)
        == objects(tmp_path, code, keep=["has"])
        == ["0042"]
    )


def test_direct_statements_alone(tmp_path):
    content = (
        "@prefix wd: <http://www.wikidata.org/entity/> .\n"
        "@prefix wdt: <http://www.wikidata.org/prop/direct/> .\n"
        'wd:Q1 wdt:P1 wd:Q2 ; wdt:P2 "Point(-1.5 52.7)" ; wdt:P3 [] .\n'
    )
    triples = [["Q1", "P1", "Q2"], ["Q1", "P2", "52.7°N 1.5°W"]]
    assert read(tmp_path / "a.ttl", content) == [{"id": "Q1", "triples": triples}]


def test_the_real_export_of_one_person(real_data, caplog):
    [graph] = read_graphs(real_data / "wikidata/Q42.ttl.gz")
    facts = {line.removeprefix("Douglas Adams | ") for line in fact_lines(graph)}
    assert {
        "place of birth | Cambridge",
        "date of birth | 1952-03-11",
        "height | 1.96 m",
    } < facts
    assert "work period (start) | 1974" in facts
    assert not [fact for fact in facts if " ID | " in fact or ".jpg" in fact or fact[0] == "P"]
    assert "identifiers" in caplog.text
