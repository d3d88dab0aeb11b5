"""Undoes what changes no fact, but would mislead a model: lower case, tokenising and typos."""

from collections.abc import Callable

import regex
from rapidfuzz.distance import OSA, Indel

from onmt_graph.checking.mentions import gaps
from onmt_graph.checking.reading import Reading
from onmt_graph.languages.english.grammar import FUNCTION_WORDS
from onmt_graph.values.names import Name

_SPACE_OF_TOKENISING = regex.compile(r"(?<=\() | (?=[,.;:!?)%]|n't\b|['’] ?s\b)|(?<= ['’]) (?=s\b)")


_LONG_WORD = regex.compile(r"\b\p{Lu}\p{Ll}{4,}\b")


def restored(reading: Reading, is_name: Callable[[str], bool]) -> Reading:
    """`is_name` tells whether a lower-cased word mostly has a capital."""
    text = reading.text
    is_lower, is_tokenised = text.islower(), bool(regex.search(r"\w [,.](?: |$)", text))
    if not (is_lower or is_tokenised):
        return reading

    def between(gap: str) -> str:
        gap = _SPACE_OF_TOKENISING.sub("", gap)
        if not is_lower:
            return gap
        gap = regex.sub(r"(?<=\bthe )u\.? ?[sk]\b\.?|\busa\b", lambda code: code[0].upper(), gap)
        return regex.sub(r"\b\p{Ll}{3,}", lambda word: recased(word[0]), gap)

    def recased(word: str) -> str:
        return word.capitalize() if word not in FUNCTION_WORDS and is_name(word) else word

    values = []
    for start, end, node in reading.mentions:
        value, written = reading.values[node], text[start:end]
        if isinstance(value, Name):
            short = value.respelt("short")
            written = value.text if len(written) >= len(value.text) else short
            if text[end:].lstrip().startswith("."):
                written = written.removesuffix(".")
        else:
            written = regex.sub(r"(?<=\d) ([.,/-]) (?=\d)(?!\d{4}$)", r"\1", written)
        values.append(written)
    pieces = zip(map(between, gaps(text, reading.mentions)), [*values, ""], strict=True)
    text = "".join(map("".join, pieces))
    if is_lower:
        text = regex.sub(r"(?<=^|\w\w[.!?] )\p{Ll}", lambda letter: letter[0].upper(), text)
    return Reading(text, reading.given)


def without_typos(reading: Reading) -> Reading:
    """Mends a name's word that has one letter too many or too few, or two the wrong way round.

    Another letter makes another name, as in `Gambia` and `Zambia`, and so does another ending.
    """
    known = {word for node in reading.graph.nodes for word in _LONG_WORD.findall(node.text)}

    def is_typo(written: str, word: str) -> bool:
        is_slip = Indel.distance(written, word) == 1 or (
            sorted(written) == sorted(word) and OSA.distance(written, word) == 1
        )
        return is_slip and len(word) > 5 and (written[0], written[-1]) == (word[0], word[-1])

    def mended(match: regex.Match[str]) -> str:
        meant = () if match[0] in known else (word for word in known if is_typo(match[0], word))
        return min(meant, default=match[0])

    text = _LONG_WORD.sub(mended, reading.text)
    return reading if text == reading.text else Reading(text, reading.given)
