"""Finds a predicate's wording in the phrasebook, or derives one from the predicate's own words."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import regex

from onmt_graph.fact import Wording
from onmt_graph.languages.english import grammar
from onmt_graph.languages.english.grammar import WORDS, has_form, lemmas
from onmt_graph.languages.english.headers import known_key, listed_keys, spelt_out

_DATED = regex.compile(r"(?P<words>.+?) (?:in |\()?(?P<year>(?:19|20)\d\d)\)?")  # `sales 2022`
ROLES = ("kind", "place", "name", "surname", "sex", "topic", "prose")


class Line(NamedTuple):
    role: str
    rank: int
    takes: str  # the type of value that the line accepts
    text: str
    implies: frozenset[str]


def fits(takes: str, type: str) -> bool:
    """Whether a line that `takes` this accepts a `type`: text, number, quantity, date or flag."""
    return takes in (type, "any") or (takes == "amount" and type in ("number", "quantity"))


def lines_for(words: str, is_table: bool = True) -> Sequence[Line]:
    """The phrasebook's lines for a header.

    Tables try columns.tsv first and graphs try properties.tsv first, because a word such as `type`
    means different things in the two.
    """
    books = book("columns"), book("properties")
    lines = ChainMap(*(books if is_table else reversed(books)))
    return lines.get(known_key(words, lines), ())


def wording(header: str, words: str, type: str, is_table: bool) -> Wording:
    """The wording for values of this `type`. `words` is the `header` without its unit."""
    if type in ("number", "quantity") and (dated := _DATED.fullmatch(words)):
        undated = wording(header, dated["words"], type, is_table)
        noun = undated.noun or dated["words"] * bool(
            undated.says and grammar.is_noun(dated["words"])
        )
        says = f"had {grammar.with_article(noun)} of {{}} in {dated['year']}"
        return Wording(header, says=says * bool(noun))
    lines = [line for line in lines_for(words, is_table) if fits(line.takes, type)]
    parts: dict[str, Any] = {}
    for line in reversed(lines):
        parts |= {"role": line.role} if line.role in ROLES else {line.role: line.text}
    found = Wording(header, **parts)
    if lines:
        rank = next((line.rank for line in lines if line.role == "place"), lines[0].rank)
        implies = frozenset().union(*(line.implies for line in lines))
        found = replace(found, rank=rank, implies=implies)
    words = spelt_out(words)
    if found.says or found.noun or not words or not (lines or _is_english(words.split())):
        return found
    if type == "flag":
        return replace(found, says=_flag(words.split()))
    if says := _verb_phrase(words.split(), type):
        return replace(found, says=says)
    return replace(found, noun=words) if lines or _is_noun(words, type, is_table) else found


@cache
def book(name: str) -> dict[str, list[Line]]:
    found: dict[str, list[Line]] = {}
    for row in Path(__file__).with_name(f"{name}.tsv").read_text("utf-8").splitlines():
        if row and not row.startswith("#"):
            role, rank, takes, headers, text, *implies = row.split("\t")
            line = Line(role, int(rank), takes, text, frozenset(" ".join(implies).split()))
            for key in listed_keys(headers.split("|")):
                found.setdefault(key, []).append(line)
    return found


@cache
def _measures() -> frozenset[str]:
    """The nouns whose value can be a number, such as `length` and `rate`."""
    lines = (line for each in book("columns").values() for line in each)
    return frozenset(grammar.head(x.text) for x in lines if x.role == "noun" and x.takes != "text")


def _is_english(words: Sequence[str]) -> bool:
    """Whether all words are in the dictionary, or are initials as in `IMDB rating`."""

    def is_known(word: str) -> bool:
        return word in WORDS["auxiliaries"] or all(map(grammar.is_word, word.split("-")))

    has_marks = any(regex.search(r"[^\p{L}'’-]", word) for word in words)
    return not has_marks and all(is_known(x) or x.isupper() for x in words) and len(words[-1]) > 1


def _is_noun(words: str, type: str, is_table: bool) -> bool:
    """Whether `its WORDS is …` is sure to be good English."""
    needs_measure = is_table and type in ("number", "date")
    return grammar.is_noun(words) and (not needs_measure or grammar.head(words) in _measures())


def _verb_phrase(words: list[str], type: str) -> str:
    """Words headers such as `wrote`, `founded by`, `near`, `member of` and `number of pages`."""
    label, first, last = " ".join(words), words[0], words[-1]
    is_open = last in WORDS["prepositions"]
    if type == "number":
        counted = words[2:] if words[:2] == ["number", "of"] else words[:-1] * (last == "count")
        is_noun = len(counted) <= 2 and grammar.is_noun(" ".join(counted))
        return f"has {{}} {grammar.plural(' '.join(counted))}" * is_noun
    if first in WORDS["auxiliaries"]:
        is_verbal = is_open or len(words) == 1 or has_form(last, "VBN")
        return f"{label}{' on' * (type == 'date' and not is_open)} {{}}" if is_verbal else ""
    verb = words[1] if words[1:] and regex.fullmatch(r"first|last|\w+ly", first) else first
    is_alone = verb == last
    if has_form(verb, "VBZ") and (is_alone or is_open) and last != "of":
        is_verb = is_open or verb in WORDS["verbs"] or "NOUN" not in lemmas(verb)
        return f"{label}{' on' * (type == 'date' and not is_open)} {{}}" if is_verb else ""
    is_past = has_form(verb, "VBD") or has_form(verb, "VBN")
    if is_past and (is_open or (is_alone and "NOUN" not in lemmas(verb))):
        be = "is " if verb in WORDS["states"] and type != "date" else "was "
        is_passive = has_form(verb, "VBN") and verb not in WORDS["intransitives"]
        if is_open or type == "date":
            return f"{be * is_passive}{label}{' on' * (not is_open)} {{}}"
        return f"{label} {{}}" if type == "text" and has_form(verb, "VBD") else ""
    if not is_open:
        return ""
    if first in WORDS["prepositions"] or (
        len(words) == 2 and "ADJ" in lemmas(first) and last != "of"
    ):
        return f"is {'the ' * (first == 'same')}{label} {{}}"
    if last == "of" and "NOUN" in lemmas(words[-2]):
        noun = " ".join(words[:-1])
        return (
            f"is {f'the {noun}' if noun in WORDS['unique'] else grammar.with_article(noun)} of {{}}"
        )
    return ""


def _flag(words: list[str]) -> str:
    """An `if true / if false` phrase for headers such as `has pool`, `is open`, `pets allowed`."""
    label, first, rest, last = " ".join(words), words[0], " ".join(words[1:]), words[-1]
    if not WORDS["pronouns"].isdisjoint(words):  # a survey's question
        return ""
    if last == "free" and len(words) == 2 and "NOUN" in lemmas(first):
        return f"is {first}-free / is not {first}-free"
    if first in ("has", "have") and rest and "NOUN" in lemmas(grammar.head(rest)):
        return f"has {grammar.with_article(rest)} / has no {rest}"
    is_quality = "ADJ" in lemmas(last) or has_form(last, "VBN")
    if first == "is" and rest and not is_quality and words[1] not in WORDS["prepositions"]:
        rest = grammar.with_article(rest) if "NOUN" in lemmas(last) else rest
    if first in ("is", "was", "can", "has") and rest:
        return f"{first} {rest} / {first} not {rest}".replace("can not", "cannot")
    if has_form(first, "VBZ") and (first in WORDS["verbs"] or "NOUN" not in lemmas(first)):
        return f"{label} / does not {lemmas(first)['VERB'][0]} {rest}".rstrip()
    if rest and last in ("allowed", "permitted", "included", "required", "accepted", "offered"):
        verb, things = lemmas(last)["VERB"][0], " ".join(words[:-1])
        things = grammar.with_article(things)
        return f"{grammar.inflected(verb, 'VBZ')} {things} / does not {verb} {things}"
    is_quality = is_quality and "NOUN" not in lemmas(last) and (not rest or "ADJ" in lemmas(last))
    return f"is {label} / is not {label}" if is_quality else ""
