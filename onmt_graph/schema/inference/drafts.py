"""Writes a completed schema as YAML, with a comment at each guess, for its user to edit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import regex
import yaml

from onmt_graph.errors import InputError
from onmt_graph.schema.cells import is_missing, type_of, values_in
from onmt_graph.schema.model import WORDING, Field, Schema
from onmt_graph.schema.wordings import wording_of
from onmt_graph.strings import printable

_KEYS = (
    *(
        "title",
        "type",
        "format",
        "unit",
        "scale",
        "digits",
        "decimalChar",
        "groupChar",
        "delimiter",
    ),
    *("missingValues", "trueValues", "falseValues", "categories", "formula"),
    *("role", "before", "after", "say", "rank"),
)
_BARE = regex.compile(
    r"(?!(?i:null|yes|no|on|off|true|false)$)[\p{L}\d_°€£$][\w .°€£$²³/()+-]*(?<! )"
)
_EXAMPLE_LENGTH = 40  # characters


def draft_lines(
    schema: Schema, cells: Mapping[str, Sequence[str]], is_table: bool
) -> Iterator[str]:
    """`cells` has a sample for each of the schema's fields."""
    yield "# Edit this, and give it to --schema. Whatever you delete is guessed again."
    if schema.subject:
        guess = "  # a guess: no column is plainly what a row is about" * schema.is_guessed
        yield f"subject: {_one_or_many([each.source for each in schema.subject])}{guess}"
    elif is_table:
        yield '# subject: "{column} {column}"  # no column names what a row is about'
    if schema.kind:
        yield f"kind: {_flow(schema.kind)}" + "  # a guess, by the headers" * (
            "kind" not in schema.source
        )
    if traits := sorted(schema.implies - {"graph"}):
        yield f"implies: {' '.join(traits)}"
    yield from (
        f"{key}: {_flow(schema.source[key])}"
        for key in ("language", "missingValues")
        if key in schema.source
    )
    yield "fields:"
    named = {slot.key for x in schema.sentences for each in x.variants for slot in each.slots}
    named |= {slot.key for each in schema.subject for slot in each.slots}
    for key, field in schema.fields.items():
        notes = [*field.guesses, *_notes(field, cells.get(key, ()), schema, is_table, key in named)]
        comment = printable("; ".join(notes))
        attributes = _flow(_attributes(field, cells.get(key, ()), schema))
        yield f"  - {attributes}" + f"  # {comment}" * bool(notes)
    yield from _sentences(schema)
    rest = "say" if schema.says_rest else "omit"
    yield f"rest: {rest}  # say or omit the fields that no sentence says"
    if "phrases" in schema.source:
        yield "phrases:"
        yield from (f"  {_flow(key)}: {_flow(x)}" for key, x in schema.source["phrases"].items())


def _sentences(schema: Schema) -> Iterator[str]:
    if not schema.sentences:
        yield '# sentences:\n#   - say: "{subject} … {column}[, if it has a value {column}]."'
        yield '#   - when: row["column"] > 10\n#     say: "…"'
        return
    yield "sentences:"
    for when, variants, rank in schema.sentences:
        lines = [f"when: {_flow(when.source)}"] if when else []
        lines += [f"say: {_one_or_many([each.source for each in variants])}"]
        yield "  - " + "\n    ".join(lines + [f"rank: {rank}"] * bool(rank))


def _one_or_many(texts: list[str]) -> str:
    return _flow(texts if texts[1:] else texts[0])


def _attributes(field: Field, cells: Sequence[str], schema: Schema) -> dict[str, Any]:
    """The keys to write for a field.

    A type in the file will be enforced, so a guessed type is written only if every cell fits it.
    """
    usual = Field(field.name, missingValues=schema.missingValues)
    found = {key: x for key in _KEYS if (x := getattr(field, key)) != getattr(usual, key)}
    try:
        strict = replace(field, place="a draft", declared=frozenset({"type"}))
        [values_in(cell, strict) for cell in {*cells}]
    except InputError:
        if not (field.place and "type" in field.declared):
            found.pop("type", None)
    if found.get("type") == "integer" and "type" not in field.declared:
        found["type"] = "number"  # a later row may have a fraction
    if "missingValues" in found and "missingValues" not in field.declared:
        found["missingValues"] = {"", *(cell for cell in cells if is_missing(cell, field))}
    if "categories" in found:
        found["categories"] = [{"value": k, "label": x} for k, x in field.categories.items()]
    if field.formula:
        found["formula"] = field.formula.source
    return {"name": field.name, **found}


def _notes(
    field: Field, cells: Sequence[str], schema: Schema, is_table: bool, is_named: bool
) -> Iterator[str]:
    lenient = replace(field, place="")
    value = next((x for cell in cells for x in values_in(cell, lenient)), None)
    if value is None:
        return
    if not (is_named or field.say is False or field.declared & WORDING):
        wording = wording_of(field, field.name, type_of(value), is_table, schema.is_english)
        if wording.says:
            yield f'said as "{wording.says}"'
        elif not (wording.noun or wording.role):
            yield 'nothing explains it: add a title, a say such as "weighs {}", or a sentence'
    example = value.spelled(schema.locale, short=True)
    yield f"e.g. {example[:_EXAMPLE_LENGTH]}{'…' * (len(example) > _EXAMPLE_LENGTH)}"


def _flow(value: Any) -> str:
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{_flow(key)}: {_flow(x)}' for key, x in value.items())}}}"
    if isinstance(value, list | set | frozenset):
        return f"[{', '.join(map(_flow, value if isinstance(value, list) else sorted(value)))}]"
    if isinstance(value, bool):
        return str(value).lower()
    return str(value) if _BARE.fullmatch(str(value)) else _quoted(str(value))


def _quoted(text: str) -> str:
    style = "'" if '"' in text and text.isprintable() else '"'
    return yaml.safe_dump(text, default_style=style, allow_unicode=True, width=2**30).rstrip()
