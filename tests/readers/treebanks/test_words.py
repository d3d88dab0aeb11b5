"""`convert --words`: which node each word of a sentence is."""

import pytest

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, Node, read_corpus
from onmt_graph.tokens import tokens_of
from support import french
from support.commands import error_of, succeeded
from support.trees import ten_columns

# The same lemma twice, told apart by its head and by its dependent.
SENTENCE = french.sentence(("chat", "Plur", "noir"), "parler", ("chat", "Sing", "noir"))
DEEP = """noir _ ADJ _ 4 A1INV
    noir _ ADJ _ 3 A1INV
    chat _ NOUN Number=Plur 5 A1
    chat _ NOUN Number=Sing 5 A2
    parler _ VERB Tense=Pres 0 ROOT"""
WORD = {"form": "Oui", "lemma": "oui", "upos": "INTJ"}


def convert(project, *flags):
    project.write("fr_a.conllu", SENTENCE)
    project.write("fr_a_DEEP.conllu", ten_columns(DEEP))
    project.write("texts.txt", ["Les chats noirs parlent du chat noir."])
    return project.run("onmt_graph", "convert", "--words", *flags, "-o", "out.jsonl")


def test_the_nodes_of_an_official_graph_find_their_words(project):
    succeeded(convert(project, "fr_a_DEEP.conllu", "--refs", "fr_a.conllu"))
    [graph] = read_corpus(project.folder / "out.jsonl")
    assert [(x.form, *(word.node for word in x.words)) for x in tokens_of(graph)] == [
        *[("Les", None), ("chats", 2), ("noirs", 1), ("parlent", 4)],
        *[("du", None, None), ("chat", 3), ("noir", 0), (".", None)],
    ]


@pytest.mark.parametrize(
    ("flags", "name"),
    [
        (["fr_a_DEEP.conllu", "--refs", "texts.txt"], "texts.txt"),
        (["fr_a_DEEP.conllu"], "fr_a_DEEP.conllu"),
        (["train.jsonl"], "train.jsonl"),
    ],
)
def test_only_a_treebank_has_words(project, flags, name):
    message = error_of(convert(project, *flags))
    assert message.startswith(name)
    assert "--words needs a CoNLL-U treebank" in message
    assert not (project.folder / "out.jsonl").exists()


@pytest.mark.parametrize(
    ("meta", "message"),
    [
        ({}, "convert its treebank with --words"),
        ({"tokens": "Oui"}, "is not as convert --words writes it"),
        ({"tokens": [WORD | {"node": 1}]}, "is not as convert --words writes it"),
        ({"tokens": [WORD | {"lemma": 1}]}, "is not as convert --words writes it"),
        ({"tokens": [WORD | {"form": "Non"}]}, "needs one text"),
    ],
)
def test_tokens_that_do_not_fit_their_graph_are_refused(meta, message):
    with pytest.raises(InputError, match=message):
        tokens_of(Graph(nodes=(Node("oui"),), texts=("Oui",), meta=meta))
