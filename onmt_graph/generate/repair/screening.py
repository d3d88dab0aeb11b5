"""Finds the facts that a model's English text garbles, though it has all the right words.

An entailment model forgives `X is a member of the 5 revenue`, as a reader would not. Small models
write such things for the predicates that training lacked, and lose track of their subject.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

import regex

from onmt_graph.facts.checking.known import KnownWords
from onmt_graph.facts.checking.restoring import without_typos
from onmt_graph.facts.phrases.book import PhraseBook
from onmt_graph.facts.reading import Reading
from onmt_graph.generate.repair.attachment import misplaced_facts
from onmt_graph.generate.repair.persons import Nature
from onmt_graph.generate.repair.wording import misclassed, misworded, with_strange_word
from onmt_graph.graph import Edge
from onmt_graph.values.amounts import Number


def garbled_facts(
    reading: Reading, book: PhraseBook, new: Collection[Edge], is_unfamiliar: bool
) -> set[Edge]:
    """`new` has the edges whose predicates the model has not learned. If they or others of their
    graph make its topic unfamiliar, the model may not reword a value or add a word either.
    """
    edges = reading.graph.edges
    found = {*_repeated(reading), *(edge for edge in edges if edge.source in reading.missing)}
    if _is_broken(reading):
        found.update(edges)
    if is_unfamiliar:
        known = KnownWords(reading, book)
        found.update(e for e in edges if not (reading.has_object(e) or known.has_fact(e)))
    if book.is_english:
        found.update(misplaced_facts(reading))
        found.update(misclassed(reading), _without_unit(reading))
        found.update(misworded(reading, book, new))
        found.update(with_strange_word(reading, book) if is_unfamiliar else ())
    return found


def miscalled_facts(reading: Reading, natures: Mapping[int, Nature]) -> Iterator[Edge]:
    """Those in a sentence that speaks of a person as of a thing, or the other way round."""
    persons = [f"<{node}>" for node, nature in natures.items() if nature is Nature.PERSON]
    faults = [rf"\b[Tt]he {name}|{name},? (?:which|where)\b" for name in persons]
    if set(natures.values()) == {Nature.PERSON}:
        faults.append(r"\b(?:[Ii]ts?|located)\b")
    elif set(natures.values()) == {Nature.THING}:
        faults.append(r"\b(?:[Hh]e|[Hh]is|[Ss]he|[Hh]er)\b")
    faults += [rf"{name} (?:is|was) located" for name in persons]
    for sentence in reading.sentences if faults else ():
        text = sentence.with_names({node: f"<{node}>" for node in sentence.nodes})
        if regex.search("|".join(faults), text):
            yield from (edge for edge in reading.graph.edges if edge.target in sentence.nodes)


def _is_broken(reading: Reading) -> bool:
    """A word twice, an open bracket, a misspelt name, or a later sentence without its capital."""
    rest, later = reading.rest, reading.sentences[1:]
    starts = (each.with_names(dict.fromkeys(each.nodes, "@"))[0] for each in later)
    return (
        bool(regex.search(r"(?i)\b(\p{L}+),? \1\b", rest))
        or rest.count("(") != rest.count(")")
        or without_typos(reading) is not reading
        or (not reading.text[:1].islower() and any(map(str.islower, starts)))
    )


def _repeated(reading: Reading) -> Iterator[Edge]:
    edges = reading.graph.edges
    times = Counter(mention.node for mention in reading.mentions)
    degree = Counter(node for edge in edges for node in edge[::2])
    for edge in edges:
        if any(times[node] > degree[node] for node in edge[::2]):
            yield edge


def _without_unit(reading: Reading) -> Iterator[Edge]:
    """A checker lets `5` stand for `5 (days)`."""
    for start, end, node in reading.mentions:
        value = reading.values[node]
        if isinstance(value, Number) and (remark := regex.search(r"\((\w{1,4})", value.text)):
            has_unit = (
                not reading.text[end - 1].isdecimal() or remark[1] in reading.text[start : end + 20]
            )
            yield from (
                edge for edge in reading.graph.edges if edge.target == node and not has_unit
            )
