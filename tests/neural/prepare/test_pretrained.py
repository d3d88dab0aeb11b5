"""How a pretrained model reads a graph, and which texts its search can spell."""

import json
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.graph import Graph
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.data.batching import Budget, Collator
from onmt_graph.neural.prepare.pretrained.layouts import LAYOUTS
from onmt_graph.neural.prepare.pretrained.usage import learn_pretrained_usage
from onmt_graph.neural.prepare.usage.learning import learn_usage
from onmt_graph.neural.search.constraints import Constraints
from onmt_graph.neural.search.spelling_rules import SpellingRules
from onmt_graph.neural.settings.decoding import DecodeOptions
from support.t5 import preparer

PREPARERS = {layout: preparer(layout) for layout in LAYOUTS}
LINE = PREPARERS["line"]
RULES = SpellingRules(LINE)
NAMES = (
    "Šiauliai",
    "Tōkyō",
    "Москва",
    "北京",
    "李",
    "黎",
    "Ulm",
    "Ulm Minster",
    "1,909",
    "🎻 Hall",
)
TRIPLES = st.lists(
    st.tuples(st.sampled_from(NAMES), st.sampled_from(["near", "partOf"]), st.sampled_from(NAMES)),
    min_size=1,
    max_size=6,
    unique=True,
)


def read(prepare, triples):
    example = prepare(Graph.from_triples(triples))
    return prepare.source.join((prepare.source.tokens[n] for n in example.source.tokens), {})


def test_the_layouts():
    triples = [("Ulm", "country", "Šiauliai"), ("Ada", "birthPlace", "Ulm")]
    assert read(LINE, triples) == "Ada | birth place | Ulm; Ulm | country | Siauliai;"
    assert read(PREPARERS["levi"], triples) == "Ada Ulm Siauliai | birth place | | country |"
    phrases = PREPARERS["phrases"]
    assert read(phrases, triples) == "Ada was born in Ulm. The country of Ulm is Siauliai."
    own = PhraseBook(given={"country": {"*": "{subject} lies in {object}."}})
    assert read(phrases.with_phrases(own), triples) == "Ada was born in Ulm. Ulm lies in Siauliai."
    assert "lies" not in read(phrases, triples)


@given(TRIPLES, st.randoms(), st.sampled_from(LAYOUTS))
def test_the_order_of_triples_plays_no_part(triples, random, layout):
    first, second = (
        PREPARERS[layout](Graph.from_triples(each))
        for each in (triples, random.sample(triples, len(triples)))
    )
    for name, value in vars(first.source).items():
        assert np.array_equal(value, getattr(second.source, name)), name
    assert all(map(np.array_equal, first.distances or (), second.distances or ()))


@given(TRIPLES)
def test_a_training_text_can_be_searched_for_and_gets_its_letters_back(triples):
    text = " ".join(f"The {subject} is in {object}." for subject, _, object in triples)
    example = LINE(Graph.from_triples(triples, texts=[text]))
    [target] = example.targets
    assert LINE.finish(example, [LINE.target.tokens[n] for n in target]) == text
    assert is_allowed(example, target)


def is_allowed(example, ids):
    rules = RULES.for_batch([example], 0, torch.device("cpu"))
    said, end = torch.tensor([[0, *ids]]), LINE.target.ids["</s>"]
    for step, token in enumerate([*ids, end], start=1):
        log_probs = torch.zeros(1, len(LINE.target.tokens))
        rules.restrict(log_probs, said[:, :step], torch.tensor([0]))
        if log_probs[0, token] == -torch.inf:
            return False
    return True


@pytest.mark.parametrize(
    ("text", "is_right"),
    [
        ("Ada Quill was born in New York in 1909.", True),
        ("The town (New York) is where Ada Quill was born.", True),
        ("Ada Quill was born in New.", False),
        ("Ada Quill was born in New", False),
        ("Ada Quill was born in York.", False),
        ("Ada Quill was born in New Yorker.", False),
        ("Ada Quill was born in Paris.", False),
        ("Ada Quill was born in 1910.", False),
        ("Ada Quill was born in 19091.", False),
        ("Ada Quill was born in New York and New York.", False),
    ],
)
def test_a_value_is_whole_and_none_is_invented(text, is_right):
    triples = [("Ada Quill", "birthPlace", "New York"), ("Ada Quill", "birthYear", "1909")]
    ids = LINE.target.lookup(LINE.target.split(text))
    assert is_allowed(LINE(Graph.from_triples(triples)), ids) == is_right


@given(TRIPLES, st.randoms())
def test_any_walk_through_the_rules_has_no_capital_or_digit_of_its_own(triples, random):
    example = LINE(Graph.from_triples(triples))
    rules, said = RULES.for_batch([example], 0, torch.device("cpu")), [0]
    while said[-1] != LINE.target.ids["</s>"]:
        log_probs = torch.zeros(1, len(LINE.target.tokens))
        rules.restrict(log_probs, torch.tensor([said]), torch.tensor([0]))
        allowed = log_probs[0].isfinite().nonzero()[:, 0].tolist()
        said.append(allowed[0] if len(said) > 25 else random.choice(allowed))
    rest = LINE.finish(example, [LINE.target.tokens[n] for n in said[1:-1]])
    words = [*(each.text for each in example.spellings), *RULES._words]
    for word in sorted(words, key=len, reverse=True):
        rest = rest.replace(word, " ") if word != word.lower() or word[0].isdigit() else rest
    assert not any(letter.isupper() or letter.isdigit() for letter in rest)


def test_a_capitalised_word_of_the_training_texts_needs_its_fact():
    graphs = [
        Graph.from_triples(
            [(f"Inn {n}", "country", land)], texts=[f"Inn {n} is {word}, in {land}."]
        )
        for n in range(6)
        for land, word in (("France", "French"), ("Peru", "fine"))
    ]
    _, words = learn_pretrained_usage(graphs, learn_usage(graphs))
    prepare = preparer(own_words=words)
    for graph, has_word in ((graphs[0], True), (graphs[1], False)):
        own = SpellingRules(prepare)._own_words(prepare(replace(graph, texts=())))
        assert ("French" in {each.text for each in own}) == has_word


@pytest.mark.parametrize(("text", "cost"), [("Siauliai is in BeiJing", 0), ("Siauliai is", 6)])
def test_an_omitted_name_is_charged_for_whatever_its_letters(text, cost):
    example = LINE(Graph.from_triples([("Šiauliai", "near", "北京")]))
    [rows] = Budget(1, "sents").group([example], False)
    constraints = Constraints(LINE, RULES, DecodeOptions(graph_missing_penalty=6), 50)
    constraints.start(Collator(LINE, 0, torch.device("cpu"))(rows))
    said = torch.tensor([[0, *LINE.target.lookup(LINE.target.split(text))]])
    for step in range(1, said.size(1) + 1):
        log_probs = torch.zeros(1, len(LINE.target.tokens))
        constraints.restrict(log_probs, said[:, :step], torch.tensor([0]))
        costs = constraints.charge(log_probs, said[:, :step], torch.tensor([0]), None)
    assert costs.tolist() == [cost]


def test_the_article_fits_the_value():
    example = LINE(Graph.from_triples([("Elm", "material", "iron")]))
    assert LINE.finish(example, LINE.target.split("Elm is a iron span")) == "Elm is an iron span"


@pytest.mark.parametrize(
    ("value", "said", "wanted"),
    [
        ("164.0 (kelvins)", "164 kelvins kelvins.", "164 kelvins."),
        ("110 million (dollars)", "110 million dollars dollars", "110 million dollars"),
        ("red car", "red car cargo", "red car cargo"),
        ("New York", "New York York", "New York York"),  # that may be a second name
    ],
)
def test_the_last_word_of_a_value_is_not_said_twice(value, said, wanted):
    example = LINE(Graph.from_triples([("Elm", "has", value)]))
    assert LINE.finish(example, LINE.target.split(f"Elm has {said}")) == f"Elm has {wanted}"


def test_the_nested_layout_opens_each_node_once():
    nodes = [{"text": "Ada", "feats": {"type": "person", "sense": "01"}}, "Ulm", "Hall", "Minster"]
    edges = [[0, "near", 1], [1, "near", 2], [2, "near", 1], [0, "partOf", 2]]
    nested = PREPARERS["nested"]
    example = nested(Graph.from_json(json.dumps({"nodes": nodes, "edges": edges})))
    assert nested.source.join((nested.source.tokens[n] for n in example.source.tokens), {}) == (
        "person: Ada ( near Ulm ( near Hall ( near Ulm ) ) ) ( part of Hall ) ; Minster ;"
    )
