"""Finds the facts that an English text ties to the wrong subject, going by its word order."""

from collections.abc import Iterator
from itertools import pairwise

import regex

from onmt_graph.facts.mentions import gaps
from onmt_graph.facts.phrases.english import BE
from onmt_graph.facts.reading import Reading
from onmt_graph.graph import Edge
from onmt_graph.strings import label_words

_RELATIVE_CLAUSE = regex.compile(r",? (?:which|who|whose|where|that)\b")
_PLACE = regex.compile(r"\b(?:locat|place|city|town|county|state|region|country|part of|address)")
_PRONOUN = regex.compile(r"(?i)\b(?:its?|he|his|she|her|they|their)\b|^The [\w ]+ (?:is|was) ")
_NEW_CLAUSE = regex.compile(r"\b(?:and|while|but|where|which|who|whose)\b")
_FURTHER_VERB = regex.compile(r",? (?:and )?(?:is|was|has|had|\w+ed)\b(?<!, \w+ed)")


def misplaced_facts(reading: Reading) -> set[Edge]:
    return {*_misattached(reading), *_mislisted(reading), *_run_on(reading)}


def _misattached(reading: Reading) -> Iterator[Edge]:
    """The facts whose two ends no clause brings together, as a reader would parse the text."""
    edges = reading.graph.edges
    subjects = {edge.source for edge in edges}
    links = {frozenset(edge[::2]) for edge in edges}
    # A mere comma can say where something is, or go on with a list, and nothing else.
    places = {frozenset(edge[::2]) for edge in edges if _PLACE.search(label_words(edge.label))}
    roles = {node: {e[:2] for e in edges if e.target == node} for _, _, node in edges}
    previous = -1
    attached: set[frozenset[int]] = set()
    main: set[int] = set()  # the subject of the sentence
    topics: set[int] = set()  # what the clause at hand may be about
    for sentence in reading.sentences:
        between = list(gaps(sentence.text, sentence.mentions))
        main = topics = main | topics
        beside: set[int] = set()  # the mentions just before, as in `Ashby, Kent, England`
        for number, (_, _, node) in enumerate(sentence.mentions):
            before, after = between[number : number + 2]
            if regex.match(r",(?: and)? (?:is|was|has)\b|, and\b", before):
                topics = topics | main
            if _NEW_CLAUSE.search(before) or not topics:
                beside = set()
            is_named_first = not number and not _PRONOUN.search(before)
            found = {frozenset((other, node)) for other in topics | beside} & links
            if is_named_first and node in subjects:  # it starts a topic of its own
                found = set()
            is_listed = roles.get(node, set()) & roles.get(previous, set())
            is_apposed = regex.fullmatch(r", (?:the )?", before) and not is_listed
            attached |= found & places if is_apposed else found
            previous = node
            beside = {node, *(beside if before == ", " else ())}
            if node in subjects and (is_named_first or not found or subjects.isdisjoint(main)):
                main = topics = {node}
            elif not found:  # an object that comes before its subject
                topics = topics | {node}
            if _RELATIVE_CLAUSE.match(after) and not regex.search(r"\b(?:is|was) an? $", before):
                topics = {node}
            elif _is_after_noun_form(between[: number + 1]) and _FURTHER_VERB.match(after):
                topics = set()  # `The type of X is Y and has Z` says that the type has Z
    placed = {mention.node for mention in reading.mentions}
    return (e for e in edges if {*e[::2]} <= placed and frozenset(e[::2]) not in attached)


def _mislisted(reading: Reading) -> Iterator[Edge]:
    """`The leaders are A and B.` is wrong if B is the object of another predicate than A."""
    edges = reading.graph.edges
    for sentence in reading.sentences:
        for first, second in pairwise(sentence.mentions):
            is_joined = regex.fullmatch(
                r",? and (?:the )?", sentence.text[first.end : second.start]
            )
            if is_joined and sentence.text[second.end : second.end + 1] in ("", ".", ","):
                labels = {edge.label for edge in edges if edge.target == first.node}
                own = [edge for edge in edges if edge.target == second.node]
                yield from own if labels.isdisjoint(edge.label for edge in own) else ()


def _run_on(reading: Reading) -> Iterator[Edge]:
    """`It was editor of X is Y.` has two verbs in one clause."""
    for sentence in reading.sentences:
        text = sentence.with_names(dict.fromkeys(sentence.nodes, "@"))
        clauses = regex.split(rf"[,(]|{_NEW_CLAUSE.pattern}|\bthat\b|\bas\b", text)
        if any(len(regex.findall(rf"\b{BE}\b", clause)) > 1 for clause in clauses):
            yield from (edge for edge in reading.graph.edges if edge.target in sentence.nodes)


def _is_after_noun_form(between: list[str]) -> bool:
    """Whether the sentence so far is `The LABEL of SUBJECT is OBJECT`, or `Its LABEL is OBJECT`."""
    start = "@".join(between)
    return bool(
        regex.fullmatch(rf"(?:The|Its|(?:The )?@'s) [\w ]+?(?: @)? {BE} (?:the |an? |on )?", start)
    )
