from onmt_graph.graph import Graph
from onmt_graph.neural.prepare.usage.phrases import learn_phrases
from onmt_graph.readers import read_graphs
from support import ROOT


def graphs(predicate, text, count, value="Land{}"):
    return [
        Graph.from_triples(
            [(f"Thing{n}", predicate, value.format(n))],
            texts=[text.format(f"Thing{n}", f"Land{n}")],
        )
        for n in range(count)
    ]


def test_the_clauses_of_a_tables_texts():
    book = learn_phrases(read_graphs(ROOT / "examples/bridges.csv"))
    assert {label: phrases["*"] for label, phrases in book.learned.items()} == {
        "length": "{subject} is {object} metres long.",
        "opened": "{subject} opened in {object}.",
        "river": "{subject} is a bridge over the {object}.",
        "town": "{subject} is a bridge in {object}.",
    }
    assert (book.is_english, book.rare) == (True, [])


def test_a_noun_that_suits_only_some_subjects_is_no_part_of_a_phrase():
    texts = ["{} is a dish from {}.", "{} is a book from {}.", "{} is a firm from {}."]
    corpus = [graph for text in texts for graph in graphs("country", text, 6)]
    assert learn_phrases(corpus).learned == {}
    assert learn_phrases(corpus + graphs("country", "The country of {} is {}.", 5)).learned == {
        "country": {"*": "The country of {subject} is {object}."}
    }


def test_a_yes_and_a_no_each_get_a_phrase():
    corpus = graphs("pets", "{} welcomes pets.", 4, "TRUE") + graphs(
        "pets", "{} takes no pets.", 4, "no"
    )
    assert learn_phrases(corpus).learned == {
        "pets": {"yes": "{subject} welcomes pets.", "no": "{subject} takes no pets."}
    }


def test_another_language_and_a_rare_predicate():
    book = learn_phrases(graphs("Ort", "{} liegt in {}.", 100) + graphs("Fluss", "{} quert {}.", 2))
    assert book.learned == {"ort": {"*": "{subject} liegt in {object}."}}
    assert (book.is_english, book.rare) == (False, ["fluss"])
