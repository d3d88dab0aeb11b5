"""Where a text says the values of its graph, and which ones it lacks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from onmt_graph.checking.answers import answer_in
from onmt_graph.graph import Graph
from onmt_graph.strings import label_words, single_spaced
from onmt_graph.values.parsing import value_of
from onmt_graph.values.passage import Passage
from onmt_graph.values.value import Value

# Part of the scores' signatures. Change it whenever the same text would match differently.
VERSION = "v4"
BREAK = "◊"
_LONGEST_PHRASE = 3  # terms
_STOP = re.compile(r"[.!?](?= )")


class Mention(NamedTuple):
    start: int
    end: int
    node: int


def values_of(graph: Graph) -> dict[int, Value]:
    """The nodes that a text should say. An abstract need not say its own title."""
    return {
        index: node.value or value_of(node.text)
        for index, node in enumerate(graph.nodes)
        if node.text.strip() and node.feats.get("type") != "title"
    }


def find_mentions(text: str, values: dict[int, Value]) -> list[Mention]:
    """The whole values in a text, in order. Longer ones win: `York Bridge` does not say `York`."""
    passage = Passage(text)
    rivals: dict[tuple[int, int], list[int]] = {}
    for node, value in values.items():
        for span in value.spans(passage):
            rivals.setdefault(span, []).append(node)
    is_taken, times = bytearray(len(text)), Counter[int]()
    mentions = []
    for start, end in sorted(rivals, key=lambda span: (span[0] - span[1], span[0])):
        if is_taken.find(1, start, end) < 0:
            is_taken[start:end] = b"\1" * (end - start)
            written = text[start:end]
            node = min(rivals[start, end], key=lambda n: (times[n] > 0, values[n].text != written))
            times[node] += 1
            mentions.append(Mention(start, end, node))
    return sorted(mentions)


def missing_nodes(
    text: str, graph: Graph, answers: dict[int, list[str]] | None = None
) -> list[int]:
    """The nodes that the text does not say.

    `answers` replaces `answers_of(graph)`, for a corpus in which a `no` can be a name.
    """
    text, values = single_spaced(text), values_of(graph)
    questions = answers_of(graph) if answers is None else answers
    mentions = find_mentions(text, values)
    said = {mention.node for mention in mentions}
    names = [mention for mention in mentions if mention.node not in questions]
    rest = without(text, names)
    # `Ithaca, New York` also says `New York`.
    tails = (text[start:end].partition(", ")[2] for start, end, _ in names)
    passage = Passage(f" {BREAK} ".join([rest, *filter(None, tails)]))

    def is_said(node: int, value: Value) -> bool:
        if node not in questions:
            return node in said or any(value.spans(passage)) or value.is_alluded_to(passage)
        given = (answer_in(rest, label) for label in questions[node])
        return all(node in said if each is None else each == value.kind for each in given)

    return [node for node, value in values.items() if not is_said(node, value)]


def answers_of(graph: Graph) -> dict[int, list[str]]:
    """The nodes that are a yes or a no, each with the labels of the edges that point to it."""
    questions: dict[int, list[str]] = {}
    for _, label, target in graph.edges:
        node = graph.nodes[target]
        if (node.value or value_of(node.text)).kind in ("yes", "no") and not node.feats:
            questions.setdefault(target, []).append(label_words(label))
    return questions


def gaps(text: str, mentions: Iterable[Mention]) -> Iterator[str]:
    """The text before each mention, and after the last one."""
    position = 0
    for mention in mentions:
        yield text[position : mention.start]
        position = mention.end
    yield text[position:]


def without(text: str, mentions: Iterable[Mention]) -> str:
    """The text with a symbol in place of each mention, so that no phrase runs across one."""
    return f" {BREAK} ".join(gaps(text, mentions))


def phrases_in(text: str) -> Iterator[str]:
    """The short n-grams of a text whose values `without` has removed."""
    terms = Passage(_STOP.sub(f" {BREAK}", text)).terms
    for length in range(1, _LONGEST_PHRASE + 1):
        runs = (terms[start : start + length] for start in range(len(terms) - length + 1))
        yield from (" ".join(run) for run in runs if BREAK not in run)
