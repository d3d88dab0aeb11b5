"""Values that are words: names, categories, codes, and a yes or a no."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import regex
from babel import Locale

from onmt_graph.values.passage import Passage, Span
from onmt_graph.values.value import Value

SMALL_WORDS = frozenset({"the", "a", "an", "of", "and", "in", "at", "on", "for", "de", "la", "s"})

TRUE, FALSE = ("yes", "true", "y", "t", "1", "1.0"), ("no", "false", "n", "f", "0", "0.0")

_ANSWERS = {"yes": "yes", "true": "yes", "no": "no", "false": "no"}
# A name with a qualifier that a text may drop: `Mercury (planet)`, `Welsh language`.
_QUALIFIED = regex.compile(
    r"(.*\S)(?: \([^()]*\)| ?（[^（）]*）)|(\p{Lu}\w+) (?:language|people|music|cuisine)"
)
_ENDINGS = ("s", "es", "n", "ns", "ly", "d", "ed", "ing")
# `A` as an article: it starts a sentence, and the next word does not look like a verb.
_ARTICLE = regex.compile(r"(?<=^|[.!?] )A \p{Ll}+\b(?<!s|ed)")


class Name(Value):
    """Any value but a number or a date. Matching ignores case, accents, spaces and punctuation."""

    styles = ("lower", "capital", "short", "short lower")

    @property
    def kind(self) -> str:
        return _ANSWERS.get(self.text.casefold()) or ("word" if self.text.islower() else "name")

    @cached_property
    def _forms(self) -> list[Passage]:
        return [Passage(text) for text in dict.fromkeys((self.text, self._styled("short")))]

    def find(self, passage: Passage) -> Iterator[Span]:
        for form in self._forms:
            if not form.terms:  # such as `?`
                found = regex.finditer(regex.escape(form.text), passage.text) if form.text else ()
                yield from (Span(*match.span()) for match in found)
                continue
            before, after = form.text[: form.spans[0].start], form.text[form.spans[-1].end :]
            for start, end in passage.find(form.key):
                if form.text.isalpha() and _is_other_word(form.text, passage.text, start, end):
                    continue
                # The name's own brackets and quotation marks belong to it.
                start -= len(before) * passage.text.endswith(before, 0, start)
                yield Span(start, end + len(after) * passage.text.startswith(after, end))

    def is_alluded_to(self, passage: Passage) -> bool:
        """Whether the passage has the name inflected, abbreviated or with other small words.

        Its parts may also stand apart: `Marlow is in Ohio` alludes to `Marlow, Ohio`.
        """
        short = self._forms[-1]
        if any(any(passage.find(key)) for key in inflections(short.terms)):
            return True
        if (
            len(words := _content(short)) > 1
            and f" {' '.join(words)} " in f" {' '.join(_content(passage))} "
        ):
            return True
        for letters in initials(self.text):
            if any(passage.text[slice(*span)][0].isupper() for span in passage.find(letters)):
                return True
        parts = regex.split(r", (?:and )?| or ", short.text)
        return len(set(parts)) > 1 and all(any(Name(part).find(passage)) for part in parts)

    def _styled(self, style: str) -> str:
        text = self.text
        if "short" in style and (qualified := _QUALIFIED.fullmatch(text)):
            text = qualified[1] or qualified[2]
        # Case is part of a code, a symbol or an address, so only plain words change theirs.
        if regex.fullmatch(r"\p{L}\p{Ll}+(?:,?[ \-]\p{L}\p{Ll}*)*", text):
            if "lower" in style:
                return text.lower()
            if style == "capital":
                return text[0].upper() + text[1:]
        return text


@dataclass(frozen=True)
class Category(Name):
    """A code with a label, such as `GS` for `group stage`."""

    label: str

    def spelled(self, locale: Locale, short: bool = False) -> str:
        return self.label

    def find(self, passage: Passage) -> Iterator[Span]:
        yield from super().find(passage)
        yield from Name(self.label).find(passage)


class Code(Value):
    """An identifier, which must match character for character: `O-` is not `O+`."""


class Prose(Name):
    """Whole sentences, which are copied into a text unchanged."""


@dataclass(frozen=True)
class Flag(Value):
    is_true: bool

    @property
    def kind(self) -> str:
        return "yes" if self.is_true else "no"

    @property
    def operand(self) -> bool:
        return self.is_true

    def spelled(self, locale: Locale, short: bool = False) -> str:
        return self.kind if locale.language == "en" else self.text


def category_of(text: str) -> str:
    """Maps `TRUE` and `Yes` to `yes`, and likewise for `no`. Other texts are unchanged."""
    return _ANSWERS.get(text.casefold(), text)


def _is_other_word(name: str, text: str, start: int, end: int) -> bool:
    """Whether the match is really another word: `us` for the code `US`, `A` as an article."""
    if name == "A" and _ARTICLE.match(text, start):
        return True
    is_code = not name.islower() and (len(name) < 3 or name.casefold() in SMALL_WORDS)
    return is_code and name.isascii() and text[start:end].replace(".", "") != name


def _content(passage: Passage) -> list[str]:
    return [term for term in passage.terms if term not in SMALL_WORDS]


def inflections(terms: list[str]) -> list[str]:
    """The `Passage.key`s of an English name with other endings, or without its article."""
    if not terms:
        return []
    key, last = "".join(terms), terms[-1]
    forms = ["".join(terms[1:])] if terms[0] == "the" and len(terms) > 1 else []
    if len(last) > 2 and last.isalpha():
        forms += [key + ending for ending in _ENDINGS if len(last) > 3 or ending == "s"]
        for old, new in (("s", ""), ("es", ""), ("ies", "y"), ("y", "ies"), ("e", "ing")):
            if last.endswith(old) and len(last) - len(old) > 2:
                forms.append(key.removesuffix(old) + new)
    return forms


def initials(name: str) -> set[str]:
    """The name's abbreviations in lower case, ignoring anything after a comma or bracket."""
    words = _content(Passage(regex.split(r"[,(]", name)[0]))
    if len(words) < 2 or not all(w.isalpha() and w.isascii() for w in words) or name.islower():
        return set()
    if words[:2] == ["united", "states"] and words[2:] in ([], ["america"]):
        return {"us", "usa", "america", "american", "americans"}
    letters = "".join(word[0] for word in words)
    return {letters} if len(letters) > 2 or words == ["united", "kingdom"] else set()
