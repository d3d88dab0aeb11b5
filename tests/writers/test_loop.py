"""The loop, with a writer whose mistakes are known."""

from dataclasses import dataclass, field

import pytest

from onmt_graph.checking.by_values import ValueChecker
from onmt_graph.checking.verdicts import CERTAIN
from onmt_graph.graph import Graph, triples_of
from onmt_graph.schema.files import load_schema
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.writers.realiser import Realiser
from onmt_graph.writers.result import Hypothesis

BRIDGE = {"crosses": "Ember", "town": "Ashby", "length": "85 ft", "opened": "1909"}


@dataclass
class Parrot:
    """Lists the values, but for those that it `spoils`."""

    spoils: dict = field(default_factory=dict)
    most_facts: int = 0
    margin: float = 1.2
    unknown: tuple = ()
    calls: list = field(default_factory=list)

    def graph_of(self, plan, facts):
        return plan.graph_of(facts)

    def sayable(self, plan, facts):
        return [fact for fact in facts if fact.triple.predicate not in self.unknown]

    def __call__(self, graphs, rejected, is_retry):
        self.calls.append([len(graph.edges) for graph in graphs])
        return [[Hypothesis(text=self._text(triples_of(graph)), score=-1.0)] for graph in graphs]

    def _text(self, triples):
        values = sorted((x for _, _, x in triples), key=[*BRIDGE.values()].index)
        return f"{triples[0][0]} has {', '.join(self.spoils.get(x, x) for x in values)}."


def written(writer, facts=BRIDGE, schema=None):
    graph = Graph.from_triples(("Orla Bridge", *fact) for fact in facts.items())
    schemas = Schemas(load_schema(schema), [graph], is_for_model=True)
    [[found]] = Realiser(schemas, writer=writer, checker=ValueChecker())([graph])
    assert found.verdict.ok
    return found


def test_a_right_draft_stays_and_costs_one_search():
    found = written(writer := Parrot())
    assert (found.text, found.plain) == ("Orla Bridge has Ember, Ashby, 85 ft, 1909.", 0)
    assert writer.calls == [[4]]


@pytest.mark.parametrize("spoilt", ["85 ft metres", "58 ft", "85 m", "a length"])
def test_the_phrasebook_says_what_the_writer_spoils(spoilt):
    found = written(Parrot({"85 ft": spoilt}))
    assert found.text == "Orla Bridge has Ember, Ashby, 1909. It is 85 ft long."
    assert found.plain_facts == (("Orla Bridge", "length", "85 ft"),)
    assert [fact.triple[1] for fact in found.verdict.facts] == list(BRIDGE)


def test_a_draft_must_pass_by_its_writers_margin():
    assert written(Parrot(margin=CERTAIN)).plain == len(BRIDGE)


def test_an_invention_never_stays():
    assert "Paris" not in written(Parrot({"Ashby": "Ashby near Paris"})).text


def test_a_writer_gets_groups_of_its_size_and_only_what_it_knows():
    written(writer := Parrot(most_facts=2, unknown=("opened",)))
    assert writer.calls == [[1, 2]]


def test_a_users_sentences_come_first_and_missing_values_reach_no_writer():
    schema = {
        "sentences": ["{subject} opened in {opened}."],
        "fields": [{"name": "town", "say": False}],
    }
    found = written(Parrot(), BRIDGE | {"length": "N/A"}, schema)
    assert found.text == "Orla Bridge opened in 1909. Orla Bridge has Ember."
