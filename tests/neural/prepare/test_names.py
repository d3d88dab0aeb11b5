"""Delexicalisation and lemma marks: both must give back the very text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.graph import Edge, Graph, Node
from onmt_graph.neural.prepare.inventory import take_inventory
from onmt_graph.neural.prepare.preparer import Preparation, Preparer
from onmt_graph.strings import split_at_blanks

NAMES = ["Ada", "Ada Quill", "M.", "1", "1.5", "two", "Łódź", "<PROPN:0:0>", "(x)", "study"]
WORDS = [
    *NAMES,
    "The",
    "NOT",
    "Two",
    "İz",
    "ǅa",
    "3D",
    "Adam",
    "Studies",
    "STUD",
    "Łódźe",
    "'s",
    "(",
    ".",
    " ",
    " ",
    " ",
]


def tree(*rows, text=None):
    """From (text, upos, head) rows."""
    return Graph(
        nodes=tuple(Node(name, {"upos": upos}) for name, upos, _ in rows),
        edges=tuple(Edge(row[2], "AM", n) for n, row in enumerate(rows) if row[2] is not None),
        texts=(text,) if text else (),
    )


VISIT = tree(
    ("visit", "VERB", None),
    ("Oslo", "PROPN", 0),
    ("Ada", "PROPN", 0),
    ("Quill", "PROPN", 2),
    ("2", "NUM", 0),
    text="Ada Quill's visit to Oslo, twice.",
)


def preparer_for(graph, merges=0, form="labelled", **choices):
    inventory = take_inventory([graph] * 2, merges, choices.get("lemma_marks", False))
    preparation = Preparation(
        form, inventory.merges, inventory.labels, inventory.features, **choices
    )
    tokens = [
        "<unk>",
        *preparation.reserved_tokens,
        *inventory.source_tokens + inventory.target_tokens,
    ]
    return Preparer(preparation, tokens, tokens)


def spelled(preparer, example, ids):
    return [[*preparer.target.tokens, *example.own_tokens][index] for index in ids]


def test_placeholders_count_heads_and_names_under_them():
    preparer = preparer_for(VISIT, delexicalise="all")
    example = preparer(VISIT)
    assert example.names == {
        "<PROPN:0:0>": "Quill",
        "<NUM:1:0>": "2",
        "<PROPN:1:1>": "Ada",
        "<PROPN:1:2>": "Oslo",
    }
    assert spelled(preparer, example, example.targets[0])[:2] == ["<PROPN:1:1>", "<PROPN:0:0>"]


def test_a_name_that_the_training_text_lacks_stays_a_word():
    preparer = preparer_for(VISIT, delexicalise="all")
    example = preparer(VISIT, is_training=True)
    assert spelled(preparer, example, example.source.tokens)[3:] == ["<PROPN:0:0>", "2"]


def test_outside_training_the_text_has_no_say_in_the_input():
    preparer = preparer_for(VISIT, delexicalise="all", lemma_marks=True, copying=True)
    bare = Graph(nodes=VISIT.nodes, edges=VISIT.edges)
    assert preparer(VISIT).source.tokens.tolist() == preparer(bare).source.tokens.tolist()


def test_rare_leaves_names_that_are_one_token():
    graph = tree(("visit", "VERB", None), ("Oslo", "PROPN", 0), ("Bergen", "PROPN", 0))
    assert preparer_for(VISIT, delexicalise="rare")(graph).names == {"<PROPN:0:0>": "Bergen"}


def test_names_beyond_the_last_placeholder_stay_words():
    graph = tree(("list", "NOUN", None), *((f"N{n}", "PROPN", 0) for n in range(9)), text="N0 N8")
    preparer = preparer_for(VISIT, delexicalise="all")
    example = preparer(graph)
    assert len(example.names) == 4
    assert preparer.finish(example, spelled(preparer, example, example.targets[0])) == "N0 N8"


def test_a_placeholder_without_a_name_never_reaches_the_text():
    preparer = preparer_for(VISIT, delexicalise="all")
    example = preparer(VISIT)
    assert (
        preparer.finish(example, ["<PROPN:1:1>", "<X:3:3>", "<unk>", "<capital>", "visit"])
        == "Ada Visit"
    )


@st.composite
def trees(draw):
    names = draw(st.lists(st.sampled_from(NAMES), min_size=1, max_size=6))
    tag = st.sampled_from(["PROPN", "NUM", "NOUN"])
    rows = [
        (name, draw(tag), draw(st.integers(0, n - 1)) if n else None)
        for n, name in enumerate(names)
    ]
    return tree(*rows, text="".join(draw(st.lists(st.sampled_from(WORDS)))) + "x")


@pytest.mark.parametrize("merges", [0, 10])
@pytest.mark.parametrize("form", ["labelled", "levi", "linear"])
@given(graph=trees(), is_training=st.booleans(), copying=st.booleans())
def test_a_text_comes_back_and_each_node_copies_its_own_token(
    merges, form, graph, is_training, copying
):
    preparer = preparer_for(
        VISIT, merges, form, delexicalise="all", lemma_marks=True, copying=copying
    )
    example = preparer(graph, is_training=is_training)
    tokens = spelled(preparer, example, example.targets[0])
    assert preparer.finish(example, tokens) == " ".join(split_at_blanks(graph.texts[0]))
    assert "<unk>" not in tokens
    if copying and form == "labelled":
        for entity, node in enumerate(graph.nodes):
            copies = example.copies[example.source.entity == entity]
            assert preparer.finish(example, spelled(preparer, example, copies)) == node.text


@given(graph=trees(), data=st.data())
def test_the_order_of_rows_does_not_change_the_placeholders(graph, data):
    order = data.draw(st.permutations(range(len(graph.nodes))))
    edges = [Edge(order.index(s), label, order.index(t)) for s, label, t in reversed(graph.edges)]
    shuffled = Graph(nodes=tuple(graph.nodes[old] for old in order), edges=tuple(edges))
    preparer = preparer_for(VISIT, delexicalise="all")
    assert preparer(shuffled).names == preparer(graph).names


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Visit Oslo NOW", "<capital> visit Oslo <capitals> now"),
        ("Studies visited", "<capital> study <cut:1> ￭ies visit ￭ed"),
        ("(éclatée) the Oslos", "(￭ éclater <cut:2> ￭ée ￭) the Oslo ￭s"),
        ("McCoy İz", "McCoy İz"),
    ],
)
def test_words_are_written_as_the_graphs_lemmas(text, tokens):
    graph = Graph(
        nodes=tuple(map(Node, ["visit", "Oslo", "study", "they", "éclater"])), texts=(text,)
    )
    preparer = preparer_for(graph, lemma_marks=True)
    example = preparer(graph)
    assert spelled(preparer, example, example.targets[0]) == tokens.split()
    assert preparer.finish(example, tokens.split()) == text


@pytest.mark.parametrize(
    ("form", "expected"),
    [("labelled", [3, 0, 0]), ("levi", [3, 0, 0, 0]), ("linear", [0, 3, 0, 0, 0, 0, 0, 0])],
)
def test_a_missing_or_unseen_feature_value_is_legal(form, expected):
    graph = Graph(
        nodes=(
            Node("visit", {"upos": "VERB", "New": "Yes"}),
            Node("to", {"upos": "ADP"}),
            Node("to"),
        ),
        edges=(Edge(0, "AM", 1),),
    )
    assert preparer_for(VISIT, form=form)(graph).source.features[:, 0].tolist() == expected


def test_features_that_give_away_the_order_are_never_learned():
    graph = Graph(nodes=(Node("a", {"original_id": "1", "id2": "1", "lin": "+1"}),))
    assert take_inventory([graph], 0).features == {"lin": ["+1"]}
