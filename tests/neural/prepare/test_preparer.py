import json
from itertools import compress
from random import Random

import pytest

from onmt_graph.graph import Graph, read_corpus
from onmt_graph.neural.prepare.inventory import take_inventory
from onmt_graph.neural.prepare.preparer import UNKNOWN_LABEL, Preparation, Preparer
from onmt_graph.neural.prepare.tokenizers.vocabulary import RESERVED_TOKENS
from support import INPUTS

GRAPH = Graph.from_json('{"nodes": ["Ada", "Oslo", "Bo"], "edges": [[0, "birthPlace", 1]]}')


def preparer_for(graph, form, **options):
    inventory = take_inventory([graph], 0)
    tokens = [*RESERVED_TOKENS, *inventory.source_tokens]
    return Preparer(Preparation(form, [], inventory.labels), tokens, tokens, **options)


def tokens_of(graph, form):
    preparer = preparer_for(graph, form)
    return [preparer.source.tokens[index] for index in preparer(graph).source.tokens]


@pytest.mark.parametrize(
    ("form", "tokens"),
    [
        ("labelled", "Ada Oslo Bo"),
        ("levi", "Ada Oslo Bo birth place"),
        ("linear", "<subject> Ada <predicate> birth place <object> Oslo <subject> Bo"),
    ],
)
def test_what_each_form_shows_the_model(form, tokens):
    assert " ".join(tokens_of(GRAPH, form)) == tokens


@pytest.mark.parametrize("form", ["labelled", "levi"])
def test_a_subword_that_occurs_twice_keeps_its_edges_twice(form):
    graph = next(read_corpus(INPUTS / "awkward-text.jsonl"))
    source = preparer_for(graph, form)(graph).source
    nodes = [node for node, token in enumerate(tokens_of(graph, form)) if token == "09"]
    assert len(nodes) == 2
    for node in nodes:  # "Linden Bridge" and "opened on" both have two tokens
        assert (source.edge_index == node).sum(1).tolist() == [2, 2]


def test_a_blank_entity_still_has_a_node():
    assert tokens_of(Graph.from_triples([("Ada", "", " ")]), "levi") == [
        "Ada",
        "<empty>",
        "<empty>",
    ]


def test_an_unseen_label_is_the_unknown_relation_but_another_spelling_is_not():
    preparer = preparer_for(GRAPH, "labelled")
    graph = Graph.from_triples([("Ada", "birth_place", "Oslo"), ("Ada", "spouse", "Bo")])
    assert preparer(graph).source.edge_label.tolist() == [1, UNKNOWN_LABEL] * 2
    assert preparer.unseen_labels(graph) == ["spouse"]


def test_only_training_hides_labels_and_its_random_state_decides_which():
    preparer = preparer_for(GRAPH, "labelled", label_dropout=0.25)

    def labels():
        return [
            preparer.vary(preparer(GRAPH), Random(seed)).source.edge_label[0] for seed in range(400)
        ]

    assert labels() == labels()
    assert labels().count(UNKNOWN_LABEL) == pytest.approx(100, abs=25)
    assert UNKNOWN_LABEL not in [preparer(GRAPH).source.edge_label[0] for _ in range(50)]


def test_a_symmetric_label_is_its_own_inverse():
    graph = Graph.from_triples([("Ada", "spouse", "Bo"), ("Ada", "child", "Cy")])
    tokens = preparer_for(graph, "labelled").source.tokens
    preparation = Preparation("labelled", [], ["child", "spouse"], symmetric=["spouse"])
    source = Preparer(preparation, tokens, tokens)(graph).source
    edges = zip(*source.edge_index, source.edge_label, source.edge_inverse, strict=True)
    assert set(edges) == {(0, 1, 2, False), (1, 0, 2, False), (0, 2, 1, False), (2, 0, 1, True)}


@pytest.mark.parametrize(
    ("form", "linked"),
    [
        ("labelled", [("Ada", "Oslo")]),
        ("levi", [("Ada", "birth"), ("birth", "Oslo")]),
        ("linear", [("Ada", "birth"), ("birth", "Oslo")]),
    ],
)
def test_links_lead_from_name_to_name(form, linked):
    example = preparer_for(GRAPH, form)(GRAPH)
    firsts = list(compress(tokens_of(GRAPH, form), example.is_first))
    assert [(firsts[start], firsts[end]) for start, end in example.links] == linked


def positioned_words(nodes, **options):
    graph = Graph.from_json(json.dumps({"nodes": nodes}))
    tokens = [*RESERVED_TOKENS, "cat", "dog", "fox", "hen"]
    source = Preparer(Preparation("labelled", [], [], **options), tokens, tokens)(graph).source
    return sorted(zip(source.position, (tokens[n] for n in source.tokens), strict=True))


def test_row_positions_group_the_words_of_unlinked_entities_in_any_order():
    one, other = ["cat dog", "fox hen"], ["cat hen", "fox dog"]
    assert positioned_words(one) == positioned_words(other)
    expected = list(enumerate(["cat", "dog", "fox", "hen"]))
    assert positioned_words(one, row_positions=True) == expected
    assert positioned_words(one[::-1], row_positions=True) == expected
    assert positioned_words(other, row_positions=True) != expected
