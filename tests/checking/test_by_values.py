import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.checking.by_values import ValueChecker
from onmt_graph.checking.language import languages_of
from onmt_graph.checking.reading import Reading
from onmt_graph.graph import Graph, Node
from onmt_graph.languages.phrases import PhraseBook

INN = Graph.from_triples(
    [
        ("St._Mary's_Inn", "pool", "yes"),
        ("St._Mary's_Inn", "pets", "yes"),
        ("St._Mary's_Inn", "size (m)", '"85"'),
    ]
)


@pytest.mark.parametrize(
    ("text", "said", "unsupported"),
    [
        ("St. Mary's Inn has a pool and takes pets. It is 85 m long.", [True, True, True], ()),
        ("St. Mary's Inn has a pool but no pets. It is 85 m long.", [True, False, True], ()),
        (
            "St. Mary's Inn has a pool and takes pets. It is 85 km long.",
            [True, True, False],
            ("It is 85 km long.",),
        ),
        ("It has a pool and takes pets. It is 85 m long.", [False] * 3, ()),
        ("St. Mary's Inn, 85 m, has a pool. It takes 2 pets.", [True] * 3, ("It takes 2 pets.",)),
        (
            "St.\xa0Mary's Inn has no\xa0pool.\xa0It takes pets and is 85\u202fm.",
            [False, True, True],
            (),
        ),
        ("", [False] * 3, ()),
    ],
)
def test_each_fact_and_each_sentence(text, said, unsupported):
    [verdict] = ValueChecker()([text], [INN])
    assert ([fact.said for fact in verdict.facts], verdict.unsupported) == (said, unsupported)
    assert verdict.ok == (all(said) and not unsupported)
    assert verdict.facts[0].triple == ("St._Mary's_Inn", "pool", "yes")


def test_a_node_without_edges_must_be_said():
    verdicts = ValueChecker()(["Ada is here.", "Nobody is."], [Graph(nodes=(Node("Ada"),))] * 2)
    assert [verdict.as_json()["facts"] for verdict in verdicts] == [
        [{"triple": ["Ada", "", ""], "said": said, "score": float(said)}] for said in (True, False)
    ]


def test_a_categorys_phrase_or_learned_words_say_it():
    graph, text = Graph.from_triples([("Hut", "class", "A1")]), "Hut is a luxury hotel."
    books = (
        PhraseBook(),
        PhraseBook(given={"class": {"A1": "{subject} is a luxury hotel."}}),
        PhraseBook(wordings={"class": {"A1": ["luxury"]}}),
        PhraseBook(wordings={"class": {"A1": ["budget"], "B1": ["luxury"]}}),
    )
    assert [ValueChecker(book)([text], [graph])[0].ok for book in books] == [
        False,
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. J. Quill plays for Ardo F.C.", "He is 1.85 m tall!", "Is he?"],
        ["Ardo F.C. is in the U.S. and is No. 1."],
        ["He lives in the U.S.", "It is large;", "so is he."],
        ["ardo f . c . is 1 . 85 m tall .", "it is new ."],
    ],
)
def test_sentences(sentences):
    graph = Graph.from_triples([("Ardo F.C.", "height", "1.85")])
    assert [each.text for each in Reading(" ".join(sentences), graph).sentences] == sentences


@given(st.text('Ab 1.!?;"。東', max_size=30))
def test_sentences_lose_no_word_and_no_mention(text):
    reading = Reading(text, Graph.from_triples([("A. b", "is", "1.1"), ("A. b", "has", "?")]))
    found = "".join(each.text for each in reading.sentences)
    assert list(filter(str.isalnum, found)) == list(filter(str.isalnum, text))
    values = [s.text[m.start : m.end] for s in reading.sentences for m in s.mentions]
    assert values == [reading.text[m.start : m.end] for m in reading.mentions]


def test_a_short_text_has_the_language_of_the_others():
    def languages(*texts):
        return languages_of([Reading(text, Graph()) for text in texts])

    german = "Ada wurde in Ulm geboren und arbeitet seit vielen Jahren für eine kleine Firma."
    assert languages("Ada Ruszczyski is a dessert.", "Ada, Ulm") == ["en", "en"]
    assert languages(german, "Ada hat Zimmer.") == ["de", "de"]
    assert languages(*["Ada was born in Ulm and works for the firm."] * 9, german)[-2:] == [
        "en",
        "de",
    ]
