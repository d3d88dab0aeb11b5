"""What stored models with the layout `phrases` read may never change."""

import pytest

from onmt_graph.graph import Triple
from onmt_graph.neural.prepare.pretrained.frames import framed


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
    assert framed(Triple("X", predicate, value))[1] == sentence
