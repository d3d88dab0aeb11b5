"""Finds the facts that an English text says in words that its graph gives no ground for."""

from collections.abc import Collection, Iterable, Iterator

import regex

from onmt_graph.facts.phrases.book import SLOT, PhraseBook
from onmt_graph.facts.phrases.english import BE, FUNCTION_WORDS, PRONOUNS, words_of
from onmt_graph.facts.phrases.frames import is_noun_phrase
from onmt_graph.facts.reading import Reading
from onmt_graph.graph import Edge
from onmt_graph.strings import label_words
from onmt_graph.values.amounts import Number
from onmt_graph.values.parsing import value_of

# The ways to say `the LABEL of SUBJECT is OBJECT`.
_NOUN_FORMS = (
    rf"(?:\b(?:the|its|his|her|their|whose)|['’]s) LABEL(?: (?:of|for) SUBJECT)? {BE} OBJECT",
    r"\b(?:has|have|had|with) (?:the|an?) LABEL of OBJECT",
    r"OBJECT as (?:its|his|her|their|one of its) LABEL",
)
_INVERTED_FORM = rf"OBJECT(?: {BE}|,) (?:the|an?|one of the) LABEL (?:of|for) SUBJECT"  # for a name
_GENERAL_WORDS = words_of("called city country known led name people speak spoken")
_SAFE_WORDS = FUNCTION_WORDS - (PRONOUNS - {"it", "its"})
_CLASS = regex.compile(
    r"type|kind|class|categor|instance|genre|course|occupation|job|title|rank|\bis\b"
)


def with_strange_word(reading: Reading, book: PhraseBook) -> Iterator[Edge]:
    """A model that learned `country` from recipes and airports calls a novel `a dish from` it,
    and a ship `located in` it. It calls every person `he`."""
    known = _words_of(reading.graph.edges, reading, book) | _GENERAL_WORDS
    stems = {word[:4] for word in known}
    for sentence in reading.sentences:
        words = regex.findall(r"\p{L}+", sentence.with_names(dict.fromkeys(sentence.nodes, "@")))
        if any(word not in _SAFE_WORDS and word[:4] not in stems for word in map(str.lower, words)):
            yield from (edge for edge in reading.graph.edges if edge.target in sentence.nodes)


def misworded(reading: Reading, book: PhraseBook, new: Collection[Edge]) -> Iterator[Edge]:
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
    """Those of their predicates, their phrases and their units."""
    texts = []
    for triple in map(reading.plain_triple, edges):
        texts += [triple.predicate, *book.phrases(triple), *book.loose_phrases(triple)]
        texts += [triple.object] if isinstance(value_of(triple.object), Number) else []
    return set(regex.findall(r"\p{L}+", label_words(SLOT.sub(" ", " ".join(texts)))))


def _forms(edge: Edge, reading: Reading, book: PhraseBook) -> str:
    siblings = (f"<{e.target}>" for e in reading.graph.edges if e[:2] == edge[:2] and e != edge)
    listed = rf"(?:(?:the )?(?:{'|'.join(siblings) or '(?!)'})(?:,? and |, ))*"
    object = rf"{listed}(?:the |an? |on )?<{edge.target}>"
    triple = reading.plain_triple(edge)

    # The phrase itself, whose subject may be a pronoun and whose tense may differ.
    phrase = regex.sub(rf"^\{{subject\}} (?:{BE} )?", "", book.phrase(triple).lower().rstrip("."))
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


def misclassed(reading: Reading) -> Iterator[Edge]:
    """`She was a York.` suits only a predicate that gives a class."""
    for start, end, node in reading.mentions:
        is_class = regex.search(rf"\b{BE} an? $", reading.text[:start])
        if is_class and reading.text.startswith(".", end):
            own = (edge for edge in reading.graph.edges if edge.target == node)
            yield from (edge for edge in own if not _CLASS.search(label_words(edge.label)))
