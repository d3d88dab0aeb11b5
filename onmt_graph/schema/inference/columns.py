"""Inference across columns: which is the subject, which hold units, and which to leave out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean

import regex

from onmt_graph.languages.english.grammar import could_be_person, is_plural_name
from onmt_graph.languages.english.headers import SIGNS, has_sign, is_of_money
from onmt_graph.languages.english.phrasebook import lines_for
from onmt_graph.schema.inference.kinds import kind_named_by
from onmt_graph.schema.model import WORDING, Field, Schema

Cells = Mapping[str, Sequence[str]]  # column key -> sampled cells

_NAME = regex.compile(r"(?=.*\p{L}{2})[\p{Lu}\p{Lo}\d.'\"].{1,100}")
_ADDRESS = regex.compile(
    r"(?i)(?:\w+://|www\.)\S.*|/\w\S*/\S*|(?:\S*/.*|\S+)\.(?:jpe?g|png|gif|webp|svg|pdf)"
)
_NEARLY_ALL = 0.9


def likely_subject(fields: Sequence[Field], cells: Cells) -> Field | None:
    """The column that most likely names the rows, or None.

    A header such as `name` wins, and after that a column whose names are nearly all distinct.
    """
    fields = [field for field in fields if not _why_unsaid(field, cells[field.key], ())]
    fields = [x for x in fields if not has_sign(x.words.rpartition(" ")[2], "period")]

    def merit(field: Field) -> tuple[bool, bool, bool]:
        filled = list(filter(None, cells[field.key]))
        lines = lines_for(field.words) or lines_for(field.words.rpartition(" ")[2])
        is_called = any(x.role == "name" and x.rank == 1 for x in lines_for(field.words))
        is_named = is_called or has_sign(field.words, "name")
        is_named = is_named or (field.words.endswith(" title") and bool(kind_named_by(field.words)))
        is_text = field.type in ("string", "any") and not field.format and filled
        names = map(_NAME.fullmatch, map(str.title, filled) if is_named else filled)
        if not is_text or fmean(map(bool, names)) <= _NEARLY_ALL:
            return False, False, False
        is_distinct = len({*filled}) > _NEARLY_ALL * len(cells[field.key])
        may_name = not lines or any(line.role in ("name", "place") for line in lines)
        may_name = may_name or field is fields[0] or bool(kind_named_by(field.words))
        is_kind = not lines or all(line.role != "place" for line in lines)
        return (
            is_named,
            is_distinct and may_name,
            is_kind and field is fields[0] and bool(kind_named_by(field.words)),
        )

    best = max(fields, key=merit, default=None)
    return best if best and any(merit(best)) else None


def traits_of(schema: Schema, cells: Cells) -> frozenset[str]:
    """Guesses the subject's traits, such as `thing`, from its whole column of names.

    One name alone may look like a person's or like a plural when it is neither.
    """
    subject = _naming_field(schema)
    names = [name for name in cells.get(subject.key, ()) if name.strip()]
    own = lines_for(subject.words)
    lines = (line for field in schema.fields.values() for line in lines_for(field.words))
    implied = frozenset(trait for line in own if line.role == "name" for trait in line.implies)
    if not names or "single" in implied or any("person" in line.implies for line in lines):
        return implied
    is_thing = fmean(not could_be_person(name) for name in names) > 0.4
    is_thing = is_thing or any(line.role == "place" or "thing" in line.implies for line in own)
    is_single = len(names) > 10 and fmean(map(is_plural_name, names)) < 0.3
    return frozenset(["thing"] * is_thing + ["single"] * (is_single and is_thing))


def with_unit_columns(fields: Mapping[str, Field]) -> dict[str, Field]:
    """Links numbers to columns with their units: `price` to `currency`, `size` to `size unit`."""
    found = dict(fields)
    for key, field in fields.items():
        owners = [f"{key} unit", f"{key} units", f"{key} currency"]
        owners += ["currency", "currency code"] * is_of_money(field.words)
        owners += ["unit", "units"] * (key in ("value", "quantity", "amount"))
        owner = next((fields[x] for x in owners if x in fields and not fields[x].is_numeric), None)
        if owner and field.is_numeric and not field.unit:
            guesses = (*field.guesses, f"{owner.name} has its unit")
            found[key] = replace(field, unit=f"{{{owner.name}}}", guesses=guesses)
    return found


def with_unsaid(schema: Schema, cells: Cells) -> dict[str, Field]:
    """The schema's fields, with `say: false` on technical columns such as ids and links."""
    found, names = dict(schema.fields), cells.get(_naming_field(schema).key, ())
    naming = {slot.key for template in schema.subject for slot in template.slots}
    for key, field in schema.fields.items():
        is_worded = field.declared & WORDING or key in naming or key in schema.phrases
        if not is_worded and (why := _why_unsaid(field, cells.get(key, ()), names)):
            found[key] = replace(field, say=False, guesses=(why,))
    return found


def _naming_field(schema: Schema) -> Field:
    keys = (slot.key for template in schema.subject for slot in template.slots)
    return schema.fields.get(next(keys, "")) or Field("")


def _why_unsaid(field: Field, cells: Sequence[str], names: Sequence[str]) -> str:
    """The reason to leave a column out, or "" to keep it. `names` are the rows' subjects."""
    filled, words = list(filter(None, cells)), field.words.lower().split() or [""]
    if not filled:
        return ""
    is_distinct = len({*filled}) == len(cells)
    is_counting = is_distinct and all(map(str.isdecimal, filled))
    if is_counting and "".join(words).rstrip(":0") in SIGNS["row number"]:
        return "it numbers the rows"
    if all(map(_ADDRESS.fullmatch, filled)) and not has_sign(field.words, "website"):
        return "it holds links or files"
    if names and words[-1] in SIGNS["key"] and (is_distinct or not lines_for(field.words)):
        return "it is a key"
    if len(names) == len(cells) > 4 and field.format != "prose" and not lines_for(field.words):
        repeats = (bool(name) and name in cell for name, cell in zip(names, cells, strict=True))
        return "it repeats the subject" * (fmean(repeats) > _NEARLY_ALL)
    return ""
