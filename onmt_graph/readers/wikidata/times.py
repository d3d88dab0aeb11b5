"""Wikibase's dates, each at its precision and in the calendar in which Wikidata shows it."""

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from onmt_graph.readers.qualifiers import Period
from onmt_graph.values.dates import MONTHS
from onmt_graph.values.numbers import ordinal

QUALIFIERS = {"P580": "since", "P582": "until", "P585": "as_of"}
_CENTURY, _DECADE, _YEAR, _MONTH, _DAY = 7, 8, 9, 10, 11  # precisions
_JULIAN = "/Q1985786"


class Time(NamedTuple):
    year: int  # -44 is 44 BC
    month: int
    day: int
    precision: int

    @classmethod
    def from_json(cls, text: str, precision: int) -> "Time":
        return cls(*_parts(text), precision)

    @classmethod
    def from_rdf(cls, text: str, precision: str | None, calendar: str) -> "Time":
        """Parse a date from RDF, which converts Julian dates to Gregorian and calls 1 BC year 0.

        RDF writes a bare year as 1 January, so without a precision, that day is read as just the
        year.
        """
        year, month, day = _parts(text)
        known = int(precision or (_YEAR if (month, day) == (1, 1) else _DAY))
        if known >= _DAY and calendar.endswith(_JULIAN):
            year, month, day = _julian(year, month, day)
        return cls(year - (year <= 0 and known >= _YEAR), month, day, known)

    def iso(self) -> str:
        """The ISO 8601 date (in which 1 BC is year 0), or "" if not even the year is known."""
        year = self.year + (self.year < 0)
        parts = [f"{year:0{4 + (year < 0)}}", f"{self.month:02}", f"{self.day:02}"]
        known = (part for needed, part in enumerate(parts, _YEAR) if needed <= self.precision)
        return "-".join(part for part in known if part != "00")

    def text(self, is_english: bool) -> str:
        year, era = abs(self.year), " BC" * (self.year < 0)
        if self.precision >= _DAY and self.day and not era:
            return self.iso()
        if self.precision >= _MONTH and self.month:
            day = f"{self.day} " * bool(self.precision >= _DAY and self.day)
            return f"{day}{MONTHS[self.month - 1]} {year}{era}" if is_english or era else self.iso()
        if self.precision == _DECADE:
            return f"{year - year % 10}s{era}"
        if self.precision == _CENTURY:
            return f"{ordinal((year + 99) // 100)} century{era}"
        return f"{'about ' * (self.precision < _YEAR)}{year}{era}"


def periods(times: Mapping[str, Sequence[Time | None]]) -> list[Period]:
    """The periods of one statement, from its times by qualifier. None is an unknown time.

    Several starts and ends give several periods. An unknown end is kept, since it shows that the
    fact has ended, but other unknown times are dropped.
    """
    columns = (
        [(QUALIFIERS[id], x.iso() if x else "") for x in sorted(times[id], key=_unknown_last)]
        for id in QUALIFIERS
        if id in times
    )
    rows = (filter(None, row) for row in zip_longest(*columns))
    return [{key: date for key, date in row if date or key == "until"} for row in rows]


def _unknown_last(time: Time | None) -> tuple[int, ...]:
    return (0, *time) if time else (1,)


def _parts(text: str) -> tuple[int, int, int]:
    if not (found := re.match(r"([+-]?[0-9]{1,16})-(0[0-9]|1[0-2])-([0-3][0-9])T", text)):
        raise ValueError(f"{text} is no time")
    return int(found[1]), int(found[2]), int(found[3])


def _julian(year: int, month: int, day: int) -> tuple[int, int, int]:
    """Convert a Gregorian date to Julian. Years start in March here, so a leap day comes last."""
    year, month = divmod(12 * year + month - 3, 12)
    days = 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day + 1
    year = (4 * days + 3) // 1461
    days -= 1461 * year // 4
    month = (5 * days + 2) // 153
    return year + (month + 2) // 12, (month + 2) % 12 + 1, days - (153 * month + 2) // 5 + 1
