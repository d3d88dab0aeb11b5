"""Refusing a graph that is over the limits, before it has taken much time or memory."""

from collections.abc import Iterable
from itertools import islice

import regex

from onmt_graph.graph import Graph
from onmt_graph.io import limits

_WORD = regex.compile(r"\w+|\S")  # each gives at least one subword


def check_words(graph: Graph) -> None:
    """Checks the sizes that are known before the nodes' texts are tokenised."""
    limits.NODES.check(len(graph.nodes), "the graph", graph.place)
    limits.EDGES.check(2 * len(graph.edges), "the graph", graph.place)
    text = " ".join(node.text for node in graph.nodes)
    if len(text) > (most := limits.NODES.value):
        words = sum(1 for _ in islice(_WORD.finditer(text), most + 1))
        limits.NODES.check(words, "the graph", graph.place)


def within_limit(entities: Iterable[Iterable[str]], spent: int = 0) -> list[list[str]]:
    """Collect each entity's tokens, and fail as soon as their total exceeds the node limit."""
    most, taken = limits.NODES.value, []
    for tokens in entities:
        taken.append(list(islice(tokens, most - spent + 1)))
        spent += len(taken[-1])
        if spent > most:
            limits.NODES.check(spent, "the graph")
    return taken
