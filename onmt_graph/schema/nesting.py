"""Finds the cells of a nested record, whose columns have dotted names such as `address.city`."""

from collections.abc import Iterator, Mapping
from typing import Any

from onmt_graph.io.data import as_list
from onmt_graph.languages.english.headers import column_key
from onmt_graph.schema.expressions import Reference


def nested_cells(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from nested_cells(item, f"{name}.{key}" if name else key)
    elif isinstance(value, list):
        for item in value:
            yield from nested_cells(item, name)
    else:
        yield name, str(value).lower() if isinstance(value, bool) else str(value or "")


def cells_at(record: Mapping[str, Any], reference: Reference) -> tuple[list[str], bool]:
    """The cells that a reference points to, and whether they come from a list."""
    found: list[Any] = [record]
    is_list = False
    for number, step in enumerate(reference.steps, start=1):
        if isinstance(step, int):
            found, is_list = found[step:][:1] if -len(found) <= step else [], False
        elif (
            isinstance(step, tuple) and is_list and number < len(reference.steps)
        ):  # `items["x"].key` picks the item that has the value x
            found = [x for x in found if step[0] in (c.strip() for c in _own_texts(x))][:1]
            is_list = False
        else:
            key = column_key(step if isinstance(step, str) else step[0])
            objects = (each for each in found if isinstance(each, Mapping))
            found = [x for each in objects for name, x in each.items() if column_key(name) == key]
            is_list = is_list or any(isinstance(each, list) for each in found)
            found = [x for each in found for x in as_list(each)]
    cells = (each for each in found if not isinstance(each, Mapping))
    return [cell for each in cells for _, cell in nested_cells(each)], is_list


def _own_texts(item: Any) -> Iterator[str]:
    return (
        x for x in (item.values() if isinstance(item, Mapping) else [item]) if isinstance(x, str)
    )
