from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.evaluate.faithfulness import Faithfulness, summarise
from onmt_graph.evaluate.mentions import Words
from onmt_graph.evaluate.parent import parent
from onmt_graph.graph import Graph
from onmt_graph.readers import read_graphs

ADA = Graph.from_triples(
    [("Ada Quill", "birthPlace", "Ashby"), ("Ada Quill", "birthDate", "1931-03-07")],
    texts=["Ada Quill was born in Ashby on 7 March 1931."],
)


@pytest.mark.parametrize(
    ("entity", "text"),
    [
        ("1931-03-07", "on March 7th, 1931"),
        ("1931-03-07", "on 07.03.1931"),
        ("1931-03-07", "on the 7th of Mar 1931"),
        ("1200.50", "1,200.5 metres"),
        ("1200.5", "1 , 200 . 5 metres"),
        ("2500000", "2.5 million people"),
        ("3", "three floors"),
        ("42.0 (metres)", "42m"),
        ("Malmö", "MALMO"),
        ("United States", "the U.S."),
        ("Marlow, Ohio", "in Marlow"),
        ("Ashby Institute of Technology, 1963", "at AIT"),
        ("Tomato", "tomatoes"),
        ("Welsh language", "speaks Welsh"),
        ("東京", "東京 is large"),
    ],
)
def test_a_usual_spelling_is_a_mention(entity, text):
    assert Words(text).mentions(entity)


@pytest.mark.parametrize(
    ("entity", "text"),
    [
        ("1931-03-07", "on 7 April 1931"),
        ("1931-03-07", "in 1931"),
        ("120", "1200 metres"),
        ("1.5", "15 metres"),
        ("Apollo 12", "Apollo 11"),
        ("Ada Quill", "Ada Marsh"),
        ("Iran", "Iraq"),
        ("The Mill", "the"),
    ],
)
def test_another_thing_is_no_mention(entity, text):
    assert not Words(text).mentions(entity)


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
    assert scores["coverage"].value > 98
    assert scores["invented"].value < 6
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
