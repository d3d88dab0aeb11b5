"""A node's text as a typed value, which knows its equal spellings."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import ClassVar

import regex

from onmt_graph.facts.dates import WrittenDate, in_layout
from onmt_graph.facts.numbers import IN_WORDS, ordinal, unit_at
from onmt_graph.facts.passage import Passage, Span
from onmt_graph.strings import WORDS_CACHED, single_spaced

KINDS = ("name", "word", "number", "quantity", "date", "yes", "no")
SMALL_WORDS = frozenset({"the", "a", "an", "of", "and", "in", "at", "on", "for", "de", "la", "s"})

_ANSWERS = {"yes": "yes", "true": "yes", "no": "no", "false": "no"}
# What only tells a name from its namesakes: `Mercury (planet)`, `Welsh language`.
_QUALIFIED = regex.compile(r"(.*\S) \([^()]*\)|(\p{Lu}\w+) (?:language|people|music|cuisine)")
_ENDINGS = ("s", "es", "n", "ns", "ly", "d", "ed", "ing")
# At the start of a sentence, and before a word that does not look like a verb.
_ARTICLE = regex.compile(r"(?<=^|[.!?] )A \p{Ll}+\b(?<!s|ed)")
_MONTH_FIRST = "month first: "


@dataclass(frozen=True)
class Value:
    """A style is a way to respell a value, such as `lower`. The empty style leaves it as it is."""

    text: str
    styles: ClassVar[tuple[str, ...]] = ()

    @property
    def kind(self) -> str:
        raise NotImplementedError

    def find(self, passage: Passage) -> Iterator[Span]:
        """Where the passage has the whole value, in any equal spelling."""
        raise NotImplementedError

    def is_alluded_to(self, passage: Passage) -> bool:
        """Whether the passage has the value in a looser form, such as its initials."""
        return False

    def respelt(self, style: str) -> str:
        """The value in this style, if that is an equal value; else as it is written."""
        text = self._styled(style) if style else self.text
        is_equal = text == self.text or Span(0, len(text)) in self.find(Passage(text))
        return text if is_equal else self.text

    def style_of(self, written: str) -> str:
        """The style that gives this spelling, or else the empty one."""
        styles = () if written == self.text else self.styles
        return next((style for style in styles if self._styled(style) == written), "")

    def _styled(self, style: str) -> str:
        raise NotImplementedError


class Name(Value):
    """Whatever is no number and no date. Case, accents, spaces and punctuation may differ."""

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
        """Inflected, with other small words, by initials, or in parts: `Marlow is in Ohio`."""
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
        return len(set(parts)) > 1 and all(any(value_of(part).find(passage)) for part in parts)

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
class Number(Value):
    amount: Decimal
    unit: str = ""  # its symbol
    unit_text: str = ""  # as it is written, but without brackets
    needs_unit: bool = False  # one in brackets is a remark, which a text may leave out
    styles = ("digits", "grouped", "words", "ordinal", "comma", "bare digits", "bare grouped")

    @property
    def kind(self) -> str:
        return "quantity" if self.unit else "number"

    def find(self, passage: Passage) -> Iterator[Span]:
        for start, end, amount in passage.numerals:
            if amount == self.amount:
                unit = unit_at(passage.text, end) if self.unit else None
                if passage.text.startswith(self.text, start) and start + len(self.text) > end:
                    yield Span(start, max(start + len(self.text), unit[1] if unit else 0))
                elif unit and unit[0] == self.unit:
                    yield Span(start, unit[1])
                elif not (unit or self.needs_unit):
                    yield Span(start, end)

    def style_of(self, written: str) -> str:
        """A unit keeps the table's spelling, so only the number's own style counts."""
        for style in () if written == self.text else self.styles:
            number = self._styled(style).removesuffix(self.unit_text)
            has_unit = bool(self.unit_text) and "bare" not in style
            if unit_at(written, len(number)) if has_unit else written == number:
                return style if written.startswith(number) else ""
        return ""

    def _styled(self, style: str) -> str:
        number = f"{self.amount:,f}" if "grouped" in style else f"{self.amount:f}"
        number = regex.sub(r"\.0+$", "", number)  # a price keeps the 0 of 9.50
        if style == "comma":
            number = f"{self.amount:f}".replace(".", ",")
        if number.isdecimal() and len(number) < 10:
            if style == "words" and int(number) < len(IN_WORDS):
                number = IN_WORDS[int(number)]
            elif style == "ordinal":
                number = ordinal(int(number))
        return number if "bare" in style else number + self.unit_text


@dataclass(frozen=True)
class Date(Value):
    """Its styles are layouts, such as `{day} {Month} {year}`."""

    written: WrittenDate

    @property
    def kind(self) -> str:
        return "date"

    def find(self, passage: Passage) -> Iterator[Span]:
        return (Span(date.start, date.end) for date in passage.dates if date.equals(self.written))

    def style_of(self, written: str) -> str:
        if written == self.text or not (found := Passage(written).dates):
            return ""
        is_month_first = self.written.readings[0] not in found[0].readings
        return _MONTH_FIRST * is_month_first + found[0].layout

    def _styled(self, style: str) -> str:
        readings = [each for each in self.written.readings if each]
        moment = readings[-1 if style.startswith(_MONTH_FIRST) else 0]
        return in_layout(moment, style.removeprefix(_MONTH_FIRST)) if "{" in style else self.text


def category_of(text: str) -> str:
    """`TRUE` and `Yes` are one category, `yes`. Any other text is its own."""
    return _ANSWERS.get(text.casefold(), text)


@lru_cache(maxsize=WORDS_CACHED)
def value_of(text: str) -> Value:
    text = single_spaced(text)
    if len(text) < 60 and any(map(str.isdecimal, text)):
        passage = Passage(text)
        for date in passage.dates:
            if (date.start, date.end) == (0, len(text)):
                return Date(text, date)
        is_code = regex.match(r"0\d|\+\d|\p{L}", text)  # 007, +44
        for start, end, amount in () if is_code else passage.numerals:
            if start == 0 and (number := _number(text, end, amount)):
                return number
    return Name(text)


def _number(text: str, end: int, amount: Decimal) -> Number | None:
    """`text` starts with a number that ends at `end`. Only a unit or a remark may follow."""
    remark = regex.fullmatch(r" ?\(([^()]*)\)", text[end:])
    rest = f" {remark[1]}" if remark else text[end:]
    unit = unit_at(rest, 0)
    if unit and unit[1] == len(rest):
        return Number(text, amount, unit[0], rest, needs_unit=not remark)
    return Number(text, amount) if remark or not rest else None


def _is_other_word(name: str, text: str, start: int, end: int) -> bool:
    """The code `US` is not `us`, and the grade `A` is no article."""
    if name == "A" and _ARTICLE.match(text, start):
        return True
    is_code = not name.islower() and (len(name) < 3 or name.casefold() in SMALL_WORDS)
    return is_code and name.isascii() and text[start:end].replace(".", "") != name


def _content(passage: Passage) -> list[str]:
    return [term for term in passage.terms if term not in SMALL_WORDS]


def inflections(terms: list[str]) -> list[str]:
    """Keys of an English name with another ending, or without its article."""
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
    """Of the name up to any comma or bracket."""
    words = _content(Passage(regex.split(r"[,(]", name)[0]))
    if len(words) < 2 or not all(w.isalpha() and w.isascii() for w in words) or name.islower():
        return set()
    if words[:2] == ["united", "states"] and words[2:] in ([], ["america"]):
        return {"us", "usa", "america", "american", "americans"}
    letters = "".join(word[0] for word in words)
    return {letters} if len(letters) > 2 or words == ["united", "kingdom"] else set()
