"""Looks up a row's values for the slots and expressions of a schema."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any

from babel import Locale
from babel.lists import format_list

from onmt_graph.errors import InputError, at
from onmt_graph.fact import Fact
from onmt_graph.graph import Graph
from onmt_graph.languages.english import grammar
from onmt_graph.languages.english.headers import column_key
from onmt_graph.schema.cells import values_in
from onmt_graph.schema.expressions import Expression, Missing, Reference, is_part_of_date, part_of
from onmt_graph.schema.model import Field, Schema
from onmt_graph.schema.nesting import cells_at
from onmt_graph.schema.templates import SUBJECT, Filled, Slot, Template
from onmt_graph.values.amounts import Number
from onmt_graph.values.moments import Moment
from onmt_graph.values.numbers import ordinal
from onmt_graph.values.value import Value

_NO_SUBJECT = Filled("", frozenset())


@dataclass(slots=True)
class Scope:
    graph: Graph
    schema: Schema
    field_of: Callable[[str], Field]  # infers the field of a column that the schema lacks
    facts: dict[str, list[Fact]] = field(default_factory=dict)  # by column key
    subject: Filled = _NO_SUBJECT
    withheld: Collection[str] = ()  # the keys of columns that count as missing

    def fill(self, template: Template) -> Filled | None:
        """The template filled from this row. `{subject}` counts as saying the subject's columns."""
        filled = template.fill(self._spelled, self.schema.is_english)
        if filled and SUBJECT in filled.keys:
            return Filled(filled.text, filled.keys | self.subject.keys)
        return filled

    def find_subject(self) -> None:
        """Names the row by the first subject pattern whose slots all have values."""
        patterns, is_english = self.schema.subject, self.schema.is_english
        names = (each.fill(partial(self._as_name, each), is_english) for each in patterns)
        name, keys = next(filter(None, names), _NO_SUBJECT)
        self.subject = Filled(name, frozenset(_column_of(key) for key in keys))

    def evaluate(self, expression: Expression) -> Any:
        """The expression's value. If it fails, a user's raises and a built-in one gives None."""
        with at(expression.place) if expression.place else suppress(InputError):
            return expression(self._operand)
        return None

    def cells_for(self, formula: Expression, digits: int | None) -> list[str]:
        """The formula's result as table cells, so that it is parsed like any other column."""
        return _as_cells(self.evaluate(formula), 2 if digits is None else digits)

    def _values(self, reference: Reference) -> tuple[list[Value], bool]:
        """The values of the referenced column, and whether they form a list."""
        key, record, row = column_key(reference.name), self.graph.record, self.graph.row
        own = self.schema.fields.get(key) or self.field_of(reference.name)
        is_in_row = not (own.formula or key in self.withheld)
        if record and is_in_row:
            cells, is_list = cells_at(record, reference)
            if is_list or (cells and key not in self.facts):
                return [value for cell in cells for value in values_in(cell, own)], is_list
            if cells and not all(isinstance(step, str) for step in reference.steps):
                return values_in(cells[0], own), False
        values = [fact.value for fact in self.facts.get(key, ())]
        # A column without facts: an id, a text or a dropped column.
        if not values and row and is_in_row:
            cells = [
                x for name, x in zip(row.header, row.cells, strict=True) if column_key(name) == key
            ]
            values = [value for cell in cells for value in values_in(cell, own)]
        if isinstance(position := reference.steps[-1], int):
            return values[position:][:1], False
        return values, len(values) > 1 or bool(own.delimiter)

    def _operand(self, reference: Reference) -> Any:
        values, is_list = self._values(reference)
        if values:
            return [value.operand for value in values] if is_list else values[0].operand
        if is_part_of_date(reference.steps):
            *steps, part = reference.steps
            return part_of(self._operand(Reference(tuple(steps))), str(part))
        if reference.steps == ("subject",) and self.subject.text:
            return self.subject.text
        raise Missing

    def _as_name(self, template: Template, slot: Slot) -> str | None:
        """Spells a slot of the subject. A title such as `1776` is not formatted as a number."""
        slot = slot._replace(key=_column_of(slot.key)) if "subject" in self.facts else slot
        facts = self.facts.get(slot.key)
        if facts and isinstance(facts[0].value, Number) and len(template.parts) == 1:
            return facts[0].value.text
        return self._spelled(slot)

    def _spelled(self, slot: Slot) -> str | None:
        locale, facts = self.schema.locale, self.facts.get(slot.key)
        if facts and len(facts) == 1:
            return _in_format(facts[0].value, slot.format, locale)
        if slot.key == SUBJECT and self.subject.text:
            name, takes_the = self.subject.text, "the" in self.schema.implies
            return grammar.with_the(name, takes_the) if slot.format == "the" else name
        values, _ = self._values(Reference(tuple(slot.name.split("."))))
        items = dict.fromkeys(_in_format(value, slot.format, locale) for value in values)
        return format_list(list(items), locale=locale) if items else None


def _column_of(key: str) -> str:
    """In the subject's own pattern, `{subject}` can only mean a column of that name."""
    return "subject" if key == SUBJECT else key


@lru_cache(maxsize=2**13)
def _in_format(value: Value, format: str, locale: Locale) -> str:
    if format == "raw":
        return value.text
    if format == "number" and isinstance(value, Number):
        return value.bare(locale)
    if format == "ordinal" and value.text.removesuffix(".0").isdecimal():
        number = int(value.text.removesuffix(".0"))
        return ordinal(number) if locale.language == "en" else f"{number}."
    words = value.spelled(locale, short=format == "short")
    if format == "on":
        has_day = value.kind == "date" and not (isinstance(value, Moment) and not value.day)
        return f"{'on' if has_day else 'in'} {words}"
    if format == "lower":
        return grammar.lowered(words)
    return grammar.with_the(words) if format == "the" else words


def _as_cells(result: Any, places: int) -> list[str]:
    """Turns a result into cells. An endless fraction such as 1/3 is rounded to `places`."""
    if isinstance(result, list | tuple):
        return [cell for item in result for cell in _as_cells(item, places)]
    if isinstance(result, timedelta):
        result = Decimal(result.total_seconds()) / 86400
    if isinstance(result, Decimal):
        is_endless = len(result.as_tuple().digits) > 15 and result != result.to_integral_value()
        return [f"{result:.{places}f}" if is_endless else f"{result.normalize():f}"]
    if isinstance(result, datetime):
        return [result.isoformat()]
    if isinstance(result, bool):
        return [str(result).lower()]
    return [] if result is None else [str(result)]
