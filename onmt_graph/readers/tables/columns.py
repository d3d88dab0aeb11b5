"""Which column of a table plays which role."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from onmt_graph.errors import InputError, suggestion

TRIPLE_ROLES = ("subject", "predicate", "object")
ROLES = (*TRIPLE_ROLES, "id", "text")

# Headers in order of preference, without case, spaces or punctuation. These leave no doubt:
_SURE = {
    "subject": ("subject", "subj", "head", "headentity", "entity1"),
    "predicate": ("predicate", "pred", "relation", "rel", "relationship", "property", "attribute"),
    "object": ("object", "obj", "tail", "tailentity", "entity2", "value"),
}
# These could also be the attributes of a wide table.
_LIKELY = {
    "subject": ("s", "source", "src", "from", "entity", "item", "name"),
    "predicate": ("p", "edge", "edgelabel", "label"),
    "object": ("o", "target", "dst", "to"),
}
_IDS = ("id", "graphid", "graph", "exampleid", "entryid", "eid", "groupid", "sentid", "sentenceid")
_NAMES = ("subject", "name", "entity", "title", "thing", "item")
_TEXT = re.compile(
    r"(text|sentence|reference|ref|lex|(lexical|verbal)i[sz]ation|description|targettext)s?[0-9]*"
)


@dataclass(frozen=True)
class Columns:
    """Without a predicate and an object the table is wide: `others` are then its attributes."""

    subject: int
    predicate: int | None
    object: int | None
    id: int | None
    texts: list[int]
    others: list[int]
    is_subject_guessed: bool = False


def parse_choices(given: str) -> dict[str, str]:
    """`subject=Name,text=3`; or each column's role in turn: `id,subject,predicate,object`"""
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
    return len(_triple_columns([_key(name) for name in header], _SURE, _LIKELY)) == 3


def names_roles(header: Sequence[str]) -> int:
    """How many of the cells are known headers."""
    known = {*_IDS, *_NAMES, *(name for names in _SURE.values() for name in names)}
    return sum(key in known or bool(_TEXT.fullmatch(key)) for key in map(_key, header))


def has_headers(header: Sequence[str], choices: Mapping[str, str]) -> bool:
    """Whether all the columns that were chosen by name are there."""
    keys = set(map(_key, header))
    return all(column.isdecimal() or _key(column) in keys for column in choices.values())


def find_columns(header: Sequence[str], choices: Mapping[str, str], is_wide: bool) -> Columns:
    found = {role: _chosen(header, column) for role, column in choices.items()}
    keys = ["" if index in found.values() else _key(name) for index, name in enumerate(header)]
    if not is_wide:
        likely = _triple_columns(keys, _SURE, _LIKELY) | found
        sure = _triple_columns(keys, _SURE) | found
        if all(role in likely for role in TRIPLE_ROLES):
            found = likely
        elif sum(role in sure for role in TRIPLE_ROLES) > 1:
            lacking = next(role for role in TRIPLE_ROLES if role not in sure)
            raise InputError(
                f"no column is called {lacking}; name it with --columns {lacking}=HEADER, "
                "or give --from wide if each row is one thing"
            )
    keys = ["" if index in found.values() else key for index, key in enumerate(keys)]
    id = found.get("id", _first(keys, _IDS))
    texts = [n for n, key in enumerate(keys) if _TEXT.fullmatch(key)]
    if "text" in found:
        texts = [found["text"]]
    elif not texts and "object" in found and "target" in keys:
        texts = [keys.index("target")]
    rest = [n for n in range(len(header)) if n not in (*found.values(), id, *texts)]

    subject = found.get("subject", _first(keys, _NAMES))
    is_guessed = subject is None
    if subject is None:
        if not rest or (len(rest) == 3 and not is_wide):
            raise InputError(
                "the header names neither subject, predicate and object nor a name; "
                "say which column is which, as in --columns subject=1,predicate=2,object=3"
            )
        subject = rest[0]
    others = [n for n in rest if n != subject]
    pair = (None, None) if is_wide else (found.get("predicate"), found.get("object"))
    return Columns(subject, *pair, id, texts, others, is_guessed)


def _chosen(header: Sequence[str], column: str) -> int:
    keys = [_key(name) for name in header]
    if column.isdecimal() and 1 <= int(column[:9]) <= len(header):
        return int(column) - 1
    if column in header or (_key(column) and _key(column) in keys):
        return header.index(column) if column in header else keys.index(_key(column))
    hint = suggestion(column, header) or f"; it has {', '.join(header)}"
    raise InputError(f"the table has no column {column}{hint}")


def _triple_columns(keys: list[str], *tables: Mapping[str, tuple[str, ...]]) -> dict[str, int]:
    columns = {
        role: _first(keys, [name for table in tables for name in table[role]])
        for role in TRIPLE_ROLES
    }
    return {role: column for role, column in columns.items() if column is not None}


def _first(keys: list[str], names: Sequence[str]) -> int | None:
    return next((keys.index(name) for name in names if name in keys), None)


def _key(header: str) -> str:
    return re.sub(r"[\W_]+", "", header.casefold())
