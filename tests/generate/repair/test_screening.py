import pytest

from onmt_graph.facts.phrases.book import PhraseBook
from onmt_graph.facts.reading import Reading
from onmt_graph.generate.repair.fluent_errors import fluent_errors
from onmt_graph.generate.repair.persons import Nature
from onmt_graph.generate.repair.screening import garbled_facts, miscalled_facts
from onmt_graph.generate.repair.slips import without_slips
from onmt_graph.graph import Graph

FIRM = Graph.from_triples(
    [("Trane", "location", "Swords"), ("Swords", "mayor", "Ada"), ("Trane", "revenue", "900")]
)


@pytest.mark.parametrize(
    ("text", "garbled"),
    [
        ("Trane is in Swords, whose mayor is Ada. The revenue of Trane is 900.", ""),
        ("Trane has a revenue of 900 and is in Swords, where Ada is the mayor.", ""),
        ("Ada is the mayor of Swords. Trane is in Swords. Its revenue is 900.", ""),
        ("Ada is the mayor of Swords. Trane is in Swords and is in the 900 revenue.", "revenue"),
        ("Ada is the mayor of Swords. Trane is in Swords, which has a revenue of 900.", "revenue"),
        ("Ada is the mayor of Swords. The revenue of Trane is 900 and is in Swords.", "location"),
        (
            "Trane is a dish from Swords. Ada is the mayor of Swords. Trane's revenue is 900.",
            "location",
        ),
        ("Trane, whose revenue is 900 and 900, is in Swords, whose mayor is Ada.", "revenue"),
        ("Trane is in Swords. mayor Ada. Trane's revenue is 900.", "location mayor revenue"),
        ("Trane is a Swords. Ada is the mayor of Swords. Trane's revenue is 900.", "location"),
        ("Trane is in Swords, Ada. The revenue of Trane is 900.", "mayor"),
        (
            "Trane is in Swords. Trane's revenue is 900. It was mayor of Swords is Ada.",
            "location mayor",
        ),
        ("Trane is in Swords. The mayors of Swords are Ada and 900.", "revenue"),
    ],
)
def test_a_fact_that_has_its_words_but_not_its_sense(text, garbled):
    found = garbled_facts(Reading(text, FIRM), PhraseBook(), FIRM.edges[2:], is_unfamiliar=True)
    assert " ".join(sorted(edge.label for edge in found)) == garbled


def test_slips_are_mended_but_not_within_a_name():
    graph = Graph.from_triples(
        [("The Mill", "motto", "a apple"), ("The Mill", "date", "1913-05-01")]
    )
    text = (
        "The The Mill is a inn, and it's motto is a apple. It's the U.S.. "
        "It dates from May 01th, 1913."
    )
    assert without_slips(text, graph) == (
        "The Mill is an inn, and its motto is a apple. It's the U.S. It dates from May 1st, 1913."
    )


def test_a_name_gets_its_punctuation_back():
    graph = Graph.from_triples(
        [("Nord (album)", "city", "Łęczna, Poland"), ("Nord (album)", "is", "Jazz")]
    )
    assert (
        without_slips("Nord album is jazz from Leczna Poland.", graph)
        == "Nord is jazz from Łęczna, Poland."
    )


@pytest.mark.parametrize(
    ("text", "of_a_person", "of_a_thing"),
    [
        ("Ada is from Ulm.", False, False),
        ("Ada is located in Ulm.", True, False),
        ("Ada, which is from Ulm.", True, False),
        ("Ada is here. She is from Ulm.", False, True),
    ],
)
def test_a_person_is_no_thing(text, of_a_person, of_a_thing):
    reading = Reading(text, Graph.from_triples([("Ada", "city", "Ulm")]))
    found = [any(miscalled_facts(reading, {0: each})) for each in (Nature.PERSON, Nature.THING)]
    assert found == [of_a_person, of_a_thing]


@pytest.mark.parametrize(
    ("text", "is_garbled"),
    [
        ("Ada is from Peru and has an age of 5 days.", False),
        ("Ada is from Peru and has an age of 5.", True),
        ("Ada was born in Peru and has an age of 5 days.", True),
        ("Ada is from Peru. His age is 5 days.", True),
    ],
)
def test_on_a_new_topic_no_unit_is_lost_and_no_word_added(text, is_garbled):
    graph = Graph.from_triples([("Ada", "nationality", "Peru"), ("Ada", "age", "5 (days)")])
    assert bool(garbled_facts(Reading(text, graph), PhraseBook(), (), True)) == is_garbled


@pytest.mark.parametrize(
    ("text", "is_right"),
    [
        ("Ulm is a town in Swabia.", True),
        ("Ulm is in Swabia and is a town.", True),
        ("Ulm, a town, is in Swabia.", True),
        ("The town of Ulm is in Swabia.", True),
        ("Ulm is in the town of Swabia.", False),
        ("The town region of Ulm is Swabia.", False),
    ],
)
def test_a_class_must_be_said_of_its_member(text, is_right):
    graph = Graph.from_triples([("Ulm", "instance of", "town"), ("Ulm", "region", "Swabia")])
    assert (not list(fluent_errors(Reading(text, graph), PhraseBook()))) == is_right


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Zol blocks OCT2 and treats Gout.", ""),
        ("OCT2 is blocked by Zol, which treats Gout.", ""),
        ("Zol is blocked by OCT2. It treats Gout.", "blocks"),
        ("Zol blocks OCT2 to treat Gout.", "blocks treats"),
        ("Zol blocks OCT2 as it treats Gout.", "blocks treats"),
        ("Zol blocks OCT2 and Zol treats Gout.", "blocks treats"),
    ],
)
def test_a_turned_verb_or_an_invented_link(text, wrong):
    graph = Graph.from_triples([("Zol", "blocks", "OCT2"), ("Zol", "treats", "Gout")])
    found = fluent_errors(Reading(text, graph), PhraseBook())
    assert sorted({edge.label for edge in found}) == wrong.split()


@pytest.mark.parametrize(
    ("text", "is_right"),
    [
        ("The given name of Jo Ray is Joanna.", True),
        ("Jo Ray is Joanna.", False),
        ("Jo Ray was given the given name Joanna.", False),
    ],
)
def test_a_predicate_that_is_lost_or_said_twice(text, is_right):
    graph = Graph.from_triples([("Jo Ray", "given name", "Joanna")])
    assert (not list(fluent_errors(Reading(text, graph), PhraseBook()))) == is_right
    assert without_slips("Jo Ray is Joanna .", graph) == "Jo Ray is Joanna."


@pytest.mark.parametrize(
    ("predicate", "text", "is_right"),
    [
        ("country of citizenship", "Jo is a citizen of Peru.", True),
        ("country of citizenship", "Jo is from Peru.", True),
        ("country of citizenship", "Jo is in Peru.", False),
        ("country", "Jo is in Peru.", True),
        ("Erdős number", "Jo has Peru erdős.", False),
        ("basin country", "Jo is in Peru.", False),
    ],
)
def test_only_some_relations_go_without_saying(predicate, text, is_right):
    graph = Graph.from_triples([("Jo", predicate, "Peru")])
    assert (not list(fluent_errors(Reading(text, graph), PhraseBook()))) == is_right
