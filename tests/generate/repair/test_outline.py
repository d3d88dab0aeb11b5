from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.generate.repair.outline import by_subject, in_reading_order, paragraphs
from onmt_graph.graph import Graph

NAMES, LABELS = st.sampled_from("ABCDEFGHIJKL"), st.sampled_from(["born", "award", "x", "y", "z"])


def spelt(graph, groups):
    names = [node.text for node in graph.nodes]
    return [[(names[s], label, names[t]) for s, label, t in group] for group in groups]


def test_a_life_is_told_from_what_it_was_to_its_end():
    labels = [
        "occupation",
        "date of birth",
        "spouse",
        "educated at",
        "height",
        "award",
        "deathPlace",
        "VIAF ID",
    ]
    triples = [("Ada", label, f"v{n}") for n, label in enumerate(labels)]
    graph = Graph.from_triples([("v2", "instance of", "human"), *reversed(triples)])
    assert [edge.label for edge in in_reading_order(graph)] == [*labels, "instance of"]


@given(st.lists(st.tuples(NAMES, LABELS, NAMES), max_size=80, unique=True), st.randoms())
def test_paragraphs_hold_each_fact_once_whatever_their_order(triples, random):
    graph, shuffled = map(Graph.from_triples, (triples, random.sample(triples, len(triples))))
    found = spelt(graph, paragraphs(graph))
    assert found == spelt(shuffled, paragraphs(shuffled))
    assert sorted(fact for each in found for fact in each) == sorted(triples)
    assert (len(found) == 1) == (len(triples) <= 12)
    for group in by_subject(in_reading_order(graph), 3):
        assert len({edge.source for edge in group}) == 1
        assert len(group) <= 3 or len({edge.label for edge in group}) == 1
