"""Output for any language. Facts without a wording are listed as `header: value`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import regex

from onmt_graph.fact import Fact, Thing
from onmt_graph.values.amounts import Number
from onmt_graph.values.names import Flag

LAST = 10  # the rank that sorts after all others
_CLOSED = regex.compile(r"(?r)\p{Sentence_Terminal}[\p{Pf}\"')]*")


class Description(NamedTuple):
    sentences: list[tuple[int, str]]  # (rank, sentence)
    plain: list[Fact]  # the facts that had no wording, and so were listed


def describe(thing: Thing, facts: Sequence[Fact]) -> Description:
    sentences, plain = [], []
    for fact in facts:
        if fact.wording.says and thing.name:
            sentences.append(closed(f"{thing.name} {verb_phrase(fact, fact.words)}"))
        elif fact.wording.sentence:
            sentences.append(fact.wording.sentence)
        else:
            plain.append(fact)
    heading = "" if thing.is_named or sentences else thing.name
    if plain or heading:
        sentences.append(listing(heading, plain))
    return Description([(LAST, each) for each in sentences], plain)


def in_turns(thing: Thing, sentences: Sequence[tuple[int, str]]) -> list[str]:
    return [text for _, text in sentences]


def verb_phrase(fact: Fact, words: str) -> str:
    says = fact.wording.says
    if isinstance(fact.value, Flag):
        return says.split(" / ")[not fact.value.is_true]
    return words.join(says.replace("{lower}", "{}").split("{}"))


def listing(heading: str, facts: Iterable[Fact]) -> str:
    """Lists the facts, as in `Lake Orrin – pH: 6.8; depth: 14 m.`"""
    values: dict[str, list[str]] = {}
    for fact in facts:
        values.setdefault(fact.wording.header, []).append(_listed(fact))
    entries = "; ".join(f"{header}: {', '.join(each)}" for header, each in values.items())
    return closed(" – ".join(filter(None, (heading, entries))))


def closed(sentence: str) -> str:
    """Adds a full stop, unless the sentence already ends in one or in a similar mark."""
    return sentence if sentence[-1:] == "." or _CLOSED.match(sentence) else f"{sentence}."


def _listed(fact: Fact) -> str:
    """The value for a list. A bare number may be a year or a code, so it is not grouped."""
    value, words, period = fact.value, fact.words, fact.period
    if isinstance(value, Number) and not value.unit and value.digits is None:
        words = value.text if value.text == str(value.amount) else words
    if not period:
        return words
    since, until, as_of = (each.text if each else "" for each in period.moments)
    until = until or "?" * period.has_ended
    return f"{words} ({as_of or f'{since}–{until}'})"
