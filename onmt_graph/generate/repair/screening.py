"""Finds the facts that a model's English text garbles, though it has all the right words.

An entailment model forgives `X is a member of the 5 revenue`, as a reader would not. Small models
write such things for the predicates that training lacked, and lose track of their subject.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

import regex

from onmt_graph.facts.mentions import gaps
from onmt_graph.facts.phrases.book import SLOT, PhraseBook
from onmt_graph.facts.phrases.english import FUNCTION_WORDS
from onmt_graph.facts.phrases.frames import is_noun_phrase
from onmt_graph.facts.reading import Reading
from onmt_graph.facts.values import value_of
from onmt_graph.graph import Edge
from onmt_graph.strings import label_words

_BE = r"(?:is|was|are|were)"
# The ways to say `the LABEL of SUBJECT is OBJECT`.
_NOUN_FORMS = (
    rf"(?:\b(?:the|its|his|her|their|whose)|['’]s) LABEL(?: (?:of|for) SUBJECT)? {_BE} OBJECT",
    r"\b(?:has|have|had|with) (?:the|an?) LABEL of OBJECT",
    r"OBJECT as (?:its|his|her|their|one of its) LABEL",
)
_INVERTED_FORM = (
    rf"OBJECT(?: {_BE}|,) (?:the|an?|one of the) LABEL (?:of|for) SUBJECT"  # for a name
)
_GENERAL_NOUNS = {"city", "country", "location", "name", "people", "place", "region", "year"}
_RELATIVE_CLAUSE = regex.compile(r",? (?:which|who|whose|where|that)\b")
_PRONOUN = regex.compile(r"(?i)\b(?:its?|he|his|she|her|they|their)\b|^The [\w ]+ (?:is|was) ")
_NEW_CLAUSE = regex.compile(r"\b(?:and|while|but|where|which|who|whose)\b")
_FURTHER_VERB = regex.compile(r",? (?:and )?(?:is|was|has|had|\w+ed)\b(?<!, \w+ed)")


def garbled_facts(
    reading: Reading, book: PhraseBook, new: Collection[Edge], is_unfamiliar: bool
) -> set[Edge]:
    """`new` has the edges whose predicates the model has not learned. If they or others of their
    graph make its topic unfamiliar, the model may not reword a value or add a noun either.
    """
    edges = reading.graph.edges
    found = {*_repeated(reading), *(edge for edge in edges if edge.source in reading.missing)}
    if is_unfamiliar:
        found.update(edge for edge in edges if not reading.has_object(edge))
    if book.is_english:
        found.update(_misattached(reading), _mislisted(reading), _misworded(reading, book, new))
        found.update(_with_strange_noun(reading, book) if is_unfamiliar else ())
    return found


def _repeated(reading: Reading) -> Iterator[Edge]:
    edges = reading.graph.edges
    times = Counter(mention.node for mention in reading.mentions)
    degree = Counter(node for edge in edges for node in edge[::2])
    for edge in edges:
        if any(times[node] > degree[node] for node in edge[::2]):
            yield edge


def _misattached(reading: Reading) -> Iterator[Edge]:
    """The facts whose two ends no clause brings together, as a reader would parse the text."""
    edges = reading.graph.edges
    subjects = {edge.source for edge in edges}
    links = {frozenset(edge[::2]) for edge in edges}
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
            found = {frozenset((other, node)) for other in topics | beside} & links
            attached |= found
            beside = {node, *(beside if before == ", " else ())}
            is_named_first = not number and not _PRONOUN.search(before)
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


def _is_after_noun_form(between: list[str]) -> bool:
    """Whether the sentence so far is `The LABEL of SUBJECT is OBJECT`, or `Its LABEL is OBJECT`."""
    start = "@".join(between)
    return bool(
        regex.fullmatch(rf"(?:The|Its|(?:The )?@'s) [\w ]+?(?: @)? {_BE} (?:the |an? |on )?", start)
    )


def _with_strange_noun(reading: Reading, book: PhraseBook) -> Iterator[Edge]:
    """A model that learned `country` from recipes calls a novel `a dish from` its country."""
    known = _words_of(reading.graph.edges, reading, book) | _GENERAL_NOUNS
    stems = {word[:4] for word in known}
    for sentence in reading.sentences:
        text = sentence.with_names(dict.fromkeys(sentence.nodes, "@")).lower()
        if any(noun[:4] not in stems for noun in regex.findall(r"\b(?:an?|the) (\p{L}+)", text)):
            yield from (edge for edge in reading.graph.edges if edge.target in sentence.nodes)


def _misworded(reading: Reading, book: PhraseBook, new: Collection[Edge]) -> Iterator[Edge]:
    """A new predicate must be said in a standard form, and its words must stand nowhere else."""
    names = {node: f"<{node}>" for node in reading.values}
    text = " ".join(each.with_names(names) for each in reading.sentences)
    text = rest = text.lower().replace('"', "")
    for edge in new:
        if not (matches := list(regex.finditer(_forms(edge, reading, book), text))):
            yield edge
        for match in matches:
            rest = rest[: match.start()] + " " * len(match[0]) + rest[match.end() :]
    learned = [edge for edge in reading.graph.edges if edge not in new]
    stray = {*regex.findall(r"\p{L}+", rest)} - _words_of(learned, reading, book) - FUNCTION_WORDS
    for edge in new:
        if stray if not learned else stray & _words_of([edge], reading, book):
            yield edge


def _words_of(edges: Iterable[Edge], reading: Reading, book: PhraseBook) -> set[str]:
    """Those of their predicates and their phrases."""
    texts = (" ".join([e.label, *book.phrases(reading.plain_triple(e))]) for e in edges)
    return set(regex.findall(r"\p{L}+", label_words(SLOT.sub(" ", " ".join(texts)))))


def _forms(edge: Edge, reading: Reading, book: PhraseBook) -> str:
    siblings = (f"<{e.target}>" for e in reading.graph.edges if e[:2] == edge[:2] and e != edge)
    listed = rf"(?:(?:the )?(?:{'|'.join(siblings) or '(?!)'})(?:,? and |, ))*"
    object = rf"{listed}(?:the |an? |on )?<{edge.target}>"
    triple = reading.plain_triple(edge)

    # The phrase itself, whose subject may be a pronoun and whose tense may differ.
    phrase = regex.sub(rf"^\{{subject\}} (?:{_BE} )?", "", book.phrase(triple).lower().rstrip("."))
    pieces = (regex.escape(piece, literal_spaces=True) for piece in SLOT.split(phrase)[::2])
    slots = [*map(str.upper, SLOT.findall(phrase)), ""]
    own = "".join(piece + slot for piece, slot in zip(pieces, slots, strict=True))
    forms = [r"(?<!\b(?:an?|the) )" + regex.sub(r"\b[io]n (?=OBJECT)", "[io]n ", own)]
    label = regex.sub(r" ?\(.*\)$", "", label_words(edge.label))
    if is_noun_phrase(label):
        is_name = value_of(triple.object).kind == "name"
        forms += [*_NOUN_FORMS, _INVERTED_FORM] if is_name else _NOUN_FORMS
    parts = {
        "SUBJECT": f"(?:the )?<{edge.source}>",
        "LABEL": f"{regex.escape(label, literal_spaces=True)}s?",
        "OBJECT": object,
    }
    return regex.sub("|".join(parts), lambda part: parts[part[0]], "|".join(forms))
