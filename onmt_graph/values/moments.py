"""Values that are dates and times."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal

import regex
from babel import Locale, dates

from onmt_graph.values.dates import WrittenDate, in_layout
from onmt_graph.values.passage import Passage, Span
from onmt_graph.values.value import Value

CLOCK = regex.compile(
    r"(?i)(?<![\d:]|\d\.)(?P<hour>\d{1,2})"
    r"(?::(?P<minute>\d\d)(?::(?P<second>\d\d))?|(?:\.(?P<minute>\d\d))?(?=\s?[ap]\.?m\b))"
    r"(?:\s?(?P<half>[ap])(?:m\b|\.m\.))?(?![\d:])"
)
_MONTH_FIRST = "month first: "


@dataclass(frozen=True)
class Date(Value):
    """A date as it was written. It may have two readings, as 03/04 does. Its styles are layouts."""

    written: WrittenDate

    @property
    def kind(self) -> str:
        return "date"

    def find(self, passage: Passage) -> Iterator[Span]:
        return (Span(date.start, date.end) for date in passage.dates if date.equals(self.written))

    def style_of(self, written: str) -> str:
        if written == self.text or not (found := Passage(written).dates):
            return ""
        is_month_first = self.written.readings[0] not in found[0].readings
        return _MONTH_FIRST * is_month_first + found[0].layout

    def _styled(self, style: str) -> str:
        readings = [each for each in self.written.readings if each]
        moment = readings[-1 if style.startswith(_MONTH_FIRST) else 0]
        return in_layout(moment, style.removeprefix(_MONTH_FIRST)) if "{" in style else self.text


@dataclass(frozen=True)
class Moment(Value):
    """A year, a month, a day or an instant."""

    year: int  # -44 is 44 BC
    month: int = 0
    day: int = 0
    clock: time | None = None

    @property
    def kind(self) -> str:
        return "date"

    @property
    def operand(self) -> Decimal | datetime:
        """A year becomes a number, and anything else a datetime in its local time."""
        if not self.month:
            return Decimal(self.year)
        day = date(self.year, self.month, self.day or 1)
        return datetime.combine(day, self.clock or time(), tzinfo=None)

    def spelled(self, locale: Locale, short: bool = False) -> str:
        if not self.month:
            is_bc = self.year < 0 and locale.language == "en"
            return f"{-self.year} BC" if is_bc else str(self.year)
        day = date(self.year, self.month, self.day or 1)
        if not self.day:
            return dates.format_skeleton("yMMMM", day, locale=locale)
        written = dates.format_date(day, "long", locale)
        if self.clock is None:
            return written
        between = " at " if locale.language == "en" else ", "
        zone = self.clock.tzname()
        return written + between + _spelled_time(self.clock, locale) + f" {zone}" * bool(zone)

    def find(self, passage: Passage) -> Iterator[Span]:
        yield from passage.find_literal(self.text)
        if self.day:
            day = date(self.year, self.month, self.day)
            clock = self.clock and self.clock.replace(microsecond=0, tzinfo=None)
            for each in passage.dates:
                found = [x for x in each.readings if x and x.date() == day]
                if any(x.time() == (clock or time()) for x in found):
                    yield Span(each.start, each.end)
        elif not self.month:
            yield from (Span(*each[:2]) for each in passage.numerals_for(Decimal(self.year)))


@dataclass(frozen=True)
class Clock(Value):
    """A time of day."""

    time: time

    @property
    def operand(self) -> str:
        return self.time.isoformat("seconds" if self.time.second else "minutes")

    def spelled(self, locale: Locale, short: bool = False) -> str:
        """With `short`, the time stays as typed, since `3:45` may be a duration."""
        return self.text if short else _spelled_time(self.time, locale)

    def find(self, passage: Passage) -> Iterator[Span]:
        found = CLOCK.finditer(passage.text)
        return (Span(*match.span()) for match in found if time_of(match) == self.time)


def time_of(match: regex.Match[str]) -> time | None:
    """The time in a match of CLOCK, or None if it is out of range."""
    hour, minute, second = (int(match[name] or 0) for name in ("hour", "minute", "second"))
    if match["half"] and hour <= 12:
        hour = hour % 12 + 12 * (match["half"].lower() == "p")
    return time(hour, minute, second) if hour < 24 and max(minute, second) < 60 else None


def _spelled_time(clock: time, locale: Locale) -> str:
    length = "medium" if clock.second else "short"
    return dates.format_time(clock.replace(tzinfo=None), length, locale=locale)
