import pytest

from onmt_graph.neural.search.engine import Hypothesis
from onmt_graph.pipeline.soundness import flaw_of
from onmt_graph.pipeline.split import Split, split
from support.tables import cafes, hotels, row

HOTELS = split(hotels())


def flaw(parts, spoil=str, lacking=0, is_cut=False):
    texts = [spoil(graph.texts[0]) for graph in parts.test]
    found = [Hypothesis(text=text, score=0.0, is_cut=is_cut) for text in texts]
    return flaw_of(found, [lacking] * len(found), parts, keeps_to_phrases=True)


@pytest.mark.parametrize("graphs", [hotels(), cafes(), cafes(3)], ids=["template", "varied", "few"])
def test_texts_like_the_references_are_sound(graphs):
    assert flaw(split(graphs)) is None


@pytest.mark.parametrize(
    "damage",
    [
        {"spoil": lambda text: text.replace("hotel", "hotel hotel hotel")},
        {"spoil": lambda text: text.replace("is a", "is a is a")},
        {"spoil": lambda text: ""},
        {"is_cut": True},
        {"lacking": 4},
    ],
    ids=["word", "phrase", "empty", "cut", "unsaid"],
)
def test_broken_texts(damage):
    assert "held-out texts repeat words, never end or omit most" in flaw(HOTELS, **damage)


def test_known_words_in_an_unknown_order_are_garbled():
    assert "garbled" in flaw(HOTELS, lambda text: text.replace("hotel in", "in pool hotel"))


def test_a_name_or_a_habit_of_the_texts_may_repeat_a_word():
    known, new = (
        row("Ada", {"town": town}, f"Ada is very very fond of {town}.")
        for town in ("Ulm", "Walla Walla")
    )
    assert flaw(Split([known], [], [new])) is None
