from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.evaluate.faithfulness import Faithfulness, summarise
from onmt_graph.evaluate.parent import parent
from onmt_graph.graph import Graph
from onmt_graph.readers import read_graphs

ADA = Graph.from_triples(
    [("Ada Quill", "birthPlace", "Ashby"), ("Ada Quill", "birthDate", "1931-03-07")],
    texts=["Ada Quill was born in Ashby on 7 March 1931."],
)


def test_a_names_last_stop_may_end_a_sentence():
    graph = Graph.from_triples([("Acta Math.", "field", "algebra")])
    assert Faithfulness.of("This is Acta Math. It covers algebra.", graph).invented == []


def test_a_text_that_drops_swaps_and_repeats():
    assert Faithfulness.of(ADA.texts[0], ADA).invented == []
    found = Faithfulness.of("Ada Quill was born in Dunmore. She died in 1999.", ADA)
    assert [ADA.nodes[node].text for node in found.missing] == ["Ashby", "1931-03-07"]
    assert (found.invented, found.repetition) == (["Dunmore", "1999"], 0)
    assert Faithfulness.of("a b c d e " * 2, ADA).repetition == pytest.approx(1 / 6)


def test_parent_by_hand():
    graph = Graph.from_triples([("a", "p", "b")], texts=["a x y z w"])
    # Of the n-grams that the reference lacks, one with k graph words in n counts k / n.
    precision = (5 / 5 * 3.5 / 4 * (2 + 1 / 3) / 3 * (1 + 1 / 4) / 2) ** 0.25
    assert parent("a x y z b", graph) == pytest.approx(2 * precision / (precision + 1))
    # Half of the graph's one record is said, and all of the reference.
    assert parent("a x y z w", graph) == pytest.approx(2 * 0.5**0.5 / (1 + 0.5**0.5))
    assert parent("", graph) == 0


@given(st.lists(st.text(min_size=1).filter(str.strip), min_size=2, max_size=2), st.text())
def test_any_text_is_scored_and_a_name_mentions_itself(names, text):
    graph = Graph.from_triples([(names[0], "p", names[1])], texts=[text or "x"])
    assert 0 <= Faithfulness.of(text, graph).parent <= 1
    assert Faithfulness.of(" ; ".join(names), graph).missing == []


@pytest.fixture(scope="module")
def dev(real_data):
    return list(read_graphs(real_data / "webnlg2017/dev"))


def test_references_score_high(dev):
    scores = summarise([Faithfulness.of(text, g) for g in dev for text in g.references])
    assert scores["coverage"].value > 92  # the others say a value only in part
    assert scores["invented"].value < 9  # most of these misspell a name
    assert scores["repetition"].value < 0.1


def test_a_dropped_or_swapped_entity_is_caught(dev):
    """One entity that a reference has letter for letter goes, or gives way to another graph's."""
    random, results = Random(1), []
    for graph in dev:
        text, names = graph.references[0], [node.text for node in graph.nodes]
        said = [name for name in names if name in text and sum(name in n for n in names) == 1]
        others = [n.text for n in random.choice(dev).nodes if n.text not in text + str(names)]
        if said and others:
            name, before = random.choice(said), Faithfulness.of(text, graph)
            dropped = Faithfulness.of(text.replace(name, ""), graph)
            swapped = Faithfulness.of(text.replace(name, random.choice(others)), graph)
            results.append(
                (
                    names.index(name) in dropped.missing,
                    names.index(name) in swapped.missing or swapped.invented != before.invented,
                    max(dropped.parent, swapped.parent) < before.parent,
                )
            )
    shares = list(map(fmean, zip(*results, strict=True)))
    assert len(results) > 800
    assert min(shares) > 0.9
