"""A workbook's value in its number format (ECMA-376, part 1, 18.8.31), with English names."""

import calendar
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext

# Excel shows these in the order of the reader's country, so they become ISO dates.
_LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd hh:mm"}
_LITERAL = r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^]-]*)[^]]*\]|[_*].'
_SECTION = re.compile(r'(?:"[^"]*"|\\.|[^;])+')
_NUMBER_TOKEN = re.compile(
    rf"{_LITERAL}|\[[^]]*\]|(?P<digits>General|[#0?.][#0?,.]*(?:E[+-]0+)?)|(?P<other>.)", re.I
)
_DATE_TOKEN = re.compile(
    rf"{_LITERAL}|(?P<field>\[h+\]|AM/PM|y+|m+|d+|h+|s+)|\[[^]]*\]|(?P<other>.)", re.I
)


def as_shown(value: object, format: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    sections = _SECTION.findall(_LOCAL_DATES.get(format, format)) or ["General"]
    if isinstance(value, date | time | timedelta):
        return _moment(value, sections[0])
    if isinstance(value, int | float):
        return _number(Decimal(f"{value:.15g}" if isinstance(value, float) else value), sections)
    return str(value)


def _literal(token: re.Match[str]) -> str:
    return token["quoted"] or token["escaped"] or token["currency"] or token["other"] or ""


def _number(value: Decimal, sections: list[str]) -> str:
    """A format of fractions or of several groups of digits, as for telephones, is not applied."""
    has_own_sign = value < 0 and len(sections) > 1 and "-" in sections[1]
    tokens = list(_NUMBER_TOKEN.finditer(sections[has_own_sign]))
    if sum(bool(token["digits"]) for token in tokens) != 1:
        return f"{value.normalize():f}"
    amount = abs(value) * 100 ** sum(token["other"] == "%" for token in tokens)
    shown = "".join(_digits(amount, x["digits"]) if x["digits"] else _literal(x) for x in tokens)
    return "-" * (value < 0 and not has_own_sign) + shown.strip()


def _digits(amount: Decimal, pattern: str) -> str:
    if pattern.lower() == "general":
        return f"{amount.normalize():f}"
    mantissa, is_scientific, _ = pattern.upper().partition("E")
    whole, _, fraction = mantissa.rstrip(",").partition(".")
    if is_scientific:
        return f"{float(amount):.{len(fraction)}E}"
    amount /= 1000 ** (len(mantissa) - len(mantissa.rstrip(",")))
    with localcontext() as context:
        context.rounding = ROUND_HALF_UP
        text = f"{amount:{',' * (',' in whole)}.{len(fraction)}f}"
    before, _, after = text.partition(".")
    after = after.rstrip("0").ljust(fraction.count("0"), "0")
    return before.zfill(whole.count("0")) + "." * bool(after) + after


def _moment(value: date | time | timedelta, format: str) -> str:
    hours = int(value.total_seconds() // 3600) if isinstance(value, timedelta) else 0
    if isinstance(value, timedelta):
        value = (datetime.min + abs(value)).time()
    if not isinstance(value, datetime):
        value = datetime.combine(
            *((date.min, value) if isinstance(value, time) else (value, time()))
        )
    tokens = list(_DATE_TOKEN.finditer(format))
    fields = [token["field"].lower() for token in tokens if token["field"]]
    hour = (value.hour - 1) % 12 + 1 if "am/pm" in fields else value.hour
    month, weekday = calendar.month_name[value.month], calendar.day_name[value.weekday()]
    texts = []
    for before, field, after in zip(["", *fields], fields, [*fields[1:], ""], strict=False):
        is_minute = "h" in before or after.startswith("s")
        numbers = {"m": value.minute if is_minute else value.month, "d": value.day, "h": hour}
        numbers |= {"s": value.second, "y": value.year % 100, "[": hours}
        names = {"mmm": month[:3], "mmmm": month, "ddd": weekday[:3], "dddd": weekday}
        names |= {"yyyy": str(value.year), "am/pm": "PM" if value.hour >= 12 else "AM"}
        texts.append(names.get(field) or str(numbers[field[0]]).zfill(len(field.strip("[]")[:2])))
    shown = "".join(texts.pop(0) if token["field"] else _literal(token) for token in tokens)
    return shown.strip() if fields else value.isoformat(" ").removesuffix(" 00:00:00")
