import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.errors import InputError
from onmt_graph.graph import Edge, Graph, Node, read_corpus
from onmt_graph.strings import composed
from support import INPUTS

TEXT = st.text(max_size=8).map(composed)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 5) | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["text", "feats", "x"]), inner)
    ),
    max_leaves=10,
)


@st.composite
def graphs(draw):
    shared = {
        "id": draw(st.none() | TEXT),
        "texts": tuple(draw(st.lists(TEXT, max_size=3))),
        "meta": draw(st.dictionaries(TEXT, TEXT | st.integers(), max_size=2)),
    }
    if draw(st.booleans()):
        return Graph.from_triples(draw(st.lists(st.tuples(TEXT, TEXT, TEXT), max_size=4)), **shared)
    node = st.builds(Node, TEXT, st.dictionaries(TEXT, TEXT, max_size=2))
    nodes = draw(st.lists(node, min_size=1, max_size=4))
    index = st.integers(0, len(nodes) - 1)
    edges = draw(st.lists(st.builds(Edge, index, TEXT, index), max_size=4))
    return Graph(nodes=tuple(nodes), edges=tuple(edges), **shared)


@given(graphs())
def test_a_graph_survives_its_line(graph):
    line = graph.to_json()
    assert len(line.splitlines()) == 1
    assert Graph.from_json(line) == graph


@given(st.dictionaries(st.sampled_from(["id", "triples", "nodes", "edges", "texts", "meta"]), JSON))
def test_any_json_gives_a_graph_or_one_line_of_error(record):
    try:
        outcome = Graph.from_json(json.dumps(record)).to_json()
    except InputError as error:
        outcome = str(error)
    assert len(outcome.split("\n")) == 1


def test_equal_strings_are_one_node_unless_listed_as_nodes():
    graph = Graph.from_json('{"triples": [["caf\\u00e9", "r", "b"], ["b", "s", "cafe\\u0301"]]}')
    assert graph.nodes == (Node("café"), Node("b"))
    assert graph.edges == (Edge(0, "r", 1), Edge(1, "s", 0))
    assert len(Graph.from_json('{"nodes": ["a", "a"]}').nodes) == 2


def test_names_and_numbers_stay_as_written():
    graph = Graph.from_json('{"id": 7, "triples": [["SKU_12_B", "price", 1.10], [1e3, "r", -0]]}')
    assert [node.text for node in graph.nodes] == ["SKU_12_B", "1.10", "1e3", "-0"]
    assert graph.id == "7"


def test_other_keys_are_kept_in_meta():
    assert Graph.from_json('{"nodes": ["a"], "category": "Food"}').meta == {"category": "Food"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"triples": [["a", "r", "b"]', "not valid JSON"),
        ("[1, 2]", "a line must be a JSON object"),
        ('{"triples": [["a", "r"]]}', "a triple must be [subject, predicate, object]"),
        ('{"triples": [["a", "r", null]]}', "an object must be a string or a number, not null"),
        ('{"triples": [], "nodes": []}', "not both"),
        ('{"tripels": []}', "did you mean triples?"),
        ('{"nodes": ["a"], "text": "A."}', "did you mean texts?"),
        ('{"nodes": ["a"], "texts": "A."}', '"texts" must be a list'),
        ('{"texts": ["A."]}', 'needs "triples" or "nodes"'),
        ('{"nodes": ["a"], "nodes": ["b"]}', '"nodes" occurs twice'),
        ('{"nodes": [{"txt": "a"}]}', 'a node must have "text"'),
        ('{"nodes": ["a"], "edges": [[0, "r", 1]]}', "node 1, but the graph has 1 node (0 to 0)"),
        ('{"nodes": ["a"], "edges": [[0, "r", 0.0]]}', "an edge must be"),
        ('{"nodes": ["a"], "edges": [[false, "r", 0]]}', "an edge must be"),
        ('{"nodes": ["\\ud800"]}', "half of a character"),
        pytest.param("[" * 100_000, "more than 100 levels of nesting", id="deep"),
    ],
)
def test_a_mistake_names_file_line_and_cause(tmp_path, line, cause):
    path = tmp_path / "corpus.jsonl"
    path.write_text(f'{{"nodes": ["fine"]}}\n\n{line}\n')
    with pytest.raises(InputError) as error:
        list(read_corpus(path))
    assert str(error.value).startswith(f"{path}:3: ")
    assert cause in str(error.value)


def test_a_negative_index_does_not_count_from_the_end():
    with pytest.raises(InputError, match=r"bad-edge.jsonl:2: .* points at node -1"):
        list(read_corpus(INPUTS / "bad-edge.jsonl"))


def test_only_a_line_feed_ends_a_line_and_a_blank_line_is_a_graph(tmp_path):
    content = '\ufeff{"nodes": ["a\u2028b"]}\r\n \r\n{"nodes": ["c"]}'.encode()
    (tmp_path / "corpus.jsonl.gz").write_bytes(gzip.compress(content))
    nodes = [graph.nodes for graph in read_corpus(tmp_path / "corpus.jsonl.gz")]
    assert nodes == [(Node("a\u2028b"),), (), (Node("c"),)]
