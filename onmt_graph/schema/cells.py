"""Parses a cell into typed values, according to the type of its field."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import time

import regex

from onmt_graph.errors import InputError
from onmt_graph.languages.english.grammar import is_word, singular
from onmt_graph.languages.english.headers import MISSING_MARKS, column_key
from onmt_graph.schema.model import Field
from onmt_graph.strings import entity_name, single_spaced
from onmt_graph.values.amounts import Money, Number
from onmt_graph.values.moments import Moment
from onmt_graph.values.names import FALSE, TRUE, Category, Code, Flag, Name, Prose
from onmt_graph.values.numbers import SCALES
from onmt_graph.values.parsing import parse_date, parse_number, parse_time, parse_year
from onmt_graph.values.units import is_currency, symbol_of
from onmt_graph.values.value import Value

SNAKE_CASE = regex.compile(r"\p{Ll}{2,}(?:_\p{Ll}+)+|\p{Lu}{2,}(?:_\p{Lu}+)+")
_SIGNED_CODE = regex.compile(r"\p{L}{1,3}[-−+]{1,3}")  # a blood group or a grade
_DBPEDIA_NAME = regex.compile(
    r'".*"\S*|(?=.*\p{Ll}{2})(?!.*\.\p{Ll}{2,4}$)[\p{Lu}\d][^\s_@/]*(?:_[^\s_@/]+)+'
)
_NAMESAKE = regex.compile(r"(?<=\S) \((?:[^()\d]*|[^()]*\b(?:\p{Ll}{3,}|born [^()]*))\)$")
_TOKENISED = regex.compile(r"(?<=\() | (?=[),]|'s\b|n't\b|' |[:;] |\.(?: |$))")


def values_in(cell: str, field: Field, unit: str = "") -> list[Value]:
    """The values of a cell: an empty list if it is missing, and several if it holds a list.

    `unit` is used if the field takes its unit from another column.
    """
    cell = single_spaced(cell)
    items = [item.strip() for item in _split(cell, field.delimiter)] if field.delimiter else [cell]
    return [_value(item, field, unit) for item in items if not is_missing(item, field)]


def unit_in(cells: Iterable[tuple[str, str]], column: str) -> str:
    """The unit that a row gives in `column`, or the empty string."""
    unit = next((cell for name, cell in cells if column_key(name) == column_key(column)), "")
    if "currency" in column.lower() and is_currency(unit.upper()):
        return unit.upper()
    return "" if unit.lower() in MISSING_MARKS else unit


def is_missing(cell: str, field: Field) -> bool:
    marks = field.missingValues
    return not cell or (cell.lower() in MISSING_MARKS if marks is None else cell in marks)


def type_of(value: Value) -> str:
    """The coarse type that the phrasebook and the kinds use to choose a wording."""
    if isinstance(value, Number):
        return "quantity" if value.unit else "number"
    return "flag" if isinstance(value, Flag) else "date" if value.kind == "date" else "text"


def as_name(cell: str) -> Name:
    """The cell as a name, spelt without DBpedia's underscores or a tokeniser's extra spaces."""
    if not any(
        mark in cell for mark in ("_", '"', "( ", " ,", " '", " n't", " .", " -- ", " language")
    ):
        return Name(cell)
    label = entity_name(cell) if _DBPEDIA_NAME.fullmatch(cell) else cell
    label = (
        _TOKENISED.sub("", label) if regex.search(r"\( | (?:[,']|n't|\.(?: |$))", label) else label
    )
    if label != cell:  # such sources also add qualifiers, as in `Mercury (planet)`
        label = _NAMESAKE.sub("", label)
    label = label.replace(" -- ", " – ")
    if label.endswith(" language") and not is_word(label.split()[0].lower()):
        label = label.removesuffix(" language")
    return Name(cell) if label == cell else Category(cell, label)


def _split(cell: str, marks: str) -> list[str]:
    """Splits the cell at the first of the `marks` that occurs in it."""
    return cell.split(next((mark for mark in marks if mark in cell and mark != " "), marks))


def _value(cell: str, field: Field, unit: str) -> Value:
    if label := field.categories.get(cell) or field.categories.get(cell.removesuffix(".0")):
        return Category(cell, label)
    if (
        cell.startswith('"')
        and _DBPEDIA_NAME.fullmatch(cell)
        and entity_name(cell) not in ("", cell)
    ):
        return _value(entity_name(cell), field, unit)
    value = READERS[field.type](cell, field)
    if value is None and field.place and "type" in field.declared:
        raise InputError(
            f'"{cell[:80]}" in {field.name} is no {field.type}, which {field.place} declares'
        )
    if isinstance(value, Number):
        return _measured(value, field, unit if field.unit_column else field.unit)
    return value or _string(cell, field)


def _measured(number: Number, field: Field, unit: str) -> Number:
    """Applies the column's unit, scale and digits. A unit or scale in the cell itself wins."""
    is_scaled = field.scale != 1 and not any(word in number.text for word in SCALES)
    amount = number.amount * field.scale if is_scaled else number.amount
    if is_scaled and amount == amount.to_integral_value():
        amount = amount.to_integral_value()
    if (amount, field.digits, field.is_grouped) != (number.amount, None, True):
        number = replace(number, amount=amount, digits=field.digits, is_grouped=field.is_grouped)
    if number.unit or not unit:
        return number
    if is_currency(unit):
        return Money(number.text, amount, unit, digits=field.digits)
    symbol = symbol_of(unit)
    written = singular(unit, is_counted=True) if amount == 1 and not symbol else unit
    return replace(number, unit=symbol or unit, unit_text=written)


def _string(cell: str, field: Field) -> Value:
    if field.format == "code" or _SIGNED_CODE.fullmatch(cell):
        return Category(cell, cell[:-2]) if regex.fullmatch(r"\d{4,}\.0", cell) else Code(cell)
    if field.format == "prose":
        return Prose(cell)
    if SNAKE_CASE.fullmatch(cell):
        return Category(cell, cell.replace("_", " ").lower())
    return as_name(cell)


def _number(cell: str, field: Field) -> Number | None:
    digits = cell.replace(field.groupChar, "") if field.groupChar else cell
    number = parse_number(digits, field.decimalChar)
    return number and (number if number.text == cell else replace(number, text=cell))


def _integer(cell: str, field: Field) -> Number | None:
    number = _number(cell, field)
    return number if number and number.amount == number.amount.to_integral_value() else None


def _flag(cell: str, field: Field) -> Flag | None:
    if cell in field.trueValues or (not field.trueValues and cell.lower() in TRUE):
        return Flag(cell, True)
    is_false = cell in field.falseValues or (not field.falseValues and cell.lower() in FALSE)
    return Flag(cell, False) if is_false else None


def _date(cell: str, field: Field) -> Value | None:
    found = parse_date(cell, field.format) or (None if "%" in field.format else parse_year(cell))
    clock = found.clock if isinstance(found, Moment) and field.type != "datetime" else None
    if isinstance(found, Moment) and clock and clock.replace(tzinfo=None) == time():
        return replace(found, clock=None)  # exports often write a plain date as midnight
    return found


def _by_look(cell: str, field: Field) -> Value | None:
    if cell.lower() in TRUE[:2] + FALSE[:2] and cell != "NO":
        return _flag(cell, field)
    if not any(map(str.isdecimal, cell)) or cell.startswith("+") or field.format:
        return None
    return _number(cell, field) or parse_date(cell) or parse_time(cell)


READERS: dict[str, Callable[[str, Field], Value | None]] = {
    "any": lambda cell, field: _by_look(cell, field) or _string(cell, field),
    "string": _string,
    "number": _number,
    "integer": _integer,
    "boolean": _flag,
    "year": lambda cell, _: parse_year(cell),
    "time": lambda cell, _: parse_time(cell),
    **dict.fromkeys(("date", "datetime", "yearmonth"), _date),
    **dict.fromkeys(("list", "array", "object", "duration", "geopoint", "geojson"), _string),
}
