"""Flattens nested records into facts.

A nested object's keys become columns. An object inside a list, called an item here, becomes a node
of its own.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from onmt_graph.readers.qualifiers import Triple
from onmt_graph.readers.tables.columns import key_of
from onmt_graph.strings import label_words

Record: TypeAlias = dict[str, Any]  # as `values.plain` gives it
Keys: TypeAlias = tuple[str, ...]  # the path of keys from an object down to a value

NAME_KEYS = ("name", "title", "label")
_ID_KEY = re.compile(r"(?:.* )?(?:id|uuid|guid)")
_NO_NAME = re.compile(r"[-+]?[0-9.,]*(?:[eE][-+]?[0-9]+)?|true|false|\w+://\S+")


def cells(record: Record) -> list[tuple[str, str]]:
    """A record's (header, value) pairs, leaving out its items.

    `{"size": {"width": 3}}` gives the header `size width`. Each value in a list gets the list's
    header.
    """
    return [(_header(keys), x) for keys, x in _leaves(record) if isinstance(x, str)]


def is_nested(record: Record) -> bool:
    return any(isinstance(value, dict | list) for value in record.values())


def could_be_name(text: str) -> bool:
    return not _NO_NAME.fullmatch(text)


@dataclass
class _Item:
    owner: "_Item | None"
    header: str
    position: int
    name: str
    name_header: str
    cells: list[tuple[str, str]]
    has_more_than_name: bool


class Items:
    """Turns the items in a file's records into facts.

    All the items of a list take their name from the same key, so an item that lacks the key is not
    named after some other value.
    """

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._naming: dict[Keys, tuple[tuple[bool, int], str]] = {}
        for record in records:
            self.learn(record)

    @property
    def headers(self) -> list[str]:
        """The headers of the lists that hold items."""
        return list(map(_header, self._naming))

    def learn(self, record: Record, path: Keys = ()) -> None:
        """Learn which key names each list's items, preferring a name key, then the fullest item."""
        for keys, item in _items(record):
            header = _naming_header(item)
            found = (key_of(header) in NAME_KEYS, sum(bool(x) for _, x in cells(item))), header
            if found[0] > self._naming.setdefault(path + keys, found)[0]:
                self._naming[path + keys] = found
            self.learn(item, path + keys)

    def facts(self, subject: str, records: Sequence[Record]) -> Iterator[Triple]:
        """The facts of the records' items. An unnamed item gets key and position: `forecast 3`."""
        items = list(self._walk(records, None, ()))
        counts = Counter([subject, *(item.name for item in items)])
        shared = {x.name for x in items if x.has_more_than_name and counts[x.name] > 1}
        taken = {*counts, *(value for item in items for _, value in item.cells)}
        for item in items:
            owner = item.owner.name if item.owner else subject
            if not item.name or item.name in shared:
                item.name = f"{owner} " * bool(item.owner) + f"{item.header} {item.position}"
                while item.name in taken:
                    item.name = f"{owner} {item.name}"
                taken.add(item.name)
            else:
                item.cells.remove((item.name_header, item.name))
            yield owner, item.header, item.name
            yield from ((item.name, header, value) for header, value in item.cells)

    def _walk(self, records: Sequence[Record], owner: _Item | None, path: Keys) -> Iterator[_Item]:
        positions = Counter[Keys]()
        for keys, record in (pair for each in records for pair in _items(each)):
            positions[keys] += 1
            if size := sum(bool(value) for _, value in _leaves(record)):
                filled, naming = [x for x in cells(record) if x[1]], self._naming[path + keys][1]
                name = next((value for header, value in filled if header == naming), "")
                item = _Item(owner, _header(keys), positions[keys], name, naming, filled, size > 1)
                yield item
                yield from self._walk([record], item, path + keys)


def _naming_header(item: Record) -> str:
    """The header of an item's name or title, or of its first text. Nested keys rank last."""
    ranks = {}
    for keys, value in _leaves(item):
        last = label_words(keys[-1])
        if isinstance(value, str) and value and last in NAME_KEYS[:2]:
            ranks[keys] = len(keys) > 1, NAME_KEYS.index(last)
        elif isinstance(value, str) and could_be_name(value) and not _ID_KEY.fullmatch(last):
            ranks[keys] = len(keys) > 1, len(NAME_KEYS) - (last in NAME_KEYS)
    return _header(min(ranks, key=ranks.__getitem__, default=()))


def _items(record: Record) -> Iterator[tuple[Keys, Record]]:
    return ((keys, value) for keys, value in _leaves(record) if isinstance(value, dict))


def _leaves(record: Record, path: Keys = ()) -> Iterator[tuple[Keys, str | Record]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*path, key))
        elif isinstance(value, list):
            for member in _members(value):
                yield _attribute(member, (*path, key)) or ((*path, key), member)
        else:
            yield (*path, key), _text(value)


def _attribute(member: str | Record, keys: Keys) -> tuple[Keys, str] | None:
    """`{"name": "Weight", "value": "270 g"}` in a list stands for `"Weight": "270 g"`."""
    if not isinstance(member, dict) or len(member) != 2 or is_nested(member):
        return None
    name = next((member[key] for key in (*NAME_KEYS, "key") if key in member), None)
    if name is None or "value" not in member:
        return None
    return (*keys[:-1], _text(name).strip() or keys[-1]), _text(member["value"])


def _members(values: list[Any]) -> Iterator[str | Record]:
    """The members of a list. An inner list of plain values, such as a pair, becomes one value."""
    for value in values:
        if not isinstance(value, list):
            yield value if isinstance(value, dict) else _text(value)
        elif any(isinstance(part, dict | list) for part in value):
            yield from _members(value)
        else:
            yield ", ".join(filter(None, map(_text, value)))


def _text(value: str | bool | None) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value or "")


def _header(keys: Keys) -> str:
    return " ".join(keys).strip()
