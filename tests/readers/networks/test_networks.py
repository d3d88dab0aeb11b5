import json

import networkx
import pytest

from onmt_graph.errors import InputError
from support import INPUTS
from support.reading import facts, read

RIGHT = ["Ida | born | 1961; Ida | works for | Tarn"]
WRITERS = {
    "a.graphml": networkx.write_graphml,
    "a.gexf": networkx.write_gexf,
    "a.json": lambda graph, path: path.write_text(json.dumps(networkx.node_link_data(graph))),
    "a.cyjs": lambda graph, path: path.write_text(json.dumps(networkx.cytoscape_data(graph))),
}
IDA = {"type": "node", "id": "0", "labels": ["P"], "properties": {"name": "Ida", "born": 1961}}
TARN = {"type": "node", "id": "1", "labels": ["C"], "properties": {"name": "Tarn"}}
WORKS = {"type": "relationship", "id": "0", "label": "works for", "start": IDA, "end": TARN}


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("kind", [networkx.DiGraph, networkx.Graph, networkx.MultiDiGraph])
def test_what_networkx_writes(tmp_path, name, kind):
    graph = kind()
    graph.add_node("Ida", born=1961)
    graph.add_edge("Ida", "Tarn", relation="works for")
    graph.add_node("Bo")
    WRITERS[name](graph, tmp_path / name)
    assert facts(tmp_path / name) == [*RIGHT, "Bo"]


@pytest.mark.parametrize(
    "content",
    [
        [WORKS, IDA, TARN],
        [WORKS],
        {"nodes": [IDA, TARN], "rels": [WORKS | {"start": {"id": "0"}, "end": {"id": "1"}}]},
        {
            "nodes": [{"name": "Ida", "born": 1961, "x": 3, "y": 4}, {"name": "Tarn"}],
            "links": [{"source": 0, "target": 1, "type": "works for"}],
        },
    ],
)
def test_json_of_databases_and_editors(tmp_path, content):
    assert facts(tmp_path / "a.json", content) == RIGHT


def test_an_edge_that_has_ended(tmp_path, caplog):
    ended = WORKS | {"properties": {"since": 1994, "until": "2001-03", "weight": 2}}
    [graph] = read(tmp_path / "a.jsonl", json.dumps(ended))
    fact = ["Ida", "works for", "Tarn"]
    assert graph["meta"]["qualifiers"] == [{"fact": fact, "since": "1994", "until": "2001-03"}]
    assert '"weight"' in caplog.text


def test_gephi_s_kinds_and_spells(tmp_path):
    content = (INPUTS / "exports/network.gexf").read_text(encoding="utf-8")
    spells = '<spells><spell start="2001" end="2002"/><spell start="2005"/></spells>'
    [graph] = read(
        tmp_path / "a", content.replace('label="eats"/>', f'kind="eats">{spells}</edge>')
    )
    fact = {"fact": ["Pike", "eats", "Roach"]}
    periods = [{"since": "2001", "until": "2002"}, {"since": "2005"}]
    assert graph["meta"]["qualifiers"] == [fact | period for period in periods]


def test_edges_after_many_nodes(tmp_path):
    nodes = [{"id": number, "text": "x" * 1000 + str(number)} for number in range(70)]
    content = {"nodes": nodes, "links": [{"source": 0, "target": 1}]}
    assert " | linked to | " in facts(tmp_path / "a.json", content)[0]


def test_graphml_keeps_values_and_directions_as_written(tmp_path):
    content = """<graphml>
      <key id="v" for="node" attr.name="version" attr.type="double"/>
      <key id="c" for="edge" attr.name="label"><default>near</default></key>
      <graph edgedefault="undirected">
        <node id="A"><graph><node id="B"><data key="v">1.10</data></node></graph></node>
        <edge source="B" target="A" directed="false"/>
      </graph></graphml>"""
    assert facts(tmp_path / "a.xml", content) == ["B | version | 1.10; B | near | A"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<graphml", '<!DOCTYPE x [<!ENTITY e "x">]><graphml', "a:2: XML entity declarations"),
        ('<data key="d1">', '<data key="d7">', "a: not valid GraphML: .* d7"),
        (' target="n1"', "", "a:8: the edge has no target"),
    ],
)
def test_a_faulty_file(tmp_path, old, new, message):
    content = (INPUTS / "exports/network.graphml").read_text(encoding="utf-8")
    with pytest.raises(InputError, match=message):
        read(tmp_path / "a", content.replace(old, new))
