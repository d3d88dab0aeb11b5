"""Guesses a field's type, unit and format from its header and cells. In doubt, cells stay as is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from statistics import fmean, median
from typing import Any, TypeAlias

import regex

from onmt_graph.languages.english import grammar
from onmt_graph.languages.english.headers import (
    MISSING_MARKS,
    SIGNS,
    has_sign,
    is_of_money,
    with_unit,
    words_of,
)
from onmt_graph.languages.english.phrasebook import fits, lines_for
from onmt_graph.schema.cells import SNAKE_CASE, is_missing
from onmt_graph.schema.model import Field
from onmt_graph.values.moments import Date, Moment
from onmt_graph.values.names import FALSE, TRUE
from onmt_graph.values.parsing import parse_date, parse_number, parse_time, parse_year

Guess: TypeAlias = tuple[str, dict[str, Any]]  # a reason, and the attributes that follow from it

_CODE = regex.compile(r"0[0-9][0-9 -]*|\+[0-9][0-9 ()-]{6,}|[0-9]{16,}")
_KEYS = regex.compile(r"[0-9]{1,2}(?:[,;|] ?[0-9]{1,2}){2,}")  # ids from another table: `3,4,7`
_DECIMAL_COMMA = regex.compile(
    r"[^,]*[0-9],(?:[0-9]{1,2}|[0-9]{4,})(?![0-9.,]).*|.*\.[0-9]{3},[0-9].*"
)
_LONGEST_ITEM, _SHORTEST_PROSE = 4, 12  # words
_MOST_PLACES = 5  # decimal places


def inferred(field: Field, cells: Sequence[str], is_table: bool, prefix: str = "") -> Field:
    """The field with its undeclared attributes guessed. A `prefix` of all headers is ignored."""
    field = replace(field, words=words_of(field.name).removeprefix(prefix))
    field = _with_guesses(field, _marks(field, cells))
    filled = [cell for cell in cells if not is_missing(cell, field)]
    for step in (_type, _unit, _digits, _sense, _strings):
        field = _with_guesses(field, step(field, filled, is_table))
    return field


def _with_guesses(field: Field, guesses: Iterator[Guess]) -> Field:
    for reason, found in guesses:
        if found := {key: x for key, x in found.items() if key not in field.declared}:
            field = replace(field, **found, guesses=field.guesses + (reason,) * bool(reason))
    return field


def _marks(field: Field, cells: Sequence[str]) -> Iterator[Guess]:
    """Finds missing-value marks that are real values here, such as `NA` among country codes."""
    marks = {cell for cell in cells if cell.lower() in MISSING_MARKS}
    others = [cell for cell in cells if cell not in marks]
    if field.missingValues is not None or any(map(parse_number, others[:20])):
        return
    is_short = all(len(cell) <= 3 and cell[0].isupper() for cell in others)
    is_abbreviated = has_sign(field.words, "abbreviation")
    kept = {"Nan", "Null", "Nil", "Nat"} if has_sign(field.words, "name") else set()
    if is_short and (is_abbreviated or len({*others}) > 4 or {*others} & {"EU", "SA"}):
        kept |= {"NA", "Na"}
    if others and 2 * len({*others}) <= len(others) and "None" not in marks:
        kept |= {"none"}
    if kept & marks or "NA" in kept:
        forms = {form(mark) for mark in MISSING_MARKS for form in (str, str.upper, str.title)}
        reason = f"{', '.join(sorted(kept & marks))} is a value here" * bool(kept & marks)
        yield reason, {"missingValues": frozenset((forms | marks | {"NaN"}) - kept)}


def _type(field: Field, cells: Sequence[str], is_table: bool) -> Iterator[Guess]:
    words, distinct = field.words, list(dict.fromkeys(cells))
    takes = {line.takes for line in lines_for(words, is_table)}
    if any(map(_DECIMAL_COMMA.fullmatch, distinct)) and all(parse_number(x, ",") for x in distinct):
        yield "a comma is the decimal mark", {"decimalChar": ",", "type": "number"}
    elif not distinct:
        return
    elif _is_flag(field, distinct, takes):
        yield "", {"type": "boolean"}
    elif _is_code(words, distinct):
        yield "a code, which is said as typed", {"type": "string", "format": "code"}
    elif found := _moments(field, distinct, "date" in takes):
        yield found
    elif all(map(parse_time, distinct)):
        yield "", {"type": "time"}
    elif all(numbers := [parse_number(cell) for cell in distinct]):
        is_whole = all(x and x.amount == x.amount.to_integral_value() for x in numbers)
        yield "", {"type": "integer" if is_whole else "number"}
    else:
        is_mixed = not is_table or 2 * sum(map(bool, numbers)) >= len(distinct)
        yield "", {"type": "any" if is_mixed else "string"}
    if has_sign(words, "year") or not (takes - {"any", "date"} or has_sign(words, "money")):
        years = list(map(parse_year, distinct))
        if all(year and 1500 <= year.year <= 2100 for year in years):
            yield "", {"is_grouped": False}


def _is_flag(field: Field, cells: Sequence[str], takes: set[str]) -> bool:
    """Whether the column holds yes and no. 0, 1 or a lone `F` count only if the header suits."""
    words, found = field.words or field.name, {cell.lower() for cell in cells}
    if not found <= {*TRUE, *FALSE}:
        return False
    if found <= {*TRUE[:2], *FALSE[:2]}:
        return not (cells == ["NO"] and has_sign(words, "abbreviation"))
    first, last = words.lower().split()[0], words.lower().split()[-1]
    if first in SIGNS["count"] and first != last:
        return found in ({"y", "n"}, {"t", "f"})
    is_quality = set(grammar.lemmas(last)) == {"ADJ"} or last.endswith(("flag", "enabled"))
    is_question = first in SIGNS["question"] or ("flag" in takes and "number" not in takes)
    is_quality = is_quality or (
        grammar.has_form(last, "VBN")
        and "number" not in takes
        and "NOUN" not in grammar.lemmas(last)
        and first == last
    )
    return (
        is_question or field.name.endswith("?") or is_quality or found in ({"y", "n"}, {"t", "f"})
    )


def _is_code(words: str, cells: Sequence[str]) -> bool:
    last = words.lower().rpartition(" ")[2]
    is_named = last in SIGNS["code"] or (last in SIGNS["numbering"] and " " in words)
    is_named = is_named and not words.startswith(("number of", "atomic", "total"))
    is_named = is_named and (last == "version" or not any(x.startswith("0.") for x in cells))
    return any(map(_CODE.fullmatch, cells)) or (is_named and not any(" " in x for x in cells))


def _moments(field: Field, cells: Sequence[str], takes_date: bool) -> Guess | None:
    is_dated = takes_date or has_sign(field.words, "year") or "date" in field.words.split()
    if has_sign(field.words, "date") and all(regex.fullmatch(r"1[0-9]{9}", x) for x in cells):
        return "seconds since 1970", {"type": "datetime", "format": "unix"}
    if not is_dated and not parse_date(cells[0]):
        return None
    found = [parse_date(cell) or (parse_year(cell) if is_dated else None) for cell in cells]
    moments = [each for each in found if isinstance(each, Moment)]
    is_most = 2 * sum(map(bool, found)) > len(found) if is_dated else all(found)
    years = [each.year for each in moments]
    if not is_most or (years and not (1000 <= median(years) <= 2200 and max(years) <= 2200)):
        return None
    if any(isinstance(each, Date) for each in found):
        mark = "-" if "-" in cells[0] else "/"
        orders = {"day": f"%d{mark}%m{mark}%Y", "month": f"%m{mark}%d{mark}%Y"}
        clock = ("", " %H:%M", " %H:%M:%S")[min(cells[0].count(":"), 2)]
        fitting = [
            (k, x + clock)
            for k, x in orders.items()
            if all(parse_date(c, x + clock) for c in cells)
        ]
        if len(fitting) == 1:
            return f"the {fitting[0][0]} comes first", {"type": "date", "format": fitting[0][1]}
        return "day and month cannot be told apart; give a format such as %d/%m/%Y", {
            "type": "date"
        }
    if any(each.clock and (each.clock.hour or each.clock.minute) for each in moments):
        return "", {"type": "datetime"}
    return "", {"type": "date" if any(each.month for each in moments) else "year"}


def _amounts(field: Field, cells: Sequence[str]) -> list[Decimal]:
    return [x.amount for x in (parse_number(x, field.decimalChar) for x in cells) if x]


def _unit(field: Field, cells: Sequence[str], is_table: bool) -> Iterator[Guess]:
    """Takes a unit from the header, unless the phrasebook knows it whole, as `age in years`."""
    is_known = any(fits(x.takes, "number") and x.takes != "any" for x in lines_for(field.words))
    is_numeric = field.is_numeric or (
        field.type == "any" and (field.formula or any(map(parse_number, cells[:50])))
    )
    if is_numeric and not (is_known and "(" not in field.words):
        header = with_unit(field.name)
        start = len(words_of(field.name)) - len(field.words)  # the length of the shared prefix
        amounts = _amounts(field, cells)
        is_share = header.unit == "%" and 0 < max(amounts, default=0) <= 1  # 0.45 may be 45%
        if (header.unit or header.scale != 1) and not is_share:
            found = {"words": header.words[start:], "unit": header.unit, "scale": header.scale}
            is_declared = "unit" in field.declared  # it may include the scale: `million euros`
            yield (
                "the header has the unit",
                found | ({"scale": field.scale} if is_declared and " " in field.unit else {}),
            )


def _digits(field: Field, cells: Sequence[str], is_table: bool) -> Iterator[Guess]:
    """Gives money two decimal places, and rounds the long decimals that a division leaves."""
    if field.type != "number" or not is_table or field.scale != 1 or field.formula:
        return
    amounts = _amounts(field, cells)
    places = [-int(amount.normalize().as_tuple().exponent) for amount in amounts]
    if max(places, default=0) == 2 and is_of_money(field.words) and not field.unit:
        yield "", {"digits": 2}
    elif places and median(places) > _MOST_PLACES and not has_sign(field.words, "coordinate"):
        digits = max(2, *(2 - amount.adjusted() for amount in amounts if amount))
        if digits <= _MOST_PLACES:
            yield "long decimals are rounded", {"digits": digits}


def _sense(field: Field, cells: Sequence[str], is_table: bool) -> Iterator[Guess]:
    """Ignores a header that its cells contradict, as `great` or `state` does `city`."""
    if not (is_table and cells and field.type in ("string", "any")):
        return
    is_no_name = (x.islower() and ("ADJ" in grammar.lemmas(x) or _is_place(x)) for x in cells)
    if fmean(bool(_KEYS.fullmatch(x)) for x in cells) > 0.5 or (
        _is_place(field.words) and fmean(is_no_name) > 0.5
    ):
        yield "its cells do not suit its header", {"words": ""}


def _is_place(header: str) -> bool:
    return any(line.role == "place" for line in lines_for(header))


def _strings(field: Field, cells: Sequence[str], is_table: bool) -> Iterator[Guess]:
    if field.type not in ("string", "any") or field.format or not cells or field.formula:
        return
    is_closed = fmean(cell.endswith((".", "!", "?")) and " " in cell for cell in cells) > 0.5
    length = median(cell.count(" ") + 1 for cell in cells)
    has_role = any(line.role == "prose" for line in lines_for(field.words))
    if (is_table and length >= _SHORTEST_PROSE * (2 - is_closed)) or (is_closed and has_role):
        yield "sentences, which are said as typed", {"format": "prose"}
    elif is_table and "type" not in field.declared and (mark := _delimiter(field.words, cells)):
        yield "a list", {"type": "list", "delimiter": mark}
    elif _is_place(field.words) and any(map(SNAKE_CASE.fullmatch, cells)):
        places = {cell: cell.replace("_", " ").title() for cell in cells if cell.islower()}
        yield "codes for places", {"categories": places}
    elif any(map(SNAKE_CASE.fullmatch, cells)) and all(x.replace("_", "").isalpha() for x in cells):
        shouted = {cell: cell.lower() for cell in cells if cell.isupper() and "_" not in cell}
        shouted = {cell: word for cell, word in shouted.items() if grammar.is_word(word)}
        yield "codes for words" * bool(shouted), {"categories": shouted}


def _delimiter(words: str, cells: Sequence[str]) -> str:
    """The mark between a list's items, or the empty string if the cells are not lists.

    Commas and semicolons count only under a plural header, because of `Ithaca, New York`.
    """
    for mark in "|;,"[: 3 if grammar.is_plural(grammar.head(words)) else 1]:
        items = [item for cell in cells if mark in cell for item in cell.split(mark)]
        if items and all(0 < len(item.split()) <= _LONGEST_ITEM for item in items):
            is_parted = not any(
                regex.search(r"[0-9],[0-9]|[()]|, (?:Jr|Inc|Ltd)|,.* and ", x) for x in cells
            )
            return mark if is_parted else ""
    return ""
