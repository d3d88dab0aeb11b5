"""What is learned from the texts of a table."""

import json
from dataclasses import replace

import pytest

from onmt_graph.graph import Graph, Node
from onmt_graph.neural.prepare.usage.learning import learn_usage
from onmt_graph.neural.settings.decoding import defaults_for
from support.tables import hotels


@pytest.fixture(scope="module")
def usage():
    return learn_usage(hotels())


def test_a_categorys_own_words_count_as_saying_it(usage):
    graph = Graph.from_triples([("Inn", "class", "A"), ("Inn", "pets", "FALSE")])
    assert usage.missing("Inn is a luxury hotel. It doesn't take animals.", graph) == []
    assert usage.missing("Inn is a budget hotel. Dogs are welcome.", graph) == [1, 2]


def test_what_the_texts_leave_out_is_not_due(usage):
    facts = [("sku", "X1"), ("pool", "no"), ("pool", "yes"), ("city", "Ashby")]
    graph = Graph.from_triples([("Inn", *fact) for fact in facts])
    assert [usage.is_due(graph, node) for node in range(5)] == [True, False, False, True, True]


def test_a_word_that_states_a_fact_is_tied_to_it(usage):
    assert usage.ties["luxury"] == [["class", "A"]]
    assert usage.ties["opened"] == [["opened", ""]]
    assert "hotel" not in usage.ties


def test_no_is_an_answer_only_under_a_label_that_asks(usage):
    graph = Graph.from_triples([("Inn", "city", "No"), ("Inn", "pets", "no"), ("Inn", "x", "yes")])
    assert usage.answers(graph) == {2: ["pets"], 3: ["x"]}


def test_a_column_that_each_text_rewords_is_read_by_the_word(usage):
    def in_german(graph):
        return replace(graph, texts=(graph.texts[0].replace(" May ", ". Mai "),))

    assert usage.reworded == []  # the texts omit `sku`, which is not to reword it
    assert "opened" in learn_usage(list(map(in_german, hotels()))).reworded


def test_concepts_and_lemmas_are_no_values():
    concepts = [Graph.from_triples([(f"go-{n}", "ARG0", "i")], texts=["Off!"]) for n in range(9)]
    lemmas = [Graph(nodes=(Node("cat", {"upos": "NOUN"}),), texts=("cat",))]
    for graphs in (concepts, lemmas):
        assert learn_usage(graphs).whole_values(graphs[0]) == {}


@pytest.mark.parametrize(
    ("cat", "text", "penalty", "most_edges"),
    [
        ("cat", "The cat wants fish.", 6, 1),
        ("cat", "It is hungry.", 0, 0),
        ({"text": "cat", "feats": {"upos": "NOUN"}}, "The cat wants fish.", 0, 0),
    ],
)
def test_the_search_suits_the_corpus(cat, text, penalty, most_edges):
    line = json.dumps({"nodes": [cat, "fish"], "edges": [[0, "wants", 1]], "texts": [text]})
    search = defaults_for(learn_usage([Graph.from_json(line)]))
    assert (search["graph_missing_penalty"], search["graph_most_edges"]) == (penalty, most_edges)
