import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.checking.by_values import ValueChecker
from onmt_graph.graph import Graph, Triple
from onmt_graph.languages.phrases import PhraseBook, fill
from onmt_graph.strings import single_spaced


@pytest.mark.parametrize(
    ("predicate", "value", "sentence"),
    [
        ("birthPlace", "United Kingdom", "X was born in the United Kingdom."),
        ("date_of_birth", "1909-03-07", "X was born on 7 March 1909."),
        ("wrote", "Dune", "X wrote Dune."),
        ("instance of", "island", "X is an island."),
        ("turrets", "1", "X has 1 turret."),
        ("length_m", "85", "X is 85 m long."),
        ("length_m", "85 ft", "X is 85 ft long."),
        ("moat", "no", "X has no moat."),
        ("{object}", "{subject}", "The (object) of X is {subject}."),
    ],
)
def test_any_fact_has_a_phrase(predicate, value, sentence):
    assert PhraseBook().sentence(Triple("X", predicate, value)) == sentence


def test_the_users_phrase_comes_first_and_keeps_its_values_letter_for_letter():
    given = {"opened": {"*": "{subject} dates from {object}.", "0": "{subject} is not open."}}
    book = PhraseBook(given, learned={"opened": {"*": "{subject} began in {object}."}})
    assert book.sentence(Triple("X", "Opened", "1909-03-07")) == "X dates from 1909-03-07."
    assert book.sentence(Triple("X", "Opened", "0")) == "X is not open."
    assert (
        PhraseBook(learned=book.learned).sentence(Triple("X", "opened", "1909"))
        == "X began in 1909."
    )


def test_another_language_gets_no_english():
    assert PhraseBook(is_english=False).sentence(Triple("X", "Ort", "Ulm")) == "X – ort: Ulm."
    assert fill("{subject} va a {object}.", "X", "Ávila", is_english=False) == "X va a Ávila."


NAMES = st.text("aeA Bé東.,!{}\\'1-", min_size=1, max_size=12).filter(
    lambda x: any(map(str.isalpha, x))
)
WORDS = st.sampled_from(["is", "has", "of", "by", "the", "founded", "pages", "(m)", "in", "{", "X"])


@given(
    NAMES, st.lists(WORDS, max_size=4).map(" ".join), NAMES | st.sampled_from(["no", "yes", "7"])
)
def test_any_sentence_has_its_values_whole_and_says_its_fact(subject, predicate, value):
    sentence = PhraseBook().sentence(Triple(subject, predicate, value))
    assert single_spaced(subject) in sentence
    assert single_spaced(value) in sentence or value in ("yes", "no")
    [verdict] = ValueChecker()([sentence], [Graph.from_triples([(subject, predicate, value)])])
    assert verdict.ok
