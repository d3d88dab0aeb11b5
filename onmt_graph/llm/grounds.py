"""Checks that a draft's claims are backed by the headers or by the user's description."""

import itertools
from decimal import Decimal
from typing import Any

import regex

from onmt_graph.checking.entailment.statements import stems
from onmt_graph.errors import InputError
from onmt_graph.languages.english.headers import column_key, with_unit, words_of
from onmt_graph.schema.inference.sample import Sample
from onmt_graph.values.numbers import SCALES
from onmt_graph.values.parsing import parse_number
from onmt_graph.values.passage import Passage
from onmt_graph.values.units import currency_marks, is_currency, symbol_of

_HARMLESS = ("type", "digits")  # a cell that does not fit them shows it


class Grounds:
    """Each `check_` method raises an InputError if the draft has something unsupported."""

    def __init__(self, about: str, sample: Sample) -> None:
        self._about, self._sample = about, sample
        self._terms = {*Passage(" ".join([about, *map(words_of, sample.names.values())])).terms}

    def has_name(self, text: str) -> bool:
        """Whether the text is a name from the description, and not a value of some rows only."""
        is_value = any(text in cell for cells in self._sample.cells.values() for cell in cells)
        return text.istitle() and f" {text}" in self._about and not is_value

    def check_words(self, text: str) -> None:
        """Rejects a name or number, outside slots, that the headers and the description lack."""
        text = regex.sub(r"\{[^{}]*\}", "", text)
        for word in regex.findall(r"\d[\d.]*(?<!\.)|(?<=\w )\p{Lu}\w+", text):
            if not {*Passage(word).terms} <= self._terms:
                raise InputError(f"neither the headers nor the user have {word}")

    def check_field(self, name: str, key: str, value: Any) -> None:
        header, is_column = with_unit(name), column_key(name) in self._sample.names
        known = f"{self._about} {words_of(name)}"
        if key == "formula":
            if is_column or not regex.search(r"\p{L}", value):
                raise InputError("a formula needs a new name, and must use columns")
            self.check_words(
                regex.sub(r"(?<![\w.])(?:0|1|2|100)(?![\w.])|\"[^\"]*\"|'[^']*'", "", value)
            )
        elif key == "title":
            self.check_words(value)
            _require(_spells_out(header.words, value) or stems(value) & stems(known))
        elif key == "unit":
            marks = currency_marks(value) if is_currency(value) else {value.lower()}
            words = regex.findall(r"[^\s,;()]+(?<!\.)", known.replace("percentage", "%"))
            symbols = {
                header.unit,
                *map(symbol_of, (*words, *map(" ".join, itertools.pairwise(words)))),
            }
            is_named = any({*Passage(mark).terms} <= {*Passage(known).terms} for mark in marks)
            _require(
                is_named or (symbol_of(value) or value) in symbols or stems(value) <= stems(known)
            )
        elif key == "scale":
            named = {Decimal(10) ** n for word, n in SCALES.items() if word in known.lower()}
            named |= {header.scale, *(x.amount for x in Passage(known).numerals)}
            _require((number := parse_number(str(value))) and number.amount in named)
        elif key == "categories" and isinstance(value, dict):
            for code, label in value.items():
                if not _spells_out(code, label):
                    self.check_words(label)
                    _require(stems(label) & stems(known))
        elif key not in _HARMLESS and (key, str(value).lower()) != ("say", "false"):
            raise InputError(
                "a draft may give title, unit, scale, digits, categories, formula and say: false"
            )


def _spells_out(short: str, full: str) -> bool:
    """Whether `short` abbreviates `full`: `hp` for `horsepower`, `ht_tree` for `tree height`."""
    full = Passage(full).key
    return all(regex.search(".*?".join(map(regex.escape, x)), full) for x in Passage(short).terms)


def _require(is_borne_out: object) -> None:
    if not is_borne_out:
        raise InputError("neither the header nor the user's description says so")
