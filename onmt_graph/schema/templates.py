"""Sentence templates, with `{slots}` and optional parts in `[square brackets]`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import regex

from onmt_graph.errors import InputError
from onmt_graph.languages.english.grammar import article, capitalised
from onmt_graph.languages.english.headers import column_key

SUBJECT = "{subject}"  # that slot's key; the braces keep it apart from a column called `subject`
_IN_WORDS = ("lower", "the", "on")  # formats that get a capital at the start of a sentence
FORMATS = ("raw", "short", "number", "ordinal", *_IN_WORDS)
_DEEPEST = 8  # levels of nested square brackets
_TOKEN = regex.compile(r"\{\{|\}\}|\\[\[\]]|\{[^{}]*\}|[{}\[\]]|[^{}\[\]\\]+|\\")
_ARTICLES = ("a", "an", "A", "An", "(a", "(an")
_ARTICLE = regex.compile(r"(?r)(?:(?<![\w'’.-])an?|(?<=^|[.!?:] )An?)(?P<space> ?)")
_ESCAPES = str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]"})


class Slot(NamedTuple):
    name: str
    format: str
    key: str

    def __str__(self) -> str:
        return f"{{{self.name}{':' * bool(self.format)}{self.format}}}"


Part: TypeAlias = "str | Slot | list[Part]"  # a list is an optional part


class Filled(NamedTuple):
    text: str
    keys: frozenset[str]  # the keys of the slots that were filled


class Template:
    def __init__(self, source: str, place: str = "") -> None:
        self.source, self.place = source, place
        self.parts: list[Part] = []
        self.slots: list[Slot] = []
        open_parts = [self.parts]
        for token in _TOKEN.findall(source):
            if token == "[":
                if len(open_parts) > _DEEPEST:
                    raise InputError(f"{source} nests over {_DEEPEST} square brackets")
                open_parts.append([])
                open_parts[-2].append(open_parts[-1])
            elif token == "]" and open_parts[1:]:
                open_parts.pop()
            elif token == "{}":
                raise InputError(f"{source} has an empty slot; put a column's name into it")
            elif token in "{}]":
                escaped = token * 2 if token in "{}" else f"\\{token}"
                raise InputError(f"{source} has a stray {token}; {escaped} gives that character")
            else:
                open_parts[-1].append(part := _part(token))
                self.slots += [part] if isinstance(part, Slot) else []
        if open_parts[1:]:
            raise InputError(f"{source} has a [ that no ] closes")

    @classmethod
    def of_column(cls, name: str, place: str = "") -> "Template":
        """A template that is just this column. The name is not parsed, so it may have brackets."""
        template = cls("", place)
        template.source, template.slots = name, [Slot(name, "", column_key(name))]
        template.parts = [*template.slots]
        return template

    def rewritten(self, replace: Callable[[Slot], Slot | None]) -> str:
        """The template's source, with each slot passed through `replace`.

        If that gives None, the optional part around the slot is dropped. If there is no such part,
        the result is empty.
        """
        return _source(self.parts, replace)

    def fill(self, spell: Callable[[Slot], str | None], is_english: bool) -> Filled | None:
        """Fills the slots. Returns None if a slot outside square brackets has no value."""
        if (pieces := _pieces(self.parts, spell)) is None:
            return None
        text, is_after_gap = "", False
        for slot, words in pieces:
            if is_after_gap and text[-1:] == "." == words[:1] and words[:2] != "..":
                words = words[1:]
            if slot and slot.format in _IN_WORDS and (not text or text.endswith((". ", "\n"))):
                words = capitalised(words)
            if is_english and (slot or (is_after_gap and words[:1] == " ")):
                text = with_fitting_article(text, words)
            text, is_after_gap = text + words, bool(slot) or not words
        return Filled(text, frozenset(slot.key for slot, _ in pieces if slot))


def _source(parts: Sequence[Part], replace: Callable[[Slot], Slot | None]) -> str:
    text = ""
    for part in parts:
        if isinstance(part, list):
            text += f"[{inner}]" if (inner := _source(part, replace)) else ""
        elif isinstance(part, str):
            text = with_fitting_article(text, part) + part.translate(_ESCAPES)
        elif slot := replace(part):
            text += str(slot)
        else:
            return ""
    return text


def _pieces(
    parts: Sequence[Part], spell: Callable[[Slot], str | None]
) -> list[tuple[Slot | None, str]] | None:
    """The (slot, words) pairs of a filled template. An omitted optional part gives empty words."""
    pieces: list[tuple[Slot | None, str]] = []
    for part in parts:
        if isinstance(part, str):
            pieces.append((None, part))
        elif isinstance(part, list):
            pieces += _pieces(part, spell) or [(None, "")]
        elif (words := spell(part)) is None:
            return None
        else:
            pieces.append((part, words))
    return pieces


def with_fitting_article(text: str, following: str) -> str:
    """If the text ends in `a` or `an`, corrects that article to suit the `following` words."""
    if text.rstrip().rpartition(" ")[2] not in _ARTICLES or not (found := _ARTICLE.match(text)):
        return text
    if not (found["space"] or following.startswith(" ")):
        return text
    return text[: found.start() + 1] + article(following.strip())[1:] + found["space"]


def _part(token: str) -> str | Slot:
    if token in ("{{", "}}", "\\[", "\\]"):
        return token[1]
    if not token.startswith("{"):
        return token
    name, _, format = token[1:-1].rpartition(":")
    if format.strip() not in FORMATS or not name:
        name, format = token[1:-1], ""
    if not name.strip() or ".__" in f".{name}":
        raise InputError(f"{token} names no column")
    return Slot(
        name.strip(),
        format.strip(),
        SUBJECT if name.strip() == "subject" else column_key(name.strip()),
    )
