from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.graph import Graph
from onmt_graph.neural.prepare.swapping import Swapper
from onmt_graph.strings import label_words

TOKENS = ["<unk>", "river", "￭ton", "Quill", "7", "(￭"]
SEEDS = st.integers(0, 10**6)


def swapped(triples, text, seed, label_share=0.9, names=frozenset()):
    swapper = Swapper.of(0.5, label_share, TOKENS, names)
    graph = swapper(Graph.from_triples(triples), text, Random(seed))
    return [node.text for node in graph.nodes], [e.label for e in graph.edges], graph.texts[0]


@given(SEEDS)
def test_graph_and_text_change_alike(seed):
    triples = [("Bank of Marlow (firm)", "chiefClerk", "Ada Quill"), ("Ada Quill", "born", "1901")]
    text = "The chief clerk of Bank of Marlow is Ada Quill, of 1901."
    (bank, ada, year), (clerk, born), new = swapped(triples, text, seed)
    assert new == f"The {label_words(clerk)} of {bank.removesuffix(' (firm)')} is {ada}, of {year}."
    assert (born, bank.split()[1], len(year), year.isdecimal()) == ("born", "of", 4, True)


def test_words_become_new_ones_of_any_script_and_labels_only_if_asked():
    triples, text = [("Marlow", "mayor", "India")], "The mayor of Marlow is Indian, of India."
    results = [swapped(triples, text, seed, label_share=0.0) for seed in range(300)]
    towns = {names[0] for names, _, _ in results}
    assert len(towns) > 100
    assert any(ord(town[0]) > 0x370 for town in towns)
    assert {(names[1], labels[0]) for names, labels, _ in results} == {("India", "mayor")}
    assert len({swapped(triples, text, seed)[1][0] for seed in range(300)}) > 100


def test_a_word_of_many_names_is_seldom_swapped_unless_it_is_a_number():
    names = {f"{'a' * n} County 2000" for n in range(29)} | {"Marlow County 2000"}
    triples, text = [("Marlow County 2000", "seat", "Ashby")], "Marlow County 2000 is at Ashby."
    results = [swapped(triples, text, seed, names=names)[0][0].split() for seed in range(1000)]
    kept = [sum(word in words for words in results) / 1000 for word in ("Marlow", "County", "2000")]
    assert kept == pytest.approx([0.15, 0.9, 0.15], abs=0.04)


@given(st.lists(st.text(), min_size=3, max_size=3), SEEDS)
def test_any_text_keeps_its_graphs_shape(triple, seed):
    graph = Graph.from_triples([triple])
    new = Swapper.of(0.5, 0.5, [], set(triple))(graph, " ".join(triple), Random(seed))
    assert [(s, t) for s, _, t in new.edges] == [(s, t) for s, _, t in graph.edges]
    assert [bool(node.text) for node in new.nodes] == [bool(node.text) for node in graph.nodes]
