"""Puts one error into a right text, or into its graph, by rule."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeAlias

from onmt_graph.checking.mentions import find_mentions, gaps, values_of
from onmt_graph.graph import Graph, Triple, triples_of
from onmt_graph.strings import label_words
from onmt_graph.values.passage import Passage

Case: TypeAlias = tuple[str, Graph]  # a text and its graph


class Spoiler:
    """Each rule gives None for a text to which it does not apply."""

    def __init__(self, corpus: Sequence[Graph], random: Random) -> None:
        self._random = random
        triples = sorted({triple for graph in corpus for triple in triples_of(graph)})
        self._by_predicate, self._by_subject = defaultdict(list), defaultdict(list)
        for triple in triples:
            self._by_predicate[triple.predicate].append(triple)
            self._by_subject[triple.subject].append(triple)
        self.rules: dict[str, Callable[[str, Graph], Case | None]] = {
            "value changed": self._change_value,
            "relation changed": self._change_relation,
            "dropped": self._drop,
            "added": self._add,
            "reversed": self._reverse,
            "negated": self._negate,
        }

    def _change_value(self, text: str, graph: Graph) -> Case | None:
        """The text gets an object that the same predicate has in another graph."""
        said = _said(text, graph)
        options = [
            (triple.object, other.object)
            for triple in triples_of(graph)
            for other in self._by_predicate[triple.predicate]
            if triple.object in said and _is_new(other.object, text, graph)
        ]
        if not options:
            return None
        old, new = self._random.choice(options)
        return _replaced(text, graph, {old: new}), graph

    def _change_relation(self, text: str, graph: Graph) -> Case | None:
        """A fact of the graph gets a predicate that its subject has elsewhere."""
        triples = triples_of(graph)
        options = [
            (triple, other.predicate)
            for triple in triples
            for other in self._by_subject[triple.subject]
            if other.object != triple.object
            and set(label_words(other.predicate).split()).isdisjoint(
                label_words(triple.predicate).split()
            )
        ]
        if not options:
            return None
        old, predicate = self._random.choice(options)
        return text, _graph([t._replace(predicate=predicate) if t == old else t for t in triples])

    def _drop(self, text: str, graph: Graph) -> Case | None:
        """The graph gets a further fact about one of its entities, which the text then lacks."""
        others = (other for node in graph.nodes for other in self._by_subject[node.text])
        options = [other for other in others if _is_new(other.object, text, graph)]
        return (
            (text, _graph([*triples_of(graph), self._random.choice(options)])) if options else None
        )

    def _add(self, text: str, graph: Graph) -> Case | None:
        """The graph loses a fact, which the text then adds."""
        triples, said = triples_of(graph), _said(text, graph)
        options = [triple for triple in triples if triple.object in said]
        if len(triples) < 2 or not options:
            return None
        triples.remove(self._random.choice(options))
        return text, _graph(triples)

    def _reverse(self, text: str, graph: Graph) -> Case | None:
        """The subject and the object of a fact change places in the text."""
        said = _said(text, graph)
        options = [(s, o) for s, _, o in triples_of(graph) if s != o and {s, o} <= said]
        if not options:
            return None
        subject, object = self._random.choice(options)
        return _replaced(text, graph, {subject: object, object: subject}), graph

    def _negate(self, text: str, graph: Graph) -> Case | None:
        if not (verbs := list(re.finditer(r" (?:is|was|are|were)(?= )", text))):
            return None
        end = self._random.choice(verbs).end()
        return f"{text[:end]} not{text[end:]}", graph


def _graph(triples: Sequence[Triple]) -> Graph:
    return Graph.from_triples(triples)


def _said(text: str, graph: Graph) -> set[str]:
    return {graph.nodes[mention.node].text for mention in find_mentions(text, values_of(graph))}


def _is_new(value: str, text: str, graph: Graph) -> bool:
    key = Passage(value).key
    return all(key not in Passage(each).key for each in (text, *(n.text for n in graph.nodes)))


def _replaced(text: str, graph: Graph, changes: Mapping[str, str]) -> str:
    mentions = [
        mention
        for mention in find_mentions(text, values_of(graph))
        if graph.nodes[mention.node].text in changes
    ]
    values = [changes[graph.nodes[mention.node].text] for mention in mentions]
    return "".join(map("".join, zip(gaps(text, mentions), [*values, ""], strict=True)))
