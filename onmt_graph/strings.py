"""Normalises accents, white space and labels, so that equivalent strings compare equal."""

import unicodedata
from functools import lru_cache

import regex

PARAGRAPH = "\n\n"  # separates the paragraphs of a text
WORDS_CACHED = 2**13  # size of per-word caches, bounded so that long jobs stay small
# Spaces, tabs, and every character that some program treats as a line end. A no-break space counts
# as text.
_BLANKS = regex.compile(r"[ \t\n\r\v\f\x1c-\x1e\x85\u2028\u2029]+")
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=[\p{Lu}\d])(?=\p{Lu}\p{Ll})")
# "Text", "Text"@en, "3.0"^^xsd:double or "52.0"(minutes)
_LITERAL = regex.compile(r'"(?P<text>[^"]*)"(?:@[\w-]+|\^\^\S+|\s*(?P<unit>\([^()]*\)))?')


def composed(text: str) -> str:
    """Normalise to NFC, so that names which look the same compare equal."""
    return unicodedata.normalize("NFC", text)


def split_at_blanks(text: str) -> list[str]:
    return [chunk for chunk in _BLANKS.split(composed(text)) if chunk]


def single_spaced(text: str) -> str:
    return " ".join(split_at_blanks(text))


def tidy(text: str) -> str:
    return composed(regex.sub(r"[ \t\r\n]+", " ", text).strip())


def entity_name(name: str) -> str:
    """Undo DBpedia's notation: underscores for spaces, and quotes around literals."""
    name = tidy(name.replace("_", " "))
    if literal := _LITERAL.fullmatch(name):
        return tidy(f"{literal['text']} {literal['unit'] or ''}")
    return name


@lru_cache(maxsize=2**12)
def label_words(label: str) -> str:
    """`birthPlace`, `birth_place` and `Birth Place` all give `birth place`."""
    return single_spaced(_CAMEL_HUMP.sub(" ", label.replace("_", " ")).lower())


def visible(text: str) -> str:
    """Escape the characters that XML cannot hold or would not show."""
    return regex.sub(r"[\x00-\x1f\ufffe\uffff]", lambda found: ascii(found[0])[1:-1], text)


def printable(text: str) -> str:
    """Replace unprintable characters by spaces, so that the text stays on one line."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def cased_like(model: str, word: str) -> str:
    """Give the lower-case `word` the case of `model`: all capitals, capitalised, or unchanged."""
    if model[1:2].isupper():
        return word.upper()
    return word.capitalize() if model[:1].isupper() else word
