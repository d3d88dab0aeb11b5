"""Learns a Usage by counting in the training texts."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from onmt_graph.checking.mentions import answers_of, find_mentions, missing_nodes, values_of
from onmt_graph.graph import Graph
from onmt_graph.languages.english.grammar import is_english
from onmt_graph.neural.prepare.usage.fact_words import learn_ties
from onmt_graph.neural.prepare.usage.record import SUBJECT, Fact, Usage, facts_of, phrases, roles_of
from onmt_graph.strings import single_spaced
from onmt_graph.values.names import category_of
from onmt_graph.values.passage import Passage

_MOST_GRAPHS = 20_000
_LEAST_WHOLE_SHARE = 0.6  # the share of nodes that texts must mention for `has_values` to be true
_LEAST_GRAPHS = 3  # a value in this many graphs is a category, and not a one-off
_LEAST_PRECISION = 0.9
_CHANCE_OVERLAP = 0.25  # share of texts that omit a value but have one of its words by chance
_LEAST_REPEAT, _MOST_REPEAT = 5, 30
_WORD_OR_MARK = re.compile(r"\w+|\S")
_MOST_CATEGORIES = 12  # no wordings are learned for a label with more values
_MOST_CHANCE = 1e-4  # the highest p-value at which a phrase counts as a fact's wording


@dataclass(frozen=True)
class _Sample:
    """One training text."""

    graph: Graph
    text: str
    facts: set[Fact]
    phrases: set[str]
    times: Counter[int]  # how often the text mentions each node verbatim
    missing: list[int]

    @classmethod
    def of(cls, graph: Graph, text: str) -> "_Sample":
        text = single_spaced(text)
        times = Counter(mention.node for mention in find_mentions(text, values_of(graph)))
        said = set(phrases(text, graph))
        return cls(graph, text, facts_of(graph), said, times, missing_nodes(text, graph))

    def facts_at(self, nodes: Iterable[int]) -> set[Fact]:
        roles = roles_of(self.graph)
        return {
            (label, category_of(self.graph.nodes[node].text))
            for node in nodes
            for label in roles[node]
        }


def learn_usage(graphs: Sequence[Graph]) -> Usage:
    graphs = graphs if len(graphs) <= _MOST_GRAPHS else _sampled(graphs)
    without_values = Usage(has_values=False, longest_repeat=_longest_repeat(graphs))
    if any(node.feats for graph in graphs for node in graph.nodes):
        return without_values  # the nodes of a treebank are lemmas, which texts inflect
    samples = [_Sample.of(graph, text) for graph in graphs for text in graph.references]
    graphs_with = Counter(fact for graph in graphs for fact in facts_of(graph))
    categories = {fact for fact, count in graphs_with.items() if count >= _LEAST_GRAPHS}
    labels, questions = _labels(graphs)
    usage = Usage(labels=labels, questions=questions, wordings=_wordings(samples, categories))
    missing = [set(usage.missing(s.text, s.graph) if s.missing else ()) for s in samples]
    nodes = sum(len(sample.graph.nodes) for sample in samples)
    if sum(map(len, missing)) > (1 - _LEAST_WHOLE_SHARE) * nodes:
        return without_values
    return replace(
        usage,
        reworded=_reworded(samples, categories, questions),
        optional=_optional(samples, missing, categories),
        ties=learn_ties([({p for p in s.phrases if " " not in p}, s.facts) for s in samples]),
        most_repeats=_most_repeats(samples),
        longest_repeat=without_values.longest_repeat,
        most_edges=max(len(graph.edges) for graph in graphs),
        is_english=is_english([" ".join(sample.phrases) for sample in samples]),
    )


def _sampled(graphs: Sequence[Graph]) -> list[Graph]:
    """Evenly spaced graphs, and the first with each label."""
    firsts = {edge.label: n for n in reversed(range(len(graphs))) for edge in graphs[n].edges}
    spaced = range(0, len(graphs), math.ceil(len(graphs) / _MOST_GRAPHS))
    return [graphs[number] for number in sorted({*spaced, *firsts.values()})]


def _longest_repeat(graphs: Sequence[Graph]) -> int:
    """Return the longest run of words that a text normally repeats. A longer one is a loop.

    One text in 200 is ignored, because it may be a loop itself.
    """
    lengths = []
    for text in (text for graph in graphs for text in graph.references):
        words, length = _WORD_OR_MARK.findall(text), _LEAST_REPEAT
        while length < _MOST_REPEAT and _has_run_twice(words, length + 1):
            length += 1
        lengths.append(length)
    return sorted(lengths)[int(0.995 * len(lengths))]


def _has_run_twice(words: list[str], length: int) -> bool:
    runs = [tuple(words[start : start + length]) for start in range(len(words) - length + 1)]
    return len(set(runs)) < len(runs)


def _labels(graphs: Sequence[Graph]) -> tuple[list[str], list[str]]:
    """All labels, and those that mostly have a yes or a no."""
    is_answer: dict[str, list[bool]] = defaultdict(list)
    for graph in graphs:
        answers = answers_of(graph)
        for node, roles in enumerate(roles_of(graph)):
            for label in roles:
                is_answer[label].append(node in answers)
    return sorted(is_answer), sorted(k for k, each in is_answer.items() if fmean(each) > 0.5)


def _reworded(samples: Sequence[_Sample], categories: set[Fact], questions: list[str]) -> list[str]:
    """Return the labels whose values the texts reword, so that a model must read their words.

    Categories do not count, because their wording can be memorised. Nor do labels such as a product
    code, whose values share no words with the texts: those are omitted and not reworded.
    """
    is_whole: dict[str, list[bool]] = defaultdict(list)
    shares_words: dict[str, list[bool]] = defaultdict(list)
    for sample in samples:
        for node, roles in enumerate(roles_of(sample.graph)):
            text = sample.graph.nodes[node].text
            for label in roles:
                is_category = (label, category_of(text)) in categories
                is_whole[label].append(is_category or node in sample.times)
                if not is_whole[label][-1]:
                    shares_words[label].append(not sample.phrases.isdisjoint(Passage(text).terms))
    return sorted(
        label
        for label, each in is_whole.items()
        if len(each) >= 10 and fmean(each) < 0.5 and label not in questions
        if fmean(shares_words[label]) > _CHANCE_OVERLAP
    )


def _optional(
    samples: Sequence[_Sample], missing: Sequence[set[int]], categories: set[Fact]
) -> list[list[str]]:
    total: Counter[Fact] = Counter()
    unsaid: Counter[Fact] = Counter()
    for sample, nodes in zip(samples, missing, strict=True):
        for counter, facts in ((total, sample.facts), (unsaid, sample.facts_at(nodes))):
            pairs = {fact for fact in facts if all(fact)}
            counter.update(pairs & categories | {(label, "") for label, _ in pairs})
    return sorted(list(f) for f, n in unsaid.items() if n >= _LEAST_GRAPHS and n > 0.8 * total[f])


def _wordings(samples: Sequence[_Sample], categories: set[Fact]) -> dict[str, dict[str, list[str]]]:
    """Find the phrases that texts use in place of a category's value, and rarely otherwise."""
    texts_with = Counter(phrase for sample in samples for phrase in sample.phrases)
    by_fact: dict[Fact, list[_Sample]] = defaultdict(list)
    silent: dict[Fact, list[set[str]]] = defaultdict(list)
    for sample in samples:
        for fact in sample.facts & categories:
            by_fact[fact].append(sample)
        for fact in sample.facts_at(sample.missing) & categories:
            silent[fact].append(sample.phrases)

    sizes = Counter(label for label, value in set().union(*(s.facts for s in samples)) if value)
    wordings: dict[str, dict[str, list[str]]] = {}
    for (label, value), unsaid in sorted(silent.items()):
        having = by_fact[label, value]
        if sizes[label] > _MOST_CATEGORIES or label == SUBJECT or 2 * len(unsaid) < len(having):
            continue
        together = Counter(phrase for sample in having for phrase in sample.phrases)
        share = len(having) / len(samples)
        telling = {
            phrase
            for phrase, count in together.items()
            if count >= _LEAST_PRECISION * texts_with[phrase]
            and share**count < _MOST_CHANCE
            # A part of the value is not a rewording.
            and set(phrase.split()).isdisjoint(Passage(value).terms)
        }
        while counts := Counter(phrase for each in unsaid for phrase in each & telling):
            phrase = max(counts, key=lambda phrase: (counts[phrase], -len(phrase), phrase))
            if counts[phrase] < max(_LEAST_GRAPHS, len(having) / 10):
                break
            wordings.setdefault(label, {}).setdefault(value, []).append(phrase)
            unsaid = [each for each in unsaid if phrase not in each]
    return wordings


def _most_repeats(samples: Sequence[_Sample]) -> int:
    """Return the number of mentions of a value, per edge, that 90% of texts do not exceed."""
    needs = []
    for sample in samples:
        degree = Counter(end for edge in sample.graph.edges for end in (edge.source, edge.target))
        each = (math.ceil(times / max(degree[node], 1)) for node, times in sample.times.items())
        needs.append(max(each, default=1))
    return sorted(needs)[int(0.9 * len(needs))]
