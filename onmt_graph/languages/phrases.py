"""Finds the phrase for one fact: the user's, one learned in training, or the phrasebook's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import regex

from onmt_graph.fact import Fact
from onmt_graph.graph import Triple
from onmt_graph.languages.english import statements
from onmt_graph.languages.english.grammar import article, capitalised, singular, with_the
from onmt_graph.strings import label_words, single_spaced
from onmt_graph.values.amounts import Number
from onmt_graph.values.names import Flag, category_of
from onmt_graph.values.parsing import value_of
from onmt_graph.values.units import unit_at

# predicate's words -> value -> phrase. The value ANY matches every value that is not listed.
PhraseTable: TypeAlias = Mapping[str, Mapping[str, str]]
ANY = "*"
SLOT = regex.compile(r"\{(subject|object)\}")


@dataclass(frozen=True)
class PhraseBook:
    given: PhraseTable = field(default_factory=dict)  # by the user
    learned: PhraseTable = field(default_factory=dict)  # from the training texts
    is_english: bool = True
    rare: Sequence[str] = ()  # predicates too rare in the training texts for a model to learn
    # The training texts' words for a category, such as `luxury` for `class: A`. See `Usage`.
    wordings: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)

    def as_stored(self) -> dict[str, Any]:
        """The constructor arguments that a checkpoint stores."""
        return {"learned": self.learned, "is_english": self.is_english, "rare": self.rare}

    def phrase(self, triple: Triple) -> str:
        """The fact's template, such as `{subject} was born in {object}.`"""
        if found := _look_up(self.given, triple) or _look_up(self.learned, triple):
            return found
        if self.is_english:
            return statements.exact(triple.predicate, triple.object)
        return statements.plain(triple.predicate)

    def is_given(self, triple: Triple) -> bool:
        return bool(_look_up(self.given, triple))

    def wordings_of(self, triple: Triple) -> Sequence[str]:
        by_value = self.wordings.get(label_words(triple.predicate), {})
        return by_value.get(category_of(triple.object), ())

    def sentence(self, triple: Triple) -> str:
        """The fact as a sentence. In a user's phrase, the values are not respelt."""
        is_ours = self.is_english and not self.is_given(triple)
        object = in_prose(triple.object) if is_ours else triple.object
        return fill(self.phrase(triple), triple.subject, object, self.is_english)

    def own_sentence(self, fact: Fact, subject: str) -> str:
        """The fact as a sentence from a user's or a learned phrase, or "" if there is neither."""
        if not (self.given or self.learned):
            return ""
        triple = fact.triple
        answer = triple._replace(object=fact.value.kind) if isinstance(fact.value, Flag) else triple
        if given := _look_up(self.given, triple, answer.object):
            return fill(given, subject, triple.object, self.is_english)
        learned = _look_up(self.learned, triple, answer.object)
        has_unit = fact.value.kind == "quantity"  # a learned phrase may name a different unit
        return (
            fill(learned, subject, fact.words, self.is_english) if learned and not has_unit else ""
        )


def in_prose(text: str) -> str:
    """`1909-03-07` becomes `7 March 1909`, and `52.0 (minutes)` becomes `52 minutes`."""
    value = value_of(text)
    if value.kind == "date" and regex.match(r"\d{4}-", text):
        return value.respelt("{day} {Month} {year}")
    remark = regex.fullmatch(r"(.+?) ?\((\p{L}{3,}[\p{L} ]*)\)", text)
    if not (remark and isinstance(value, Number)):
        return text
    unit = label_words(remark[2]) if remark[2][0].islower() else remark[2]
    return f"{remark[1].removesuffix('.0')} {unit}"


def _look_up(table: PhraseTable, triple: Triple, answer: str = "") -> str | None:
    by_value = table.get(label_words(triple.predicate), {})
    return by_value.get(category_of(triple.object)) or by_value.get(answer) or by_value.get(ANY)


def fill(phrase: str, subject: str, object: str, is_english: bool = True) -> str:
    """Puts the values into the phrase unchanged. In English, adjacent words are made to agree."""
    texts = {"subject": single_spaced(subject), "object": single_spaced(object)}
    if is_english:
        phrase = _agreeing(phrase, texts)
    for slot, text in texts.items():
        if text.endswith((".", "!", "?")):
            phrase = phrase.replace(f"{{{slot}}}.", f"{{{slot}}}")
    return SLOT.sub(lambda slot: texts[slot[1]], phrase)


def _agreeing(phrase: str, texts: Mapping[str, str]) -> str:
    for slot, text in texts.items():
        before = rf" (?=\{{{slot}\}})"
        if regex.match(r"(?i)(?:the|an?) ", text):
            phrase = regex.sub(rf"(?i)\b(?:the|an?){before}", "", phrase)
        elif with_the(text) != text:
            phrase = capitalised(
                regex.sub(rf"(?<!\b(?i:the|an?) )(?=\{{{slot}\}}(?! \w+\.))", "the ", phrase)
            )
        phrase = regex.sub(rf"\ban?{before}", f"{article(text)} ", phrase)
    start, slot, end = phrase.partition("{object}")
    value = value_of(texts["object"])
    if value.kind == "date":
        start = regex.sub(r" in $", " on ", start)
    elif regex.fullmatch(r"(?:\p{L}+ )?[12]\d{3}", value.text):
        start = regex.sub(r"(?<=ed|born|built) on $", " in ", start)
    elif value.text == "1":
        end = regex.sub(r"(?<=^ )\w+", lambda noun: singular(noun[0]), end)
    elif value.kind == "quantity" and (unit := unit_at(end, 0)):  # the value has its own unit
        end = end[unit.end :]
    return start + slot + end
