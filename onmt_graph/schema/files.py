"""Reads a schema from YAML, JSON or a dict. Errors give the line of the mistake."""

import os
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any, TypeAlias

import regex
from babel import Locale, UnknownLocaleError

from onmt_graph.errors import InputError, at, suggestion
from onmt_graph.io.data import as_list, place_of, read_yaml, with_places
from onmt_graph.io.files import AnyPath
from onmt_graph.languages.english.headers import column_key
from onmt_graph.languages.english.phrasebook import ROLES
from onmt_graph.schema.cells import READERS
from onmt_graph.schema.expressions import Expression
from onmt_graph.schema.model import Field, Schema, Sentence
from onmt_graph.schema.phrases import phrase_table
from onmt_graph.schema.templates import Template

SchemaLike: TypeAlias = AnyPath | Mapping[str, Any]
_Parser: TypeAlias = Callable[[Any], Any]

TRAITS = (
    "person",
    "thing",
    "single",
    "place",
    "event",
    "located",
    "ended",
    "upcoming",
    "born",
    "the",
)
# Keys of Frictionless Table Schema that do not affect a text. They are accepted and ignored.
_UNUSED = (
    *("$schema", "name", "title", "description", "primaryKey", "foreignKeys", "uniqueKeys"),
    *("fieldsMatch", "pandas_version", "version", "licenses", "keywords", "created", "homepage"),
)
_UNUSED_IN_FIELD = (
    *("description", "example", "constraints", "rdfType", "categoriesOrdered", "itemType"),
    *("bareNumber", "extDtype", "tz", "ordered"),
)


def load_schema(given: SchemaLike | None) -> Schema:
    if given is None or isinstance(given, Mapping):
        return schema_of(with_places(given or {}, "the schema"))
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"a schema is a path or a dict, not {given!r}")
    source = read_yaml(given)
    if not isinstance(source, dict):
        raise InputError(f"{given}: holds no schema; `onmt_graph schema FILE` writes one")
    return schema_of(source)


def schema_of(source: Mapping[str, Any]) -> Schema:
    found = _parsed(source, _KEYS, _UNUSED)
    renamed = {"language": "locale", "rest": "says_rest"}
    plain = with_places(source, None)
    return Schema(**{renamed.get(key, key): x for key, x in found.items()}, source=plain)


def _parsed(source: Any, parsers: Mapping[str, _Parser], unused: tuple[str, ...] = ()) -> Any:
    if not isinstance(source, dict):
        example = next(iter(parsers))
        raise InputError(f"{place_of(source)}: expected keys with values, as in {{{example}: …}}")
    found = {}
    for key, value in source.items():
        if key not in parsers and key not in unused:
            hint = suggestion(key, parsers) or f"; there are {', '.join(parsers)}"
            raise InputError(f"{place_of(key)}: unknown key {key}{hint}")
        if key in parsers and value != "":
            with at("" if parsers[key] in _OF_LISTS else f"{place_of(key)}: {key}"):
                found[str(key)] = parsers[key](value)
    return found


def _text(value: Any) -> str:
    if isinstance(value, dict):  # YAML takes an unquoted `{name}` for a dict
        raise InputError('a text that starts with { needs quotation marks (") around it')
    if not isinstance(value, str):
        raise InputError("expected one text, and not a list")
    return str(value)


def _one_of(*choices: str) -> _Parser:
    def parse(value: Any) -> str:
        if _text(value) not in choices:
            hint = suggestion(value, choices) or f"; there are {', '.join(choices)}"
            raise InputError(f"unknown value {value}{hint}")
        return str(value)

    return parse


def _number(pattern: str, what: str, type: Callable[[str], Any]) -> _Parser:
    def parse(value: Any) -> Any:
        if not regex.fullmatch(pattern, _text(value)):
            raise InputError(f"expected {what}, not {value}")
        return type(value)

    return parse


_rank = _number(r"[1-9]", "a rank from 1 to 9", int)


def _marks(value: Any) -> frozenset[str]:
    return frozenset(
        _text(x.get("value", "") if isinstance(x, dict) else x) for x in as_list(value)
    )


def _categories(value: Any) -> dict[str, str]:
    if isinstance(value, dict) and "value" not in value:
        return {_text(code): _text(label) for code, label in value.items()}
    labelled = (x for x in as_list(value) if isinstance(x, dict))
    found = (_parsed(each, {"value": _text, "label": _text}) for each in labelled)
    return {each["value"]: each["label"] for each in found if len(each) == 2}


def _locale(value: Any) -> Locale:
    try:
        return Locale.parse(_text(value).replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise InputError(f"unknown language {value}; give a code such as en-US or de") from None


def _say(value: Any) -> str | bool:
    if _text(value).lower() in ("true", "yes", "false", "no"):
        return value.lower() in ("true", "yes")
    return _phrase(value, is_for_flag=" / " in value)


def _phrase(value: Any, is_for_flag: bool = False) -> str:
    slots = regex.findall(r"\{[^{}]*\}?|\}", _text(value))
    if slots not in (["{}"], ["{lower}"]) and (slots or not is_for_flag):
        raise InputError(
            f'expected false, or a phrase with one {{}}, as in "was directed by {{}}", not {value}'
        )
    return str(value)


def _expression(value: Any) -> Expression:
    return Expression(_text(value), place_of(value))


def _template(value: Any) -> Template:
    return Template(_text(value), place_of(value))


def _subject(value: Any) -> Template:
    if isinstance(value, dict) and list(value.values()) == [""]:  # `subject: {name}`
        [value] = value
    if "{" in _text(value) or regex.match(r"(?:This|The) \p{Ll}", value):  # `This earthquake`
        return Template(str(value), place_of(value))
    return Template.of_column(str(value), place_of(value))


def _fields(value: Any) -> dict[str, Field]:
    fields = {}
    for each in as_list(value):
        found = _parsed(each, _FIELD_KEYS, _UNUSED_IN_FIELD)
        place = place_of(each)
        if "name" not in found:
            raise InputError(f"{place}: a field needs a name")
        if column_key(found["name"]) in fields:
            raise InputError(f"{place}: the field {found['name']} is declared twice")
        if found.get("type") == "list":
            found.setdefault("delimiter", ",")
        if found.get("format") in ("default", "any"):
            del found["format"]
        fields[column_key(found["name"])] = Field(**found, declared=frozenset(found), place=place)
    return fields


def _sentences(value: Any) -> tuple[Sentence, ...]:
    keys: dict[str, _Parser] = {
        "say": lambda x: tuple(map(_template, as_list(x))),
        "when": _expression,
        "rank": _rank,
    }
    sentences = []
    for each in as_list(value):
        with at("" if isinstance(each, dict) else place_of(each)):
            found = _parsed(each, keys) if isinstance(each, dict) else {"say": keys["say"](each)}
        if not found.get("say"):
            raise InputError(f"{place_of(each)}: a sentence needs the key say")
        sentences.append(Sentence(found.get("when"), found["say"], found.get("rank", 0)))
    return tuple(sentences)


_OF_LISTS = (_fields, _sentences, phrase_table)  # these put the line in their own error messages
_KEYS: dict[str, _Parser] = {
    "subject": lambda value: tuple(map(_subject, as_list(value))),
    "kind": _text,
    "implies": lambda value: frozenset(map(_one_of(*TRAITS), _text(value).split())),
    "language": _locale,
    "missingValues": _marks,
    "fields": _fields,
    "sentences": _sentences,
    "rest": lambda value: _one_of("say", "omit")(value) == "say",
    "phrases": phrase_table,
}
_FIELD_KEYS: dict[str, _Parser] = {
    **dict.fromkeys(("name", "title", "format", "unit", "groupChar", "delimiter"), _text),
    **dict.fromkeys(("missingValues", "trueValues", "falseValues"), _marks),
    **dict.fromkeys(("before", "after"), _phrase),
    "type": _one_of(*READERS),
    "scale": _number(r"[0-9]{1,13}(?:\.[0-9]{1,12})?", "a factor such as 1000", Decimal),
    "digits": _number(r"1?[0-9]", "a whole number from 0 to 19", int),
    "categories": _categories,
    "decimalChar": _one_of(".", ","),
    "formula": _expression,
    "say": _say,
    "role": _one_of(*ROLES),
    "rank": _rank,
}
