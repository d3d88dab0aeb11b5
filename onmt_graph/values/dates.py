"""Dates and timestamps, in digits or with English months."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from typing import NamedTuple

import regex

from onmt_graph.values.numbers import ordinal

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
MONTH_NUMBERS = {
    name.lower(): number for number, month in enumerate(MONTHS, 1) for name in (month, month[:3])
} | {"sept": 9}

_DAY, _MONTH = r"(?P<day>[0-9]{1,2}(?:st|nd|rd|th)?)", r"\b(?P<month>\L<months>)\b\.?"
_DATE = regex.compile(
    rf"""(?<![0-9])(?P<date>
        (?P<year>[0-9]{{4}}) \ ?[-/.年]\ ? (?P<month>[0-9]{{1,2}}) \ ?[-/.月]\ ? {_DAY} 日?
      | (?P<day>[0-9]{{1,2}}) (?P<between>[-/.]) (?P<month>[0-9]{{1,2}}) [-/.] (?P<year>[0-9]{{4}})
      | (?: {_DAY} (?:\ of)? [\ \-] {_MONTH} | {_MONTH} \ (?:the\ )? {_DAY} )
        (?:\ ?,\ ?|\ of\ |[\ \-]) (?P<year>[0-9]{{3,4}})
    )(?![0-9])
    (?: (?:T|,?\ (?:at\ )?) (?P<hour>[0-9]{{1,2}}):(?P<minute>[0-9]{{2}})
        (?: :(?P<second>[0-9]{{2}}) (?:\.0+(?![0-9]))? )?
        (?: Z | \ UTC | (?P<zone>[-+][0-9]{{2}}):?(?P<zone_minutes>[0-9]{{2}}) )? )?""",
    regex.VERBOSE | regex.IGNORECASE,
    months=list(MONTH_NUMBERS),
)
_FIELDS = ("year", "month", "day", "hour", "minute", "second")


class WrittenDate(NamedTuple):
    """A date in a text. `07/03/1909` has two readings: day first, and then month first."""

    start: int
    end: int
    readings: tuple[datetime | None, ...]  # None for an impossible one, such as month 13
    layout: str  # such as `{Month} {day}, {year}`, from which `in_layout` writes another date

    @property
    def days(self) -> set[int]:
        return {each.toordinal() for each in self.readings if each}

    def equals(self, other: "WrittenDate") -> bool:
        if len(self.readings) == len(other.readings) == 2:  # assume that both use the same order
            return self.readings == other.readings
        return any(each and each in other.readings for each in self.readings)


def dates(text: str) -> Iterator[WrittenDate]:
    """The dates in a text. A timestamp is yielded twice: with its time, and without."""
    for match in _DATE.finditer(text):
        for end in dict.fromkeys((match.end(), match.end("date"))):
            fields = [name for name in _FIELDS if match[name] and match.end(name) <= end]
            numbers = [_number(match[name]) for name in fields]
            orders = [numbers]
            if match["between"] in ("/", "-"):
                orders.append([numbers[0], numbers[2], numbers[1], *numbers[3:]])
            zone = _zone(match) if "hour" in fields else None
            readings = tuple(_moment(each, zone) for each in orders)
            if any(readings):
                yield WrittenDate(match.start(), end, readings, _layout(match, fields, end))


def in_layout(moment: datetime, layout: str) -> str:
    month = MONTHS[moment.month - 1]
    numbers = {name: getattr(moment, name) for name in _FIELDS}
    return layout.format(**numbers, Month=month, Mon=month[:3], dayth=ordinal(moment.day))


def _number(field: str) -> int:
    return MONTH_NUMBERS.get(field.casefold()) or int(regex.sub(r"\D", "", field) or 0)


def _zone(match: regex.Match[str]) -> timedelta | None:
    """The offset from UTC. None for UTC itself, so that a time with `Z` equals one without."""
    if not match["zone"]:
        return None
    offset = timedelta(hours=int(match["zone"][1:]), minutes=int(match["zone_minutes"]))
    return (-offset if match["zone"][0] == "-" else offset) or None


def _moment(numbers: list[int], zone: timedelta | None) -> datetime | None:
    with suppress(ValueError):
        return datetime(*numbers).replace(tzinfo=zone and timezone(zone))  # type: ignore[arg-type]
    return None


def _layout(match: regex.Match[str], fields: list[str], end: int) -> str:
    layout, position = "", match.start()
    is_padded = match["month"].isdecimal() and len(match["month"]) == len(match["day"]) == 2
    for name in sorted(fields, key=match.start):
        written = match[name]
        if written.isalpha():
            field = "Month" if written.capitalize() in MONTHS else "Mon"
        elif not written.isdecimal():
            field = "dayth"
        elif name in ("month", "day"):
            field = f"{name}:02" if is_padded or written[0] == "0" else name
        else:
            field = name if name == "year" else f"{name}:02"
        layout += f"{match.string[position : match.start(name)]}{{{field}}}"
        position = match.end(name)
    return layout + match.string[position:end]
