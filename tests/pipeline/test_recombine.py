import re
from random import Random

import pytest

from onmt_graph.neural.prepare.usage.learning import learn_usage
from onmt_graph.pipeline.recombine import recombined
from support.tables import cafes, hotels

# What a text says, by rules that know the templates of `cafes`.
SAID = {
    "food": r"(?:serves|cooks|offers) (\w+)",
    "town": r" in (\w+)",
    "price": r"(\w+) prices",
    "parking": r"has (no |)parking",
}


@pytest.fixture(scope="module")
def new():
    return recombined(cafes(), learn_usage(cafes()), Random(1))


def test_each_new_text_says_just_its_facts(new):
    assert len(new) > 3000
    for graph in new:
        said = [(k, v) for k, pattern in SAID.items() for v in re.findall(pattern, graph.texts[0])]
        said = [(label, {"": "yes", "no ": "no"}.get(value, value)) for label, value in said]
        assert sorted(said) == sorted((k, graph.nodes[node].text) for _, k, node in graph.edges)


def test_the_new_texts_are_new_and_repeatable(new):
    assert len({graph.texts for graph in new} - {graph.texts for graph in cafes()}) > 2000
    assert new == recombined(cafes(), learn_usage(cafes()), Random(1))


def test_a_templates_texts_are_left_alone():
    assert recombined(hotels(), learn_usage(hotels()), Random(1)) == []
