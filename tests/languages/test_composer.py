import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.api import Verbaliser, verify
from onmt_graph.graph import Graph
from onmt_graph.languages.english.grammar import article

ADA = "Ada Quill"


def text(subject, *pairs, **kwargs):
    return Verbaliser().text([(subject, *pair.split(": ")) for pair in pairs], **kwargs)


@pytest.mark.parametrize(
    ("expected", "phrases"),
    [
        (
            "a",
            [
                "UN agency",
                "Ugandan firm",
                "UEFA cup",
                "one-off",
                "NASA probe",
                "euro",
                "unit",
                "110 m drop",
            ],
        ),
        (
            "an",
            ["HDMI cable", "hour", "SUV", "18-hole course", "$80 fee", "umbrella", "MP3", "X-ray"],
        ),
    ],
)
def test_an_article_follows_the_sound(expected, phrases):
    assert [each for each in phrases if article(each) != expected] == []


@pytest.mark.parametrize(
    ("fact", "expected"),
    [
        ("wrote: Dune", "Orla wrote Dune."),
        ("smelted by: Ada", "Orla was smelted by Ada."),
        ("is kept within: Ashby", "Orla is kept within Ashby."),
        ("absorbs: light", "Orla absorbs light."),
        ("patron of: Ashby", "Orla is a patron of Ashby."),
        ("number of turrets: 1", "Orla has 1 turret."),
        ("hasMoat: false", "Orla has no moat."),
        ("kites allowed: yes", "Orla allows kites."),
        ("resin free: no", "Orla is not resin-free."),
        ("is your moat deep: no", "Orla – is your moat deep: no."),
        ("moat colour: green", "Orla's moat colour is green."),
        ("harvey: 0.18", "Orla – harvey: 0.18."),
    ],
)
def test_a_predicate_that_the_phrasebook_lacks_is_worded_by_its_grammar(fact, expected):
    assert text("Orla", fact) == expected


def test_a_sex_is_said_by_a_pronoun_and_never_guessed():
    facts = ["instance of: human", "given name: Ada", "occupation: engineer", "father: Tom Quill"]
    assert text(ADA, *facts) == "Ada Quill is an engineer. Quill's father is Tom Quill."
    assert text(ADA, *facts, "sex or gender: female").endswith("Her father is Tom Quill.")
    assert text(ADA, facts[2], "sex or gender: female") == "Ada Quill is a female engineer."


def test_facts_that_go_without_saying_are_said_if_there_are_no_others():
    found = text(ADA, "instance of: human", "given name: Ada")
    assert found == "Ada Quill is a human. Quill's given name is Ada."


def test_a_no_denies_nothing_after_it():
    found = text("Orla", "has moat: no", "has turret: yes", "has well: yes")
    assert found == "Orla has a turret, a well and no moat."


def test_one_event_is_one_clause_and_the_dead_are_in_the_past():
    facts = ["occupation: engineer", "date of birth: 1884-05-02", "place of birth: Ashby"]
    assert text(ADA, *facts) == "Ada Quill was an engineer born in Ashby on 2 May 1884."


def test_a_period_sets_the_tense():
    triples = [(ADA, "employer", "Brill"), (ADA, "employer", "Tarn")]
    periods = [{"since": "1994", "until": "2001-03"}, {"since": "2002"}]
    meta = {"qualifiers": [{"fact": list(t), **p} for t, p in zip(triples, periods, strict=True)]}
    assert Verbaliser().text(Graph.from_triples(triples, meta=meta)) == (
        "Ada Quill worked for Brill from 1994 to March 2001 and has worked for Tarn since 2002."
    )


@pytest.mark.parametrize(("name", "verb"), [("Bill Gates", "eats"), ("Honey Bees", "eat")])
def test_a_person_whose_name_ends_in_s_is_singular(name, verb):
    assert text(name, "eats: nectar") == f"{name} {verb} nectar."


def test_the_most_telling_facts_are_kept_and_the_others_listed():
    triples = [("Orla", *x) for x in (("zq", "7"), ("instance of", "bridge"), ("country", "Peru"))]
    [[found]] = Verbaliser().generate([triples], facts=2)
    assert (found.text, found.left_out) == ("Orla is a bridge in Peru.", (("Orla", "zq", "7"),))


def test_a_long_text_has_paragraphs():
    triples = [(f"Bridge {n}", "follows", f"Bridge {n + 1}") for n in range(20)]
    assert Verbaliser().text(triples).count("\n\n") == 3


PREDICATES = ["instance of", "country", "occupation", "length (m)", "founded by", "zq", "genre"]
OBJECTS = ["bridge", "Peru", "85", "1909-03-07", "Orla", "yes", "-$4", "O-", "jazz", "Fell & Co."]
TRIPLES = st.tuples(*map(st.sampled_from, (["Orla", ADA], PREDICATES, OBJECTS)))


@given(st.lists(TRIPLES, min_size=1, max_size=7, unique=True), st.randoms(use_true_random=False))
def test_the_order_of_facts_does_not_matter(triples, shuffler: random.Random):
    shuffled = shuffler.sample(triples, len(triples))
    assert Verbaliser().text(shuffled) == Verbaliser().text(triples)


@given(st.lists(TRIPLES, min_size=1, max_size=7, unique_by=(lambda x: x[2], lambda x: x[1])))
def test_a_text_has_every_value_and_no_other(triples):
    found = Verbaliser().text(triples)
    assert verify([found], [triples], checker="values")[0].ok, found


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("instance of: brewery; inception: 1909", "Orla is a brewery founded in 1909."),
        ("instance of: counties", "Orla is a county."),
        ("instance of: award; sport: golf", "Orla is a golf award."),
        ("occupation: poet; sport: golf", "Orla is a poet who has been active in golf."),
        ("position held: member of Tarn", "Orla has served as a member of Tarn."),
        ("date of birth: 1950; date of birth: 1951", "Orla was born in 1950 or 1951."),
        ("producer: Ada; production company: Tarn", "Orla was produced by Ada and Tarn."),
        ("instance of: hill; country: Peru; part of: Peru", "Orla is a hill in Peru."),
        (
            "sex or gender: female; place of birth: Peru; educated at: Tarn",
            "Orla was born in Peru. She was educated at Tarn.",
        ),
        (
            "sex or gender: female; occupation: poet; citizenship: Peru; place of birth: Peru",
            "Orla is a poet from Peru. She was born there.",
        ),
        (
            "sex or gender: female; occupation: poet; father: Tom; employer: Tarn; spouse: Bo; "
            "award received: Gold",
            "Orla is a poet. Her father is Tom. "
            "She has worked for Tarn and has been married to Bo. She received Gold.",
        ),
        (
            "follows: 7th Ashby Critics' Awards",
            "Orla was preceded by the 7th Ashby Critics' Awards.",
        ),
        ("participant in: Judo at the Ashby Games", "Orla took part in Judo at the Ashby Games."),
    ],
)
def test_a_graph_is_worded_to_suit_its_subject(facts, expected):
    assert text("Orla", *facts.split("; ")) == expected


@pytest.mark.parametrize(
    ("spelling", "usual"),
    [
        ("no_of_pages", "pages"),
        ("PageCount", "pages"),
        ("year of pub", "publication year"),
        ("yearfounded", "year founded"),
        ("avg rating", "average rating"),
    ],
)
def test_a_header_is_known_however_it_is_spelt(spelling, usual):
    assert text("Orla", f"{spelling}: 1990") == text("Orla", f"{usual}: 1990")
    assert "–" not in text("Orla", f"{spelling}: 1990")


def test_a_count_is_not_taken_for_what_it_counts():
    row = {"title": "Salt", "author": ADA, "pages": 90, "nb of ratings": 1200}
    assert "1,200 ratings" in Verbaliser().text(row)
