"""English words: their classes, their forms and their articles."""

import sys
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from statistics import fmean
from types import SimpleNamespace
from typing import Any

import regex
from babel import Locale

from onmt_graph.io.data import load_yaml
from onmt_graph.strings import WORDS_CACHED

LOCALE = Locale("en", "GB")  # unless a schema names another
_DATA = load_yaml(Path(__file__).with_name("words.yaml"))
_THE = _DATA.pop("the")
WORDS: dict[str, frozenset[str]] = {name: frozenset(each.split()) for name, each in _DATA.items()}
FUNCTION_WORDS = frozenset().union(
    *(WORDS[name] for name in ("prepositions", "auxiliaries", "pronouns", "other function words"))
)
# Common English words that other languages lack. `a` is left out, since many have it.
_ONLY_ENGLISH = regex.compile(r"(?i)\b(?:the|is|was|it|with|and|of)\b")
_TAKES_THE = regex.compile(
    r"\L<names>$|\L<starts> (?!Air)|(?!The |.* at the )[^,()'’]+ \L<ends>(?:$| of | for | in )"
    r"|(?:1[89]\d\d|20\d\d|\d+(?:st|nd|rd|th)) \p{Lu}.* (?:\L<ends>|Series)$"
    r"|(?:1[89]|20)\d\d(?:[–-]\d+)? \p{Lu}.* \L<events>\b",  # the 1971 Ashby season
    events=[form for word in WORDS["events"] for form in (word, word.title())],
    names=_THE["names"],
    starts=_THE["starts"],
    ends=_THE["ends"].split(),
)
# Abbreviations that are pronounced letter by letter, such as `UN` and `HDMI`.
_SPELT = regex.compile(
    r"(?:\p{Lu}{1,3}|[B-DF-HJ-NP-TV-Z]{2}\p{Lu}+|\p{Lu}{2}(?<=[^AEIOU]{2})\p{Lu}*)(?!\p{L})"
)
_VOWEL_SOUND = regex.compile(
    r"(?i)(?!eu|ew|one\b|once|uni[^mn]|u[bcfghjkrstv][aeiou]|ukr|ue)[aeiouàáâäåèéêìíîòóôöøōúü]"
    r"|hour|honest|hono|heir|8|1[18](?:\d\d)?(?!\d)"
)


def is_english(texts: Sequence[str]) -> bool:
    """Whether a corpus is English. The test is too rough for a few short texts."""
    return fmean(bool(_ONLY_ENGLISH.search(text)) for text in texts) > 0.3


def article(following: str) -> str:
    """`a` or `an`, by sound: a UN agency, an HDMI cable, an 18-hole course."""
    following = following.lstrip("$£€\"'“‘(")
    if _SPELT.match(following) and not (
        following[2:3].isupper() and is_word(following[:3].lower())
    ):
        return "an" if following[0] in "AEFHILMNORSX" else "a"
    return "an" if _VOWEL_SOUND.match(following) else "a"


def with_article(noun: str) -> str:
    """Adds `a` or `an`, except to a mass noun (`parking`) or a plural (`stairs`)."""
    last = head(noun)
    return noun if last in WORDS["mass"] or is_plural(last) else f"{article(noun)} {noun}"


def with_the(name: str, is_sure: bool = False) -> str:
    has_one = name.lower().startswith(("the ", "this ", "a "))
    return f"the {name}" if not has_one and (is_sure or _TAKES_THE.match(name)) else name


def joined(items: Sequence[str], conjunction: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=WORDS_CACHED)
def lowered(noun: str) -> str:
    """`Sports team` and `Science Fiction` lose their capitals. `American football` does not."""
    phrase, *rest = regex.split(r"(?= (?:of|in|for) )", noun, maxsplit=1)
    words = regex.findall(r"\b\p{Lu}\p{Ll}+\b", phrase)
    is_common = all(is_word(x.lower()) and x.lower() not in WORDS["proper"] for x in words)
    if not is_common:
        return noun
    return regex.sub(r"\b\p{Lu}\p{Ll}+\b", lambda word: word[0].lower(), phrase) + "".join(rest)


def head(noun: str) -> str:
    """The head noun of a phrase: `place` for `place of birth`."""
    words = noun.lower().split() or [""]
    ends = (n for n, word in enumerate(words) if n and word in WORDS["prepositions"])
    return words[next(ends, len(words)) - 1]


def plural(noun: str) -> str:
    last = head(noun)
    if is_plural(last) or last in WORDS["mass"] or not last.isalpha():
        return noun
    return _with_head(noun, "people" if last == "person" else inflected(last, "NNS"))


def singular(noun: str, is_counted: bool = False) -> str:
    """If `is_counted` (after a number), an unknown word that ends in -s is taken as a plural."""
    last = head(noun)
    if is_counted and "NOUN" not in lemmas(last) and regex.fullmatch(r"\p{Ll}{3,}[^su]s", last):
        return _with_head(noun, last[:-1])
    if not is_plural(last):
        return noun
    return _with_head(
        noun,
        "person"
        if last == "people"
        else min(lemmas(last)["NOUN"], key=lambda lemma: lemma == last),
    )


def _with_head(noun: str, word: str) -> str:
    return regex.sub(rf"(?i)\b{regex.escape(head(noun))}\b", word, noun, count=1)


def is_plural(word: str) -> bool:
    nouns = lemmas(word).get("NOUN", [word])
    is_inflected = word not in nouns or (word.endswith("s") and len(nouns) > 1)
    return word == "people" or (is_inflected and not word.endswith(("ics", "ss", "data", "media")))


def is_noun(phrase: str) -> bool:
    """Whether `the PHRASE of X` is good English."""
    words = phrase.lower().split()
    if not words or words[0] in FUNCTION_WORDS or words[-1] in WORDS["prepositions"]:
        return False
    return "NOUN" in lemmas(head(phrase))


def is_word(word: str) -> bool:
    return bool(lemmas(word)) or word in WORDS["prepositions"] or word in ("and", "or", "the")


def has_form(word: str, tag: str) -> bool:
    """Whether the word is a verb with this tag: VBZ (`writes`), VBD (`wrote`), VBN (`written`)."""
    return any(inflected(verb, tag) == word for verb in lemmas(word).get("VERB", ()))


def conjugated(verb: str, is_plural: bool, is_past: bool) -> str:
    """Conjugates a verb given in the third person singular. Any other word is left unchanged."""
    if verb in ("is", "was"):
        return (("is", "are"), ("was", "were"))[is_past or verb == "was"][is_plural]
    if not (is_plural or is_past) or not has_form(verb, "VBZ"):
        return verb
    return form_of(verb, "VBD" if is_past else "VBP")


def form_of(verb: str, tag: str) -> str:
    """The form of the verb that has this tag. `verb` may be in any form."""
    return inflected(lemmas(verb)["VERB"][0], tag)


def could_be_person(name: str) -> bool:
    """True for `Ada Quill` and `Bill Gates`, but not for `Arc Lamp` or `Route 66`."""
    first = name.lower().split()[0]
    is_common = " " in name and is_word(first) and first not in WORDS["given names"]
    return not (is_common or regex.search(r"\d", name) or name.islower())


def is_plural_name(name: str) -> bool:
    words, last = name.lower().split(), head(name)
    is_common = all(map(is_word, words)) and words[0] not in WORDS["given names"]
    return last in WORDS["pairs"] or (is_common and is_plural(last))


@lru_cache(maxsize=WORDS_CACHED)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """The word's lemmas by part of speech. Empty if the dictionary lacks the word."""
    for noun in (word, word.removesuffix("s"), regex.sub("ies$", "y", word)):
        if noun in WORDS["nouns"]:
            return {"NOUN": (noun,)}
    return _lemminflect().getAllLemmas(word)


@lru_cache(maxsize=WORDS_CACHED)
def inflected(lemma: str, tag: str) -> str:
    return next(iter(_lemminflect().getInflection(lemma, tag)), lemma)


@cache
def _lemminflect() -> Any:
    """Imports lemminflect with spaCy hidden, since it would import spaCy and with it torch."""

    def refuse(name: str, *_: object) -> None:
        if name == "spacy":
            raise ImportError(name)

    finder: Any = SimpleNamespace(find_spec=refuse)
    sys.meta_path.insert(0, finder)
    try:
        import lemminflect
    finally:
        sys.meta_path.remove(finder)
    return lemminflect
