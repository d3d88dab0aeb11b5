"""A text beside its graph: its sentences, and where they have the graph's values."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import regex

from onmt_graph.facts.answers import answer_in
from onmt_graph.facts.mentions import (
    Mention,
    answers_of,
    find_mentions,
    gaps,
    missing_nodes,
    values_of,
    without,
)
from onmt_graph.facts.phrases.book import Triple, triples_of
from onmt_graph.facts.phrases.english import FUNCTION_WORDS
from onmt_graph.facts.phrases.frames import split_unit
from onmt_graph.graph import Edge, Graph, Node
from onmt_graph.strings import entity_name, label_words, single_spaced
from onmt_graph.values.names import category_of, initials
from onmt_graph.values.parsing import value_of
from onmt_graph.values.units import unit_at
from onmt_graph.values.value import Value

_LONGEST_VALUE = 120  # characters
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
    mentions: tuple[Mention, ...]  # with positions in this sentence

    @cached_property
    def nodes(self) -> set[int]:
        return {mention.node for mention in self.mentions}

    def with_names(self, names: Mapping[int, str]) -> str:
        """The text, with these in place of their nodes' values."""
        mentions = [mention for mention in self.mentions if mention.node in names]
        between = gaps(self.text, mentions)
        return next(between) + "".join(names[m.node] + next(between) for m in mentions)


class Reading:
    def __init__(self, text: str, graph: Graph) -> None:
        self.given, self.triples = graph, triples_of(graph)  # as the user wrote them
        self.names = [node.text for node in graph.nodes]
        self.graph = replace(graph, nodes=tuple(map(_plain, graph.nodes)))
        self.text = single_spaced(regex.sub(r"(?<=\w)_(?=[\w(])|\p{Zs}", " ", text))
        self.values = values_of(self.graph)
        self.answers = answers_of(self.graph)
        names = {node: value for node, value in self.values.items() if node not in self.answers}
        self.mentions = _with_initials(self.text, find_mentions(self.text, names), names)
        self.missing = set(missing_nodes(self.text, self.graph))
        self.rest = without(self.text, self.mentions)

    @cached_property
    def sentences(self) -> list[Sentence]:
        return list(split_sentences(self.text, self.mentions))

    @cached_property
    def lone_nodes(self) -> list[int]:
        """Those without edges, which a text must only mention."""
        linked = {node for source, _, target in self.graph.edges for node in (source, target)}
        return [node for node in self.values if node not in linked]

    @cached_property
    def stand_ins(self) -> dict[int, str]:
        """For long values, which have been matched whole and would only crowd a model's window."""
        return {
            node: value.text[:_LONGEST_VALUE].rpartition(" ")[0] or value.text[:_LONGEST_VALUE]
            for node, value in self.values.items()
            if len(value.text) > _LONGEST_VALUE and node in self.spellings
        }

    @cached_property
    def spellings(self) -> dict[int, str]:
        """Each value as the text first has it. A number has the text's unit, or the graph's."""
        found: dict[int, str] = {}
        for start, end, node in self.mentions:
            unit = self.values[node].kind == "number" and unit_at(self.text, end)
            written = self.text[start : unit[1] if unit else end]
            lacks_unit = self.values[node].kind == "quantity" and written[-1].isdecimal()
            found.setdefault(node, self.values[node].text if lacks_unit else written)
        return found

    def spelling(self, node: int) -> str:
        if node in self.spellings:
            return self.stand_ins.get(node, self.spellings[node])
        value = value_of(self.graph.nodes[node].text)
        return value.respelt("short") if value.kind == "name" else value.text

    def plain_triple(self, edge: Edge) -> Triple:
        nodes = self.graph.nodes
        return Triple(nodes[edge.source].text, edge.label, nodes[edge.target].text)

    def has_object(self, edge: Edge) -> bool:
        """Facts may share the node `yes`, so each of them is asked on its own."""
        if edge.target in self.answers:
            given = answer_in(self.rest, label_words(edge.label))
            if given is not None:
                return given == category_of(self.graph.nodes[edge.target].text)
        return edge.target not in self.missing and not self.has_other_unit(edge)

    def has_other_unit(self, edge: Edge) -> bool:
        """Whether the text has `50 g` for the 50 of `dose (mg)`."""
        if not (wanted := unit_at(split_unit(label_words(edge.label))[1], 0)):
            return False
        units = [unit_at(self.text, end) for _, end, node in self.mentions if node == edge.target]
        return bool(units) and all(unit and unit[0] != wanted[0] for unit in units)


def states_facts(graph: Graph) -> bool:
    """The edges of a dependency tree or an AMR are grammatical roles, and no facts."""
    has_lemmas = any("upos" in node.feats for node in graph.nodes)
    has_roles = any(regex.fullmatch(r":?ARG\d(?:-of)?", edge.label) for edge in graph.edges)
    return not has_lemmas and (graph.written_as_triples or not has_roles)


def _with_initials(text: str, mentions: list[Mention], names: Mapping[int, Value]) -> list[Mention]:
    """`U.S.` stands for `United States` in a sentence's syntax, as a whole name does."""
    nodes = {letters: node for node, name in names.items() for letters in initials(name.text)}
    for match in regex.finditer(r"\b(?:(?:\p{Lu}\.){2,}|\p{Lu}{2,}\b)", text):
        node = nodes.get(match[0].replace(".", "").lower())
        if node is not None and all(
            m.end <= match.start() or match.end() <= m.start for m in mentions
        ):
            mentions.append(Mention(match.start(), match.end(), node))
    return sorted(mentions)


def _plain(node: Node) -> Node:
    return replace(node, text=entity_name(regex.sub(r"\p{Zs}", " ", node.text)))


def split_sentences(text: str, mentions: Sequence[Mention]) -> Iterator[Sentence]:
    """A full stop within a value ends no sentence, nor does its last, unless a new one starts."""
    ends = []
    for stop in _SENTENCE_END.finditer(text):
        around = [each for each in mentions if each.start <= stop.start() < each.end]
        following = regex.match(r" (\p{Lu}\w*)", text, pos=stop.end())
        starts_anew = following and following[1].lower() in FUNCTION_WORDS
        starts_anew = starts_anew or any(each.start == stop.end() + 1 for each in mentions)
        if not around or (around[0].end == stop.end() and starts_anew):
            ends.append(stop.end())
    for start, end in pairwise([0, *ends, len(text)]):
        start += text.startswith(" ", start)
        if any(map(str.isalnum, text[start:end])) or any(start <= m.start < end for m in mentions):
            own = (each for each in mentions if start <= each.start < end)
            shifted = (Mention(m.start - start, m.end - start, m.node) for m in own)
            yield Sentence(text[start:end], tuple(shifted))
