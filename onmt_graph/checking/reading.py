"""Aligns a text with its graph: splits it into sentences, and locates the graph's values."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import pairwise
from operator import attrgetter

import regex

from onmt_graph.checking.answers import answer_in
from onmt_graph.checking.inventions import Vocabulary
from onmt_graph.checking.mentions import (
    Mention,
    answers_of,
    find_mentions,
    gaps,
    missing_nodes,
    values_of,
    without,
)
from onmt_graph.errors import InputError
from onmt_graph.graph import Edge, Graph, Node, Triple, triples_of
from onmt_graph.languages.english.grammar import FUNCTION_WORDS
from onmt_graph.languages.english.headers import with_unit
from onmt_graph.strings import WORDS_CACHED, entity_name, label_words, single_spaced
from onmt_graph.values.amounts import Number
from onmt_graph.values.figures import Figure, figures
from onmt_graph.values.names import Flag, category_of, initials
from onmt_graph.values.units import unit_at
from onmt_graph.values.value import Value

_INITIALS = regex.compile(r"\b(?:(?:\p{Lu}\.){2,}|\p{Lu}{2,}\b)")
_SPACE = regex.compile(r"(?<=\w)_(?=[\w(])|(?! )\p{Zs}")
_SENTENCE_END = regex.compile(
    r"""(?<!\b(?:\p{L}|(?i:mr|mrs|ms|dr|prof|st|jr|sr|sc|ph|no|vs|approx|inc|ltd|co|ft|sq))\ ?)
        \.+ ["'”’)]* (?=\ |$)
      | (?<=\b(?:\p{L}|Jr|Inc|Ltd|Co|ft)) \. (?=\ (?:It|Its|He|His|She|Her|They|The|This)\b)
      | [!?;]+ ["'”’)]* (?=\ |$) | [。！？]""",
    regex.VERBOSE,
)


@dataclass(frozen=True)
class Sentence:
    text: str
    start: int  # in the whole text
    mentions: tuple[Mention, ...]  # with positions in this sentence

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @cached_property
    def nodes(self) -> set[int]:
        return {mention.node for mention in self.mentions}

    def with_names(self, names: Mapping[int, str]) -> str:
        """The sentence, with each mention of a node in `names` replaced by that name."""
        mentions = [mention for mention in self.mentions if mention.node in names]
        between = gaps(self.text, mentions)
        return next(between) + "".join(names[m.node] + next(between) for m in mentions)


class Reading:
    def __init__(self, text: str, graph: Graph) -> None:
        self.as_given, self.triples = text, triples_of(graph)  # as the user wrote them
        self.names = [node.text for node in graph.nodes]
        self.graph = replace(graph, nodes=tuple(map(_plain, graph.nodes)))
        self.text = single_spaced(_SPACE.sub(" ", text))
        self.values = values_of(self.graph)
        self.answers = answers_of(self.graph)
        names = {node: value for node, value in self.values.items() if node not in self.answers}
        found = find_mentions(self.text, names)
        is_whole = not self.answers and len({each.node for each in found}) == len(names)
        self.missing = set() if is_whole else set(missing_nodes(self.text, self.graph))
        self.mentions = _with_initials(self.text, found, names)
        if not is_whole or regex.search(r"\d", without(self.text, found)):
            self._add_rounded()
        self.vocabulary = Vocabulary(self.graph)
        self.rest = without(self.text, self.mentions)

    def _add_rounded(self) -> None:
        """Adds mentions of rounded or converted amounts.

        `2 hours 17 minutes` mentions a runtime of 137, even if the data also has a 2.
        """
        for figure in sorted(self.figures, key=lambda x: x.start - x.end):
            first = bisect_right(self.mentions, figure.start, key=attrgetter("end"))
            within = slice(first, bisect_left(self.mentions, figure.end, key=attrgetter("start")))
            if (node := self._rounded_in(figure, self.mentions[within])) is not None:
                self.mentions[within] = [Mention(figure.start, figure.end, node)]
                self.missing.discard(node)

    def _rounded_in(self, figure: Figure, within: Sequence[Mention]) -> int | None:
        """The node that the figure stands for, preferring one that is not yet said.

        None if a mention `within` the figure already explains it.
        """
        amounts = self.amounts
        for start, end, node in within:
            is_exact = node in amounts and figure.says(*amounts[node])
            if is_exact or start < figure.start or figure.end < end:
                return None
        nodes = sorted(self.missing & amounts.keys()) if within else amounts
        return min(
            (node for node in nodes if figure.says(*amounts[node])),
            key=lambda x: (x not in self.missing, abs(amounts[x][0] - figure.amount)),
            default=None,
        )

    @cached_property
    def figures(self) -> list[Figure]:
        return list(figures(self.text))

    @cached_property
    def amounts(self) -> dict[int, tuple[Decimal, str]]:
        """Each numeric node's amount and unit. The unit may come from its edge's label."""
        labels = {target: label for _, label, target in self.graph.edges}
        return {
            node: (x.amount, x.unit or with_unit(labels.get(node, "")).unit)
            for node, x in self.values.items()
            if isinstance(x, Number)
        }

    @cached_property
    def sentences(self) -> list[Sentence]:
        return list(split_sentences(self.text, self.mentions))

    @cached_property
    def lone_nodes(self) -> list[int]:
        """The nodes without edges, which a text only has to mention."""
        linked = {node for source, _, target in self.graph.edges for node in (source, target)}
        return [node for node in self.values if node not in linked]

    def lone_triple(self, node: int) -> Triple:
        return Triple(self.names[node], "", "")

    def plain_triple(self, edge: Edge) -> Triple:
        nodes = self.graph.nodes
        return Triple(nodes[edge.source].text, edge.label, nodes[edge.target].text)

    def has_object(self, edge: Edge) -> bool:
        """Whether the text says the edge's object.

        Several facts may share the node `yes`, so a yes or a no is checked by the edge's label.
        """
        if edge.target in self.answers:
            given = answer_in(self.rest, label_words(edge.label))
            if given is not None:
                return given == category_of(self.graph.nodes[edge.target].text)
        return edge.target not in self.missing and not self._has_other_unit(edge.target)

    def _has_other_unit(self, node: int) -> bool:
        """Whether the text has `50 g` for the 50 of `dose (mg)`, or `85 ft metres` for `85 ft`."""
        unit = self.amounts[node][1] if node in self.amounts else ""
        found = [unit_at(self.text, end) for end in self._ends.get(node, ())] if unit else []
        has_own = bool(found) and self.values[node].kind == "quantity"
        return bool(found) and all(x and (has_own or x.symbol != unit) for x in found)

    @cached_property
    def _ends(self) -> dict[int, list[int]]:
        """Where each node's mentions end."""
        ends: dict[int, list[int]] = {}
        for _, end, node in self.mentions:
            ends.setdefault(node, []).append(end)
        return ends


def states_facts(graph: Graph) -> bool:
    """False for a dependency tree or an AMR, whose edges are grammatical roles and not facts."""
    if graph.written_as_triples:
        return True
    has_lemmas = any("upos" in node.feats for node in graph.nodes)
    has_roles = any(regex.fullmatch(r":?ARG\d(?:-of)?", edge.label) for edge in graph.edges)
    return not has_lemmas and not has_roles


def refuse_trees(graphs: Iterable[Graph]) -> None:
    for graph in graphs:
        if not states_facts(graph):
            raise InputError(
                f"{graph.place}: is a dependency tree or an AMR, whose edges are not facts that "
                "a sentence each could say"
            )


def _with_initials(text: str, mentions: list[Mention], names: Mapping[int, Value]) -> list[Mention]:
    """Adds mentions by initials, such as `U.S.` for `United States`."""
    if not (matches := list(_INITIALS.finditer(text))):
        return mentions
    nodes = {letters: node for node, name in names.items() for letters in initials(name.text)}
    for match in matches:
        node = nodes.get(match[0].replace(".", "").lower())
        if node is not None and all(
            m.end <= match.start() or match.end() <= m.start for m in mentions
        ):
            mentions.append(Mention(match.start(), match.end(), node))
    return sorted(mentions)


def _plain(node: Node) -> Node:
    is_flag = isinstance(node.value, Flag)
    text = node.value.kind if node.value and is_flag else _name(node.text)
    return node if text == node.text else replace(node, text=text)


@lru_cache(maxsize=WORDS_CACHED)
def _name(text: str) -> str:
    return entity_name(regex.sub(r"\p{Zs}", " ", text))


def split_sentences(text: str, mentions: Sequence[Mention]) -> Iterator[Sentence]:
    """Splits the text into sentences, but never inside a value.

    A value's final full stop, as in `Acme Inc.`, ends a sentence only if a new one clearly starts.
    """
    ends, starts = [], [each.start for each in mentions]
    for stop in _SENTENCE_END.finditer(text):
        later = bisect_right(starts, stop.start())
        if later and (around := mentions[later - 1]).end > stop.start():
            following = regex.match(r" (\p{Lu}\w*)", text, pos=stop.end())
            starts_anew = following and following[1].lower() in FUNCTION_WORDS
            if around.end != stop.end() or not (
                starts_anew or stop.end() + 1 in starts[later : later + 1]
            ):
                continue
        ends.append(stop.end())
    for start, end in pairwise([0, *ends, len(text)]):
        start += text.startswith(" ", start)
        own = mentions[bisect_left(starts, start) : bisect_left(starts, end)]
        if own or any(map(str.isalnum, text[start:end])):
            shifted = (Mention(m.start - start, m.end - start, m.node) for m in own)
            yield Sentence(text[start:end], start, tuple(shifted))
