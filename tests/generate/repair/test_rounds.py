"""A real model and its real search, under a checker that objects to what a test chooses."""

from dataclasses import replace

import pytest

from onmt_graph.api import Verbaliser
from onmt_graph.facts.checking.by_values import ValueChecker
from onmt_graph.generate.warnings import Shortfalls
from onmt_graph.graph import Graph, Node
from support import ROOT
from support.commands import succeeded
from support.t5 import save_random_t5

INN = [("Inn 9", "city", "Ulm"), ("Inn 9", "class", "A"), ("Inn 9", "opened", "1909-03-07")]
OWN_TEXT = "Inn 9 is a luxury hotel in Ulm. It opened on 7 March 1909."


@pytest.fixture(scope="module")
def model():
    return Verbaliser(ROOT / "tests/checkpoints/format2.values.pt")


def repaired(model, graph, objects_to=lambda text: False):
    class Objecting(ValueChecker):
        def __call__(self, texts, graphs):
            pairs = zip(texts, super().__call__(texts, graphs), strict=True)
            return [replace(each, margin=-1) if objects_to(text) else each for text, each in pairs]

    graph = graph if isinstance(graph, Graph) else Graph.from_triples(graph)
    writer, engine = model._writer, model._writer.engine
    [[found]] = writer.write([graph], engine.options(), Objecting(engine.spec.phrases))
    shortfalls = Shortfalls(engine, is_checked=True)
    shortfalls.note(graph, found)
    shortfalls.warn()
    return found


def test_a_text_that_passes_is_the_unchecked_one(model):
    found = repaired(model, INN)
    assert (found.text, found.plain, found.verdict.ok) == (OWN_TEXT, 0, True)
    assert found.score == model.generate([INN])[0][0].score


def test_else_its_texts_for_parts_are_joined(model):
    found = repaired(model, INN, lambda text: text.count(".") > 1)
    assert found.text == "Inn 9 is a luxury hotel in Ulm and opened on 7 March 1909."
    assert (found.plain < 3, found.verdict.ok) == (True, True)


def test_what_still_fails_is_said_by_its_phrase(model):
    found = repaired(model, INN, lambda text: "1909" in text and " and " not in text)
    assert found.text == "Inn 9 is a luxury hotel in Ulm and opened on 7 March 1909."
    assert (found.plain, found.verdict.ok) == (1, True)
    assert found.plain_facts == (INN[2],)


def test_a_text_that_never_passes_says_so(model, caplog):
    found = repaired(model, INN, lambda text: True)
    assert (found.plain, found.verdict.ok, found.score) == (3, False, None)
    assert "do not pass" in caplog.text


def test_a_new_predicate_and_one_that_the_texts_omit_get_plain_sentences(model):
    triples = [*INN, ("Inn 9", "sku", "Q1"), ("Inn 9", "owned by", "Ada"), INN[0]]
    found = repaired(model, triples)
    assert found.text == f"{OWN_TEXT} It is owned by Ada and its sku is Q1."
    assert (found.plain, len(found.verdict.facts)) == (2, 5)
    assert repaired(model, triples[::-1]).text == found.text


def test_graphs_without_edges(model):
    assert repaired(model, Graph()).text == ""
    found = repaired(model, Graph(nodes=(Node("Ulm"),)))
    assert (found.text, found.verdict.ok) == ("Ulm.", True)


def test_a_large_graph_gets_paragraphs(model):
    triples = [
        (f"Inn {n}", label, f"{value} {n}")
        for n in range(1, 10)
        for label, value in (("city", "Town"), ("owned by", "Firm"))
    ]
    found = repaired(model, triples)
    assert [each.count("owned by") for each in found.text.split("\n\n")] == [6, 3]
    assert (found.verdict.ok, len(found.verdict.facts)) == (True, 18)
    assert repaired(model, triples[::-1]).text == found.text


def test_an_untrained_model_that_writes_nonsense_still_gives_right_texts(project):
    save_random_t5(project.folder / "t5", "flan")
    succeeded(project.run("onmt_graph", "pretrained", "t5", "-o", "t5.pt"))
    triples = [
        ("Ada", "deathPlace", "Tōkyō"),
        *(("Ada", "award", x) for x in ("A1", "B2", "C3", "D4")),
    ]
    found = repaired(Verbaliser(project.folder / "t5.pt"), [*triples, ("Ada", "birthPlace", "Ulm")])
    assert (
        found.text
        == "Ada was born in Ulm, received the awards A1, B2, C3 and D4, and died in Tōkyō."
    )
    assert (found.plain, found.verdict.ok) == (6, True)


def test_a_gender_holds_in_every_paragraph(model):
    triples = [("Kim", "gender", "female"), *(("Kim", f"mark {x}", x * 3) for x in "bcdfghjklmnpq")]
    assert [" her " in each for each in repaired(model, triples).text.split("\n\n")] == [True, True]
