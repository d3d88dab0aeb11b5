from onmt_graph.graph import Graph
from onmt_graph.pipeline.split import split
from support.toy import GRAPHS


def test_no_graph_lands_on_two_sides():
    def described(graph, text, order):
        triples = [graph["triples"][0], ["x", "isIn" if order > 0 else "is_in", "y"]]
        return Graph.from_triples(triples[::order], texts=[text])

    parts = split(described(g, *how) for how in (("A.", 1), ("B.", -1)) for g in GRAPHS)
    assert list(map(len, parts)) == [20, 2, 2]
    assert all(graph.texts == ("A.", "B.") for part in parts for graph in part)


def test_every_label_is_trained_on():
    labels = [*(f"rare {number}" for number in range(30)), *["common"] * 10]
    parts = split(
        Graph.from_triples([("a", x, str(n))], texts=["A."]) for n, x in enumerate(labels)
    )
    assert {graph.edges[0].label for graph in parts.train} == set(labels)
    assert list(map(len, parts)) == [32, 4, 4]
