"""Finds each predicate's phrase in the training texts, from the clauses that say it alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import regex

from onmt_graph.checking.answers import answer_in
from onmt_graph.checking.reading import Reading
from onmt_graph.graph import Edge, Graph
from onmt_graph.languages.english.grammar import FUNCTION_WORDS, WORDS, has_form, is_english
from onmt_graph.languages.phrases import ANY, SLOT, PhraseBook
from onmt_graph.strings import label_words
from onmt_graph.values.names import category_of
from onmt_graph.values.passage import Passage

_ENOUGH_TEXTS = 600  # after this many texts with a predicate, more are not read
_LEAST_TEXTS_TO_LEARN = 40  # in a large corpus, a predicate with fewer texts counts as rare
_LEAST_GRAPHS = 3  # a phrase must occur in the texts of this many graphs
# Each word of a phrase must come from the predicate, or occur in this share of its texts. Otherwise
# `is a dish from`, which suits only some subjects of `country`, would be used for all.
_LEAST_WORD_SHARE = 0.4
_LEAST_PHRASE_SHARE = 0.15  # of a predicate's clauses
_NODE = regex.compile(r"\{(\d+)\}")


@dataclass
class _Evidence:
    """What the texts of one predicate show."""

    texts: int = 0
    rewording: int = 0  # the texts that lack a value, and so may say it in words of their own
    texts_with: Counter[str] = field(default_factory=Counter)  # the number of texts with each term
    # A value with its own phrase, or ANY -> phrase -> the number of graphs whose texts have it.
    graphs_with: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))


def learn_phrases(graphs: Iterable[Graph]) -> PhraseBook:
    """Learn phrases in one pass, skipping graphs whose predicates all have enough texts."""
    evidence: dict[str, _Evidence] = defaultdict(_Evidence)
    sample, texts = list[str](), 0
    for graph in graphs:
        texts += len(graph.references)
        labels = {label_words(edge.label) for edge in graph.edges}
        is_known = all(evidence[label].texts >= _ENOUGH_TEXTS for label in labels)
        if is_known or any(node.feats for node in graph.nodes):
            continue
        found: set[tuple[str, str, str]] = set()
        for text in graph.references:
            reading = Reading(text, graph)
            found.update(_phrases_in(reading))
            sample += [reading.rest][: _ENOUGH_TEXTS - len(sample)]
            for label in labels:
                evidence[label].texts += 1
                evidence[label].rewording += bool(reading.missing - reading.answers.keys())
                evidence[label].texts_with.update(set(Passage(reading.rest).terms))
        for label, value, phrase in found:
            evidence[label].graphs_with[value][phrase] += 1

    table: dict[str, dict[str, str]] = {}
    for label, each in sorted(evidence.items()):
        for value, counts in sorted(each.graphs_with.items()):
            if phrase := _best(label, counts, each):
                table.setdefault(label, {})[value] = phrase
    least = min(_LEAST_TEXTS_TO_LEARN, texts / 20)
    rare = sorted(label for label, each in evidence.items() if each.texts < least)
    return PhraseBook(learned=table, is_english=not sample or is_english(sample), rare=rare)


def _best(label: str, counts: Counter[str], evidence: _Evidence) -> str:
    stems = {term[:5] for term in Passage(label).terms}

    def is_fit(phrase: str) -> bool:
        words = _content(SLOT.sub(" ", phrase))
        common = _LEAST_WORD_SHARE * (evidence.texts + evidence.rewording)
        share = _LEAST_PHRASE_SHARE if words else _LEAST_WORD_SHARE  # `is in` says little
        return counts[phrase] >= max(_LEAST_GRAPHS, share * counts.total()) and all(
            word[:5] in stems or evidence.texts_with[word] >= common for word in words
        )

    def rank(phrase: str) -> tuple[int, str]:
        """Prefer a phrase that starts with its subject: it can join the sentence before it."""
        return counts[phrase] * (2 if phrase.startswith("{subject}") else 1), phrase

    return max(filter(is_fit, counts), key=rank, default="")


def _phrases_in(reading: Reading) -> Iterator[tuple[str, str, str]]:
    """Yield (the predicate's words, the value or ANY, the phrase) for each one-fact clause."""
    if "{" in reading.text or "}" in reading.text:
        return
    edges = reading.graph.edges
    for clause in _clauses(reading):
        nodes = [int(node) for node in _NODE.findall(clause)]
        words = _content(_NODE.sub(" ", clause))
        if any(word in WORDS["pronouns"] for word in Passage(clause).terms) or len(
            set(nodes)
        ) < len(nodes):
            continue
        said = [edge for edge in edges if _is_said_by(edge, clause, nodes, reading)]
        if len(said) != 1:
            continue
        source, label, target = said[0]
        others = _content(" ".join(label_words(edge.label) for edge in edges))
        if words & others <= _content(label_words(label)) and set(nodes) <= {source, target}:
            phrase = clause.replace(f"{{{source}}}", "{subject}").replace(
                f"{{{target}}}", "{object}"
            )
            value = category_of(reading.names[target]) if target in reading.answers else ANY
            yield label_words(label), value, regex.sub(r"(?i)\bthe (?=\{subject)", "", phrase)


def _is_said_by(edge: Edge, clause: str, nodes: list[int], reading: Reading) -> bool:
    if edge.target in reading.answers:
        answer = category_of(reading.names[edge.target])
        return edge.source in nodes and answer_in(clause, label_words(edge.label)) == answer
    return {edge.source, edge.target} <= set(nodes)


def _clauses(reading: Reading) -> Iterator[str]:
    """Sentences, with `{3}` for node 3. An English one is also split and shortened.

    `It opened in {1} and is {2} m long.` gives `{0} opened in {1}.` and `{0} is {2} m long.`
    """
    subjects = {edge.source for edge in reading.graph.edges}
    for sentence in reading.sentences:
        text = sentence.with_names({node: f"{{{node}}}" for node in sentence.nodes})
        text = regex.sub(r"\ban (?=\{)", "a ", text)
        if len(subjects) == 1:
            text = regex.sub(r"^(?:It|He|She)(?= )", f"{{{min(subjects)}}}", text)
        yield text if regex.search(r"[.!。]$", text) else f"{text}."
        if not (subject := regex.match(r"(?:The )?(\{\d+\}) ", text)):
            continue
        first, *others = regex.split(r",? and ", text.rstrip("."))
        verbs = [other.partition(" ")[0] for other in others]
        if others and all(verb in WORDS["auxiliaries"] or has_form(verb, "VBN") for verb in verbs):
            yield f"{first}."
            yield from (
                f"{subject[1]} {x}."
                for x, v in zip(others, verbs, strict=True)
                if v in WORDS["auxiliaries"]
            )
        start = regex.match(r"(.*?\}.*?\}) (\w+) (?:the )?\{", first)
        if start and start[2] in WORDS["prepositions"]:
            yield f"{start[1]}."


def _content(text: str) -> set[str]:
    return set(Passage(text).terms) - FUNCTION_WORDS - {"not", "no"}
