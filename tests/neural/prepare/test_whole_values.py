import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.graph import Graph
from onmt_graph.neural.prepare.parts import split_graph
from onmt_graph.neural.prepare.tokenizers.vocabulary import join_tokens
from onmt_graph.neural.prepare.whole_values import fill_slots, mark_values, slot
from onmt_graph.values.parsing import value_of


def rewritten(text, old, new, is_english=True):
    tokens = [word.token for word in mark_values(text, dict(enumerate(map(value_of, old))))]
    return join_tokens(*fill_slots(tokens, {slot(n): x for n, x in enumerate(new)}, is_english))


@pytest.mark.parametrize(
    ("text", "old", "new", "wanted"),
    [
        ("a stone bridge", "stone", "iron", "an iron bridge"),
        ("An iron bridge", "iron", "unique", "A unique bridge"),
        ("a 5 m span", "5", "80", "an 80 m span"),
        ("near the Ranch.", "Ranch", "The Mill", "near The Mill."),
        ("serves Thai food.", "Thai", "Fast food", "serves Fast food."),
        ("It is in Washington, D.C.", "Washington, D.C.", "Rome", "It is in Rome."),
        ("It is in Rome.", "Rome", "Acme Inc.", "It is in Acme Inc."),
        ("Ada's (Ada)", "Ada", "Bo Li", "Bo Li's (Bo Li)"),
        ("长城位于中国。", "中国", "日本国", "长城位于日本国。"),
    ],
)
def test_the_words_around_a_new_value_fit_it(text, old, new, wanted):
    assert rewritten(text, [old], [new]) == wanted


def test_only_english_has_its_article_changed():
    assert rewritten("Va a Lugo.", ["Lugo"], ["Ávila"], is_english=False) == "Va a Ávila."


@given(st.lists(st.sampled_from(["Ash", "東京", "-3", " ", ",", "(", ")", "'s", "is", "的"])))
def test_marking_values_loses_nothing(pieces):
    text, values = " ".join("".join(pieces).split()), ["Ash", "東京", "-3"]
    assert rewritten(text, values, values) == text


def test_a_repeated_triple_changes_nothing_and_equal_cells_stay_apart():
    triples = [("a", "openedIn", "9"), ("a", "length", "9"), ("a", "river", "a")]
    plain, repeated = (
        Graph.from_triples(triples + more) for more in ([], [("a", "opened_in", "9")])
    )
    assert split_graph(repeated, most_edges=3) == split_graph(plain, most_edges=3)
    [(graph, origins)] = split_graph(repeated, most_edges=3, has_values=True)
    assert sorted(graph.nodes[edge.target].text for edge in graph.edges) == ["9", "9", "a"]
    assert (len({edge.target for edge in graph.edges}), origins) == (3, [0, 1, 1, 0])
