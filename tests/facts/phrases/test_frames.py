import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.facts.checking.by_values import ValueChecker
from onmt_graph.facts.phrases.book import PhraseBook, Triple, fill
from onmt_graph.graph import Graph
from onmt_graph.strings import single_spaced


@pytest.mark.parametrize(
    ("predicate", "value", "sentence"),
    [
        ("birthPlace", "Ashby", "X was born in Ashby."),
        ("date_of_birth", "1909-03-07", "X was born on 7 March 1909."),
        ("founded by", "Ada", "X was founded by Ada."),
        ("owned by", "Ada", "X is owned by Ada."),
        ("is part of", "United Kingdom", "X is part of the United Kingdom."),
        ("member of", "Ardo F.C.", "X is a member of Ardo F.C."),
        ("capital of", "Peru", "X is the capital of Peru."),
        ("instance of", "island", "X is an island."),
        ("opened", "1909", "X opened in 1909."),
        ("established", "1909", "X was established in 1909."),
        ("defeated", "Ardo", "X defeated Ardo."),
        ("crosses", "Ember", "X crosses Ember."),
        ("works for", "Ada", "X works for Ada."),
        ("near", "The Mill", "X is near The Mill."),
        ("spans", "5", "X has 5 spans."),
        ("numberOfPages", "1", "X has 1 page."),
        ("ingredients", "salt", "The ingredients of X include salt."),
        ("cityServed", "Ashby", "The city served by X is Ashby."),
        ("ISBN_number", "0-439", "The ISBN number of X is 0-439."),
        ("length (m)", "85.50", "The length of X is 85.50 m."),
        ("length_m", "85 m", "The length of X is 85 m."),
        ("speed", "17.0 (kilometresPerHour)", "The speed of X is 17 kilometres per hour."),
        ("price_eur", "9.50", "The price of X is 9.50 EUR."),
        ("beats per minute", "120", "The beats per minute of X is 120."),
        ("pets allowed", "no", "Pets are not allowed at X."),
        ("familyFriendly", "yes", "X is family friendly."),
        ("listed", "FALSE", "X is not listed."),
        ("has_pool", "true", "X has a pool."),
        ("parking", "no", "X has no parking."),
        ("accepts cards?", "no", "X does not accept cards."),
        ("{object}", "{subject}", "The (object) of X is {subject}."),
    ],
)
def test_a_predicates_words_choose_its_frame(predicate, value, sentence):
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
