"""The headers that give a column its role, and the user's own choice of columns."""

import re
from collections.abc import Mapping, Sequence

from onmt_graph.errors import InputError, suggestion

TRIPLE_ROLES = ("subject", "predicate", "object")
ROLES = (*TRIPLE_ROLES, "id", "text")

# Headers that clearly name a role, in order of preference, as `key_of` normalises them.
SURE = {
    "subject": ("subject", "subj", "head", "headentity", "entity1"),
    "predicate": ("predicate", "pred", "relation", "rel", "relationship", "property", "attribute"),
    "object": ("object", "obj", "tail", "tailentity", "entity2", "value"),
}
# Headers that suggest a role, but could also be attributes in a wide table.
LIKELY = {
    "subject": ("s", "source", "src", "from", "entity", "item", "name"),
    "predicate": ("p", "edge", "edgelabel", "label"),
    "object": ("o", "target", "dst", "to"),
}
IDS = ("id", "graphid", "graph", "exampleid", "entryid", "eid", "groupid", "sentid", "sentenceid")
NAMES = ("subject", "name", "entity", "title", "thing", "item")
TEXT = re.compile(
    r"(text|sentence|reference|ref|lex|(lexical|verbal)i[sz]ation|description|targettext|bodyhtml)"
    r"s?[0-9]*"
)


def parse_choices(given: str) -> dict[str, str]:
    """Parse --columns: `subject=Name,text=3`, or roles in column order: `id,subject,text`."""
    choices: dict[str, str] = {}
    for number, part in enumerate(given.split(","), start=1):
        role, has_column, column = (each.strip() for each in part.partition("="))
        if role not in ROLES and (has_column or role):
            raise InputError(f"--columns has no role {role}; choose from {', '.join(ROLES)}")
        if role in choices:
            raise InputError(f"--columns names {role} twice")
        if role:
            choices[role] = column if has_column else str(number)
    return choices


def names_triples(header: Sequence[str]) -> bool:
    return len(triple_columns(dict(enumerate(map(key_of, header))), SURE, LIKELY)) == 3


def names_roles(header: Sequence[str]) -> int:
    """How many of the cells are known headers."""
    known = {*IDS, *NAMES, *(name for names in SURE.values() for name in names)}
    return sum(key in known or bool(TEXT.fullmatch(key)) for key in map(key_of, header))


def has_headers(header: Sequence[str], choices: Mapping[str, str]) -> bool:
    """Whether all the columns that were chosen by name are there."""
    keys = set(map(key_of, header))
    return all(column.isdecimal() or key_of(column) in keys for column in choices.values())


def chosen_column(header: Sequence[str], column: str) -> int:
    keys = [key_of(name) for name in header]
    if column.isdecimal() and 1 <= int(column[:9]) <= len(header):
        return int(column) - 1
    if column in header or (key_of(column) and key_of(column) in keys):
        return header.index(column) if column in header else keys.index(key_of(column))
    hint = suggestion(column, header) or f"; it has {', '.join(header)}"
    raise InputError(f"the table has no column {column}{hint}")


def triple_columns(
    keys: Mapping[int, str], *tables: Mapping[str, tuple[str, ...]]
) -> dict[str, int]:
    columns = {
        role: first_column(keys, [name for table in tables for name in table[role]])
        for role in TRIPLE_ROLES
    }
    return {role: column for role, column in columns.items() if column is not None}


def first_column(keys: Mapping[int, str], names: Sequence[str]) -> int | None:
    return next((n for name in names for n, key in keys.items() if key == name), None)


def key_of(header: str) -> str:
    return re.sub(r"[\W_]+", "", header.casefold())
