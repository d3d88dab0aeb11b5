"""Applies Excel number formats (ECMA-376, part 1, 18.8.31), with English month and day names."""

import calendar
import operator
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext

# Built-in formats as openpyxl spells them. Excel shows the first two in the order of the reader's
# country, so they become ISO dates.
_BUILT_IN = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd hh:mm", "mmss.0": "mm:ss.0"}
_LITERAL = r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^]-]*)[^]]*\]|[_*].'
_SECTION = re.compile(r'(?:^|;)((?:"[^"]*"|[\\_*].|[^;])*)')
_CONDITION = re.compile(r"\[([<>=]=?|<>) *(-?[0-9]*\.?[0-9]+)\]")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_COMPARISONS |= {"=": operator.eq, "==": operator.eq, "<>": operator.ne}
_NUMBER_TOKEN = re.compile(
    rf"{_LITERAL}|\[[^]]*\]|(?P<digits>General|@|\.?[#0?][#0?,.]*(?:E[+-]0+)?)|(?P<other>.)", re.I
)
_DATE_TOKEN = re.compile(
    rf"{_LITERAL}|(?P<field>\[(?:h+|m+|s+)\]|AM/PM|y+|m+|d+|h+|s+|\.0{{1,3}})|\[[^]]*\]|(?P<other>.)",
    re.I,
)
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}
_GENERAL_DIGITS = 10  # the digits that General shows in a column of the usual width


def as_shown(value: object, format: str, is_formula: bool = False) -> str:
    """The text that Excel shows for a value, except that only a formula's result is rounded.

    A number that was typed in keeps all its digits.
    """
    sections = _SECTION.findall(_BUILT_IN.get(format, format) or "General")
    if sections == [""] * 4:  # `;;;` hides a cell
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date | time | timedelta):
        return _moment(value, sections[0])
    if isinstance(value, int | float):
        number = Decimal(f"{value:.15g}" if isinstance(value, float) else value)
        return _number(number, sections, is_formula) if number.is_finite() else str(value)
    return str(value)


def _literal(token: re.Match[str]) -> str:
    return token["quoted"] or token["escaped"] or token["currency"] or token["other"] or ""


def _number(value: Decimal, sections: list[str], is_rounded: bool) -> str:
    """Format a number. Formats for fractions or digit groups (phone numbers) are not applied."""
    section, is_for_negatives = _section(value, sections)
    tokens, words = list(_NUMBER_TOKEN.finditer(section)), _words(section)
    patterns = [token["digits"] for token in tokens if token["digits"]]
    if len(patterns) > 1:
        return f"{value.normalize():f}".zfill(0 if "/" in words else "".join(patterns).count("0"))
    if not value and not any(pattern.strip("?") for pattern in patterns) and "-" in words:
        return "0"  # accounting formats show zero as a dash
    amount = abs(value) * 100 ** sum(token["other"] == "%" for token in tokens)
    digits = _digits(amount, patterns[0], is_rounded) if patterns else ""
    shown = "".join(digits if token["digits"] else _literal(token) for token in tokens).strip()
    if value >= 0 or not re.search("[1-9]", digits):
        return shown
    if not is_for_negatives:
        return f"-{shown}"
    # Some formats mark a negative number only by colour or brackets, so add a minus sign.
    has_own_sign = words not in _words(_section(-value, sections)[0]) or "-" in words
    return shown if has_own_sign else "-" + re.sub(r"\((.*[0-9].*)\)", r"\1", shown).strip()


def _section(value: Decimal, sections: list[str]) -> tuple[str, bool]:
    """The `;`-separated section that applies to the value, and whether it is only for negatives."""
    sections = [each for each in sections[:3] if not each.endswith("@")] or ["General"]
    conditions = [found and found.groups() for found in map(_CONDITION.search, sections)]
    if len(sections) == 2 and not any(conditions):
        conditions = [(">=", "0"), ("<", "0")]
    elif len(sections) == 3:
        conditions[:2] = conditions[0] or (">", "0"), conditions[1] or ("<", "0")
    for section, condition in zip(sections, conditions, strict=True):
        if not condition:
            return section, False
        holds, bound = _COMPARISONS[condition[0]], Decimal(condition[1])
        if holds(value, bound):
            return section, not any(holds(x, bound) for x in (0, abs(bound), abs(bound) + 1))
    return "General", False


def _words(section: str) -> str:
    """What a section writes besides digits, spaces and brackets."""
    return re.sub(r"[\s()]", "", "".join(map(_literal, _NUMBER_TOKEN.finditer(section))))


def _digits(amount: Decimal, pattern: str, is_rounded: bool) -> str:
    mantissa, is_scientific, _ = pattern.upper().partition("E")
    if pattern.lower() in ("general", "@"):
        mantissa, is_scientific = "0." + "#" * (_GENERAL_DIGITS - 1 - amount.adjusted()), ""
    whole, _, fraction = mantissa.rstrip(",").partition(".")
    amount /= 1000 ** (len(mantissa) - len(mantissa.rstrip(",")))
    exponent = amount.adjusted() if is_scientific and amount else 0
    amount = amount.scaleb(-exponent)
    with localcontext() as context:
        context.rounding = ROUND_HALF_UP
        text = f"{amount:{',' * (',' in whole)}{f'.{len(fraction)}' * is_rounded}f}"
    before, _, after = text.partition(".")
    after = after.rstrip("0").ljust(fraction.count("0"), "0")
    text = before.zfill(whole.count("0")) + "." * bool(after) + after
    return f"{text}E{exponent:+03d}" if is_scientific else text


def _moment(value: date | time | timedelta, format: str) -> str:
    """Format a date or time. Formats for other calendars, such as Japanese eras, give ISO 8601."""
    tokens = list(_DATE_TOKEN.finditer(format))
    fields = [token["field"].lower() for token in tokens if token["field"]]
    if not fields or any(re.fullmatch("[A-SU-Ya-z上]", x["other"] or "") for x in tokens):
        return str(value).removesuffix(" 00:00:00")
    places = max((len(field) - 1 for field in fields if field[0] == "."), default=0)
    half_unit = timedelta(seconds=0.5 / 10**places)  # to round the last digit
    if isinstance(value, timedelta):
        moment = datetime.min + abs(value) % timedelta(days=1) + half_unit
        seconds = int((abs(value) + half_unit).total_seconds())
    else:
        moment = _as_datetime(value)
        moment, seconds = min(moment, datetime.max - half_unit) + half_unit, 0
    texts = _field_texts(fields, moment, seconds)
    shown = "".join(texts.pop(0) if token["field"] else _literal(token) for token in tokens)
    return "-" * (isinstance(value, timedelta) and value.days < 0) + shown.strip()


def _as_datetime(value: date | time) -> datetime:
    if isinstance(value, time):
        return datetime.combine(date.min, value)
    return value if isinstance(value, datetime) else datetime.combine(value, time())


def _field_texts(fields: list[str], moment: datetime, elapsed_seconds: int) -> list[str]:
    month, weekday = calendar.month_name[moment.month], calendar.day_name[moment.weekday()]
    names = {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": weekday[:3]}
    names |= {"dddd": weekday, "am/pm": "PM" if moment.hour >= 12 else "AM"}
    names |= dict.fromkeys(("yyy", "yyyy"), str(moment.year))
    names |= {"." + "0" * n: f".{moment.microsecond:06}"[: n + 1] for n in (1, 2, 3)}
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in fields else moment.hour
    numbers = {"y": moment.year % 100, "d": moment.day, "h": hour, "s": moment.second}
    texts = []
    for before, field, after in zip(["", *fields], fields, [*fields[1:], ""], strict=False):
        numbers["m"] = moment.minute if "h" in before or after.startswith("s") else moment.month
        code = field.strip("[]")[:2]
        number = (
            numbers.get(code[0]) if field[0] != "[" else elapsed_seconds // _SECONDS_IN[code[0]]
        )
        texts.append(names.get(field) or str(number).zfill(len(code)))
    return texts
