import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.facts.phrases.book import PhraseBook, triples_of
from onmt_graph.facts.reading import Reading
from onmt_graph.generate.repair.attachment import misplaced_facts
from onmt_graph.generate.repair.joining import joined
from onmt_graph.generate.repair.persons import Nature, guess_nature, stated_natures
from onmt_graph.generate.repair.statements import Piece
from onmt_graph.graph import Graph


def plain_text(triples, drafts=(), flows=True):
    graph = Graph.from_triples(triples)
    facts = zip(triples_of(graph), graph.edges, strict=True)
    natures = {edge.source: guess_nature(edge.source, graph, drafts) for edge in graph.edges}
    pieces = [Piece(PhraseBook().sentence(triple), (edge,)) for triple, edge in facts]
    return joined(pieces, graph, natures | stated_natures(graph) if flows else None)


@pytest.mark.parametrize(
    ("triples", "text"),
    [
        (
            [
                ("Ada Quill", "birthPlace", "Ashby"),
                ("Ada Quill", "employer", "Ardo F.C."),
                ("Ada Quill", "height", "170"),
            ],
            "Ada Quill, whose height is 170, was born in Ashby and works for Ardo F.C.",
        ),
        (
            [("Hut 7", "colour", "red"), ("Hut 7", "opened", "1909"), ("Hut 7", "size", "3")],
            "Hut 7 opened in 1909, its colour is red and its size is 3.",
        ),
        (
            [("Hut 7", "genre", "jazz"), ("Hut 7", "genre", "folk"), ("Hut 7", "genre", "pop")],
            "The genres of Hut 7 are folk, jazz and pop.",
        ),
        (
            [("Ada", "birthDate", "1909-03-07"), ("Ada", "birthPlace", "Ashby")],
            "Ada was born in Ashby on 7 March 1909.",
        ),
        (
            [
                ("Hut 7", "colour", "red"),
                ("Hut 7", "follows", "Hut 6"),
                ("Hut 6", "opened", "1909"),
            ],
            "Hut 7 follows Hut 6 and its colour is red. Hut 6 opened in 1909.",
        ),
        (
            [("Ada Quill", "birthPlace", "Ashby"), ("Hut 7", "owned by", "Ada Quill")],
            "Hut 7 is owned by Ada Quill, who was born in Ashby.",
        ),
        (
            [
                ("Hut 7", "location", "Ashby"),
                ("Ashby", "mayor", "Ada Quill"),
                ("Ashby", "size", "3"),
            ],
            "Hut 7 is located in Ashby, whose mayor is Ada Quill and whose size is 3.",
        ),
    ],
)
def test_plain_sentences_become_one_text(triples, text):
    assert plain_text(triples) == plain_text(triples[::-1]) == text


def test_a_name_that_may_be_a_persons_gets_no_pronoun_unless_the_model_gives_it_one():
    triples = [("Mia Okafor", "desk", "7"), ("Mia Okafor", "floor", "2")]
    assert plain_text(triples) == "The desk of Mia Okafor is 7 and the floor is 2."
    assert plain_text(triples, ["It is."]) == "The desk of Mia Okafor is 7 and its floor is 2."
    assert plain_text(triples, ["It is.", "She is."]) == plain_text(triples)
    assert plain_text(triples, flows=False).count("Mia Okafor") == 2


@pytest.mark.parametrize(
    ("first", "start"),
    [
        ("Jo is the manager of FC 1.", "The manager of FC 1 is Jo, whose club is Tisk."),
        ("Jo manages FC 1", "Jo manages FC 1. The club of Jo is Tisk."),
    ],
)
def test_a_clause_is_joined_only_to_the_thing_that_it_is_about(first, start):
    graph = Graph.from_triples([("FC 1", "manager", "Jo"), ("Jo", "club", "Tisk")])
    pieces = [Piece(first, graph.edges[:1]), Piece("The club of Jo is Tisk.", graph.edges[1:])]
    assert joined(pieces, graph, {0: Nature.THING, 1: Nature.PERSON}) == start


NODES = st.sampled_from(["Hut 7", "Ada Quill", "Ardo F.C.", "Ulm, Bavaria", "12"])
LABELS = st.sampled_from(["genre", "owned by", "birthPlace", "parts", "defeated"])


@given(
    st.sets(st.tuples(NODES, LABELS, NODES).filter(lambda t: t[0] != t[2]), min_size=1, max_size=6)
)
def test_every_object_is_said_and_the_order_of_triples_does_not_matter(triples):
    text, graph = plain_text(sorted(triples)), Graph.from_triples(sorted(triples))
    assert text == plain_text(sorted(triples, reverse=True))
    assert Reading(text, graph).missing == set()
    assert ".." not in text
    for name in {triple[2] for triple in triples} - {triple[0] for triple in triples}:
        assert text.count(name) == sum(triple[2] == name for triple in triples)


@given(st.lists(st.tuples(st.integers(0, 9), LABELS), min_size=1, max_size=8))
def test_each_fact_of_a_tree_stays_with_its_subject(branches):
    triples = [
        (f"Hut {k % n}", label, f"Hut {n}") for n, (k, label) in enumerate(branches, start=1)
    ]
    assert list(misplaced_facts(Reading(plain_text(triples), Graph.from_triples(triples)))) == []


@pytest.mark.parametrize(("gender", "rest"), [("female", "her height"), ("male", "his height")])
def test_a_person_gets_a_pronoun_only_from_the_graph(gender, rest):
    facts = [("Kim", "birthPlace", "Ashby"), ("Kim", "height", "170")]
    assert rest in plain_text([*facts, ("Kim", "gender", gender)])
    assert "whose height" in plain_text(facts)
