"""Plans a text: which of the schema's sentences apply, and which facts remain for a writer."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from onmt_graph.errors import at
from onmt_graph.fact import Fact, Thing
from onmt_graph.graph import Graph
from onmt_graph.languages.english.headers import column_key
from onmt_graph.languages.english.referent import is_implied
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.schema.rows import TypedGraph
from onmt_graph.schema.slots import Scope
from onmt_graph.schema.templates import SUBJECT

_RANKS_OF_ROLES, _UNEXPLAINED = {"kind": 1, "place": 3}, 10


class Said(NamedTuple):
    """One of the schema's sentences, filled in for a row."""

    variants: list[str]  # the chosen one first
    facts: list[Fact]
    rank: int  # as in `Sentence`


@dataclass(slots=True)
class Plan:
    """What one text should say. If `things` is empty, a model gets the graph unchanged."""

    graph: Graph
    things: Sequence[Thing] = ()
    sentences: Sequence[Said] = ()
    rest: Sequence[Fact] = ()  # the facts that no sentence of the schema says
    left_out: Sequence[Fact] = ()  # dropped by a guess or by the limit; the user is told
    unwanted: Sequence[Fact] = ()  # dropped by the user's schema, and never reported
    subject_parts: tuple[str, ...] = ()  # the values of a subject that joins several columns
    language: str = "en"
    says_rest: bool = True

    @property
    def facts(self) -> list[Fact]:
        """Every fact that the text says."""
        return [*(fact for each in self.sentences for fact in each.facts), *self.rest]

    @property
    def implied(self) -> set[Fact]:
        """The facts that go without saying, such as that Ada Quill is a human called Ada."""
        return {x for thing in self.things for x in thing.facts if is_implied(x, thing)}

    def graph_of(self, facts: Sequence[Fact]) -> Graph:
        """A graph of these facts with the cells as they were typed, for a model to read."""
        return replace(Graph.from_triples(fact.triple for fact in facts), place=self.graph.place)


def plan_for(graph: Graph, schemas: Schemas, most_facts: int | None = None) -> Plan:
    typed = TypedGraph(graph, schemas)
    things, scope, unsaid = typed.things, typed.scope, typed.unsaid
    surplus = _take_surplus(typed, most_facts) if most_facts else []
    rest, sentences = [fact for thing in things for fact in thing.facts], []
    with at(graph.place):
        for variants, keys, rank in _used_sentences(scope) if things else ():
            sentences.append(Said(variants, [x for x in rest + unsaid if x.key in keys], rank))
            rest, unsaid = ([x for x in facts if x.key not in keys] for facts in (rest, unsaid))
            has_name = SUBJECT in keys or frozenset() < scope.subject.keys <= keys
            things[0].is_named |= has_name and not rank  # a ranked one follows the opening
    several = sorted(scope.subject.keys) if len(scope.subject.keys) > 1 else ()
    says_rest, declared = scope.schema.says_rest, schemas.declared.fields
    unwanted = [x for x in unsaid if x.key in declared and declared[x.key].say is False]
    unwanted = unwanted if says_rest else unsaid + rest
    return Plan(
        *(graph, things, sentences),
        rest=rest if says_rest else (),
        left_out=surplus + [fact for fact in unsaid if says_rest and fact not in unwanted],
        unwanted=unwanted,
        subject_parts=tuple(x.words for key in several for x in scope.facts.get(key, ())),
        language=scope.schema.locale.language,
        says_rest=says_rest,
    )


def _used_sentences(scope: Scope) -> Iterator[tuple[list[str], frozenset[str], int]]:
    """For each sentence that applies: its variants, the keys of the fields it says, its rank."""
    said: set[str] = set()
    for number, (when, variants, rank) in enumerate(scope.schema.sentences):
        if when and not scope.evaluate(when):
            continue
        asked = frozenset(column_key(x.name) for x in when.references) if when else frozenset()
        usable = []
        for variant in variants:
            is_fixed = all(slot.key == SUBJECT and not when for slot in variant.slots)
            if (filled := scope.fill(variant)) and (is_fixed or (filled.keys | asked) - said):
                usable.append(filled)
        if usable[1:]:
            usable.insert(0, usable.pop(_hash_of(scope, number) % len(usable)))
        if usable:
            said |= (keys := usable[0].keys | asked)
            said |= {SUBJECT} if frozenset() < scope.subject.keys <= said else set()
            yield [filled.text for filled in usable], keys, rank


def _hash_of(scope: Scope, salt: int) -> int:
    """A hash that picks a variant. It does not depend on the file format or the column order."""
    facts = sorted((key, fact.words) for key, own in scope.facts.items() for fact in own)
    return hashlib.sha256(repr((salt, scope.subject.text, facts)).encode()).digest()[0]


def _take_surplus(typed: TypedGraph, most: int) -> list[Fact]:
    """Keeps the `most` important facts in the graph, and returns the others.

    The facts that the first sentence needs are kept first, and then the others by rank.
    """
    scope = typed.scope
    needed = next((keys for _, keys, rank in _used_sentences(scope) if not rank), frozenset())

    def merit(number: int, fact: Fact) -> tuple[object, ...]:
        wording = fact.wording
        rank = wording.rank if wording.says or wording.noun else _UNEXPLAINED
        return number, fact.key not in needed, _RANKS_OF_ROLES.get(wording.role, rank)

    things = list(enumerate(typed.things))
    facts = [(n, x) for n, thing in things for x in thing.facts if not is_implied(x, thing)]
    surplus = [fact for _, fact in sorted(facts, key=lambda each: merit(*each))[most:]]
    scope.withheld = {fact.key for fact in surplus}
    for thing in typed.things:
        thing.facts = [fact for fact in thing.facts if fact not in surplus]
    scope.facts = {key: [x for x in own if x not in surplus] for key, own in scope.facts.items()}
    return surplus
