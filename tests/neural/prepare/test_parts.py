from collections import Counter

import networkx as nx
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.graph import Edge, Graph, Node
from onmt_graph.neural.prepare.parts import split_graph

NAMES = st.sampled_from("abcdefgh")
TRIPLES = st.lists(
    st.tuples(NAMES, st.sampled_from("rs"), NAMES), min_size=5, max_size=25, unique=True
)


def triples_of(graph):
    return [(graph.nodes[s].text, label, graph.nodes[t].text) for s, label, t in graph.edges]


@given(TRIPLES, st.integers(1, 4), st.randoms(use_true_random=False))
def test_parts_are_small_connected_complete_and_blind_to_order(triples, most, random):
    graph = Graph.from_triples(triples)
    parts = split_graph(graph, most)
    assert Counter(t for part in parts for t in triples_of(part.graph)) == Counter(triples)
    for part, nodes in parts:
        assert len(part.edges) <= most
        assert nx.is_connected(nx.Graph((s, t) for s, _, t in part.edges))
        assert part.nodes == tuple(graph.nodes[node] for node in nodes)
    shuffled = Graph.from_triples(random.sample(triples, len(triples)))
    assert [part.graph for part in split_graph(shuffled, most)] == [part.graph for part in parts]


def test_facts_about_one_thing_stay_together_in_parts_of_like_size():
    star = [("hub", f"r{n}", f"x{n}") for n in range(6)]
    town = [("x1", "size", "9"), ("x1", "land", "Ruritania"), ("x1", "mayor", "Ada")]
    parts = split_graph(Graph.from_triples(town + star), 5)
    assert [sorted(triples_of(part.graph)) for part in parts] == [star[:3], star[3:], sorted(town)]


def test_a_small_graph_stays_whole_and_a_lone_node_is_kept():
    graph = Graph(nodes=tuple(map(Node, "abc")), edges=(Edge(0, "r", 1), Edge(1, "r", 0)))
    assert [part.graph for most in (0, 2) for part in split_graph(graph, most)] == [graph, graph]
    assert [part.nodes for part in split_graph(graph, 1)] == [[0, 1, 2], [1, 0]]
