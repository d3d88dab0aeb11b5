"""AMR, DART and AGENDA."""

import json

import pytest

from onmt_graph.errors import InputError
from support import INPUTS
from support.reading import SAMPLES, read


def test_a_reentrant_amr_node_is_one_node():
    want, sleep = ({"text": text, "feats": {"sense": "01"}} for text in ("want", "sleep"))
    assert read(INPUTS / "reentrant.amr") == [
        {
            "id": "1",
            "nodes": [want, "cat", sleep],
            "edges": [[0, "ARG0", 1], [0, "ARG1", 2], [2, "ARG0", 1]],
            "texts": ["The cat wants to sleep."],
        }
    ]


def test_amr_constants_inverse_roles_and_comments(tmp_path):
    content = "# ::id a ::date 1\n# ::snt a :: b (\n"
    content += '(a / x :mod-of (b / y) :op1 "(b)" :quant 007)\n(c / z)'
    assert read(tmp_path / "a.amr", content) == [
        {
            "id": "a",
            "nodes": ["x", "y", "(b)", "007"],
            "edges": [[1, "mod", 0], [0, "op1", 2], [0, "quant", 3]],
            "texts": ["a :: b ("],
        },
        {"nodes": ["z"], "edges": []},
    ]


def test_dart(tmp_path):
    record = {
        "tripleset": [["Pine_Hollow", "CITY_SERVED", '"Marlow"'], ["Pine_Hollow", "[TITLE]", 1.5]],
        "annotations": [{"source": "x", "text": "One."}, {"source": "x", "text": "Two."}],
    }
    assert read(tmp_path / "a.json", json.dumps([record])) == [
        {
            "triples": [
                ["Pine Hollow", "CITY_SERVED", "Marlow"],
                ["Pine Hollow", "[TITLE]", "1.5"],
            ],
            "texts": ["One.", "Two."],
            "meta": {"sources": ["x"]},
        }
    ]


def typed(text, kind):
    return {"text": text, "feats": {"type": kind}}


def test_agenda_without_relations_or_entities():
    first, second = read(INPUTS / "agenda-no-relations.json")
    assert first["nodes"] == [typed("sparse map", "method"), typed("Sparse Maps .", "title")]
    assert first["texts"] == ["we study a sparse map ."]
    assert second["nodes"] == [typed("Only a Title .", "title")]


def test_agendas_two_files_give_the_same_graph(tmp_path):
    record = {
        "title": "Café .",
        "entities": ["a map", "trees"],
        "types": "<method> <task>",
        "relations": ["a map -- USED-FOR -- trees"],
        "abstract_og": "we use a map .",
    }
    (graph,) = read(tmp_path / "a.json", json.dumps([record]))
    assert graph["edges"] == [[0, "USED-FOR", 1]]
    assert read(tmp_path / "a.tsv", SAMPLES["agenda.tsv"]) == [graph]
    resaved = '"' + SAMPLES["agenda.tsv"].strip().replace("\t", '";"') + '"'
    assert read(tmp_path / "a.csv", f"AGENDA\n{resaved}") == [graph]
    assert len(read(tmp_path / "a.tsv", "A .\t\t\t\tb .\t-1\n" + SAMPLES["agenda.tsv"])) == 2


def test_all_of_agenda(real_data):
    path = real_data / "agenda/unprocessed.val.json"
    records = json.loads(path.read_text(encoding="utf-8"))
    sizes = [(len(each["entities"]) + 1, len(each["relations"])) for each in records]
    assert [(len(graph["nodes"]), len(graph["edges"])) for graph in read(path)] == sizes


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.amr", "(a / x))\n(b / y)", r'a.amr:1: "\)" stands outside'),
        (
            "a.amr",
            "(a / x)\n\n(b / y\n\n# ::id 3\n(c / z)",
            "a.amr:3: the graph's bracket is never",
        ),
        ("a.amr", "(a / x :r (a / y))", "a.amr:1: the variable a is defined twice"),
        ("a.amr", "\n(a / x\n y)", "a.amr:3: not valid PENMAN"),
        ("a.json", '[{"tripleset": []},\n{"tripleset": [["a", "b"]]}]', "a.json:2: a triple must"),
        ("a.json", '[{"tripleset": []},\n{"tripleset": []}', "a.json:2: not valid JSON"),
        ("a.json", '[{"entities": [], "relations": ["a -- R -- b"]}]', 'a.json:1: "a -- R -- b"'),
    ],
)
def test_a_mistake_names_its_line(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path / name, content)
