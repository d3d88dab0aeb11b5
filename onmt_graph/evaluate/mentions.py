"""Whether a text mentions an entity, in any of the usual spellings."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import Levenshtein, Prefix

MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_CARDINALS = "zero one two three four five six seven eight nine ten eleven twelve"
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth"
_NUMBER_WORDS = {
    **{word: str(n) for words in (_CARDINALS, _ORDINALS) for n, word in enumerate(words.split())},
    **{name: str(n) for n, month in enumerate(MONTHS, start=1) for name in (month, month[:3])},
    "sept": "9",
}
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
SMALL_WORDS = frozenset({"the", "a", "an", "of", "and", "in", "at", "on", "for", "de", "la", "s"})

# A number with its separators of thousands and its decimals, or a run of letters.
TOKEN = re.compile(r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?|[^\W0-9_]+")
_DOTTED_DATE = re.compile(r"\b([0-9]{1,4})\.([0-9]{1,2})\.([0-9]{2,4})\b")
_DOTTED_LETTERS = re.compile(r"\b([^\W\d]) ?\. ?(?=[^\W\d]\b)")
_ORDINAL_ENDING = re.compile(r"(?<=[0-9])(?:st|nd|rd|th)\b")
# Tokenised text has spaces inside its numbers.
_SPACED_NUMBER = re.compile(r"(?<=[0-9]) (?:(\.) (?=[0-9])|(,) (?=[0-9]{3}(?![0-9])))")


def tidied(text: str) -> str:
    """Without accents, the dots of `U.S.` or the ending of `1st`."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    bare = _DOTTED_DATE.sub(r"\1-\2-\3", _SPACED_NUMBER.sub(r"\1\2", bare))
    return _DOTTED_LETTERS.sub(r"\1", _ORDINAL_ENDING.sub("", bare))


def canonical(token: str) -> str:
    """`1,200.50` is `1200.5`, and `03` is `3`."""
    if not token[0].isdecimal() or not token.isascii():
        return token.casefold()
    whole, _, fraction = token.replace(",", "").partition(".")
    return f"{whole.lstrip('0') or '0'}.{fraction}".rstrip("0").rstrip(".")


@lru_cache(maxsize=2**14)
def tokens(text: str) -> tuple[str, ...]:
    return tuple(map(canonical, TOKEN.findall(tidied(text))))


class Words:
    """The words and numbers of a text, as a set that forgives spelling."""

    def __init__(self, text: str) -> None:
        own = tokens(text)
        self._all = {*own, *(_NUMBER_WORDS[word] for word in own if word in _NUMBER_WORDS)}
        for first, second in pairwise(own):
            if second in _SCALES and re.fullmatch(r"[0-9.]+", first):
                self._all.add(canonical(f"{Decimal(first) * _SCALES[second]:f}"))
            elif first.isalpha() and second.isalpha():
                self._all.add(first + second)
        self._long = [word for word in self._all if len(word) > 3 and word.isalpha()]

    def has(self, token: str) -> bool:
        """Numbers must be equal. Words may differ in an ending or, if long, by a letter."""
        if token in self._all or _NUMBER_WORDS.get(token) in self._all:
            return True
        return len(token) > 3 and token.isalpha() and any(_alike(token, w) for w in self._long)

    def mentions(self, entity: str) -> bool:
        """All its numbers and most of its words, in one of its forms; or its initials."""
        for form in _forms(entity):
            needed = [token for token in form if token not in SMALL_WORDS] or list(form)
            lacking = [token for token in needed if not self.has(token)]
            if 2 * len(lacking) < len(needed) and all(map(str.isalpha, lacking)):
                return True
        return not self._all.isdisjoint(initials(entity))


def _alike(word: str, other: str) -> bool:
    shared, shorter = Prefix.similarity(word, other), min(len(word), len(other))
    is_inflected = shared >= max(4, shorter - 1) and max(len(word), len(other)) - shared <= 4
    return is_inflected or (shorter > 5 and Levenshtein.distance(word, other, score_cutoff=1) <= 1)


def _forms(entity: str) -> Iterator[tuple[str, ...]]:
    """The name; without what is in brackets; and up to a comma, as in `Marlow, Ohio`."""
    bare = re.sub(r"\([^()]*\)", " ", entity)
    for form in (entity, bare, re.split(r", (?![0-9])", bare)[0]):
        yield tokens(form)
    # `Spanish language` is said as `Spanish`.
    if name := re.fullmatch(r"([A-Z]\w+) (?:language|people|music|cuisine)", bare.strip()):
        yield tokens(name[1])


def initials(entity: str) -> set[str]:
    """Of the name up to any comma or bracket."""
    words = [token for token in tokens(re.split(r"[,(]", entity)[0]) if token not in SMALL_WORDS]
    if len(words) < 2 or not all(map(str.isalpha, words)) or entity.islower():
        return set()
    letters = "".join(word[0] for word in words)
    if letters == "us":
        return {"us", "usa", "america", "american", "americans"}
    return {letters} if len(letters) > 2 or letters == "uk" else set()
