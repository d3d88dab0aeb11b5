from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.neural.prepare.token_graph import levi_graph, token_graph


def edges_of(graph):
    """((entity, position), label, is inverse, (entity, position)), sorted"""
    places = list(zip(graph.entity.tolist(), graph.position.tolist(), strict=True))
    columns = zip(*graph.edge_index, graph.edge_label, graph.edge_inverse, strict=True)
    return sorted(
        (places[u], int(label), bool(inverse), places[v]) for u, v, label, inverse in columns
    )


@given(
    st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=3), min_size=1, max_size=4), st.data()
)
def test_every_subword_is_linked_to_every_subword_and_back(entities, data):
    index = st.integers(0, len(entities) - 1)
    links = data.draw(st.lists(st.tuples(index, st.integers(0, 2), index), max_size=4))
    expected = []
    for source, label, target in links:
        for i in range(len(entities[source])):
            for j in range(len(entities[target])):
                expected.append(((source, i), label, False, (target, j)))
                expected.append(((target, j), label, True, (source, i)))
    graph = token_graph(entities, links)
    assert graph.tokens.tolist() == [token for entity in entities for token in entity]
    assert edges_of(graph) == sorted(expected)


def test_a_levi_graph_makes_an_entity_of_each_edge():
    graph = levi_graph([[10], [11]], [(0, [20, 21], 1), (1, [20], 1)])
    assert graph.tokens.tolist() == [10, 11, 20, 21, 20]
    assert [edge for edge in edges_of(graph) if not edge[2]] == [
        ((0, 0), 0, False, (2, 0)),
        ((0, 0), 0, False, (2, 1)),
        ((1, 0), 0, False, (3, 0)),
        ((2, 0), 1, False, (1, 0)),
        ((2, 1), 1, False, (1, 0)),
        ((3, 0), 1, False, (1, 0)),
    ]
