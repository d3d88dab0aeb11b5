"""Finds the records in a JSON object: in a list, stored by column, or stored under keys."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from onmt_graph.errors import InputError, counted, listed
from onmt_graph.readers.nesting import Keys, Record, cells, could_be_name
from onmt_graph.readers.records.values import LeftOut
from onmt_graph.readers.tables.columns import key_of

# Keys under which web APIs return their records, and then keys of a response's metadata.
_ANSWERS = {"data", "results", "result", "records", "items", "features", "rows", "values"}
_ANSWERS |= {"value", "hits", "docs"}
_ABOUT_ANSWER = re.compile(
    r"status|message|type|kind|object|meta(data)?|links|next|prev(ious)?|offset|.*(cursor|token)"
    r"|count|total.*|.*pages?|limit|hasmore|success|ok|took|schema|crs"
)
# Keys under which databases put a record's fields, and then keys of a record's metadata.
_FIELDS = ("fields", "properties", "attributes", "_source", "node")
_ABOUT_RECORD = re.compile(
    r"_.*|id|pk|type|model|createdTime|sys|meta|links|relationships|geometry|cursor|labels"
)
_ROW_NUMBER = re.compile(r"[0-9]{1,9}(\.0)?")
_YEAR = re.compile(r"1[5-9][0-9]{2}|20[0-9]{2}")


class Layout(NamedTuple):
    records: list[Any]
    subject: str | None = None  # the key that names each record, if the file says which


def find_layout(document: Record, chosen: str | None, left_out: LeftOut) -> Layout:
    """Find the records in a JSON object. If it holds none, the object itself is the only record.

    `chosen` is the key of the list that the user asked for with --sheet.
    """
    key, *others = _own_keys(document) or [""]
    inner = document.get(key)
    is_wrapper = isinstance(inner, dict) and (key in _ANSWERS or _holds([*inner.values()], dict))
    if is_wrapper and not others:
        return find_layout(document[key], chosen, left_out)
    if not chosen and (found := _by_rows(document) or _by_columns(document) or _by_keys(document)):
        return found
    lists = dict(_lists(document))
    if chosen:
        keys = next((x for x in lists if key_of(chosen) in map(key_of, (x[-1], "".join(x)))), ())
        if not keys:
            has = listed([".".join(each) for each in lists]) or "none"
            raise InputError(f"has no list of records called {chosen}; it has {has}")
    elif not (keys := _list_of_records(document, lists)):
        return Layout([document])
    schema = document.get("schema")
    left_out.add(*_beside(document, keys))
    if isinstance(schema, dict) and schema.get("primaryKey") == ["index"]:  # pandas's default index
        return with_index(lists[keys], [record.pop("index", "") for record in lists[keys]])
    return Layout(lists[keys], _primary_key(schema, lists[keys]))


def page_of(record: Any) -> list[Any]:
    """The records in one page of a web API's response, or `[record]` if it is not such a page."""
    key, *others = _own_keys(record) or [""] if isinstance(record, dict) else [""]
    is_page = key in _ANSWERS and not others and _holds(record[key], dict)
    return record[key] if is_page else [record]


def fields_of(record: Record, left_out: LeftOut) -> Record:
    """The fields and the id of a record in an envelope, as in `{"id": 7, "fields": {...}}`."""
    is_feature = record.get("type") == "Feature" and "properties" in record
    record = record | {"properties": record["properties"] or {}} if is_feature else record
    key = next((key for key in _FIELDS if isinstance(record.get(key), dict)), None)
    others = [name for name in record if name != key]
    if not (key and (is_feature or all(map(_ABOUT_RECORD.fullmatch, others)))):
        return {name: value for name, value in record.items() if name != "__v"}  # Mongoose's
    id = next((name for name in ("id", "_id", "pk") if name in record), None)
    id = None if "id" in map(key_of, record[key]) else id
    left_out.add(*(x for x in others if x != id and record[x] not in (None, "Feature")))
    return record[key] | ({"id": record[id]} if id else {})


def with_index(records: list[Any], index: Sequence[Any]) -> Layout:
    """Add a pandas-style index to the records.

    Row numbers are dropped. Other labels become the records' names, or their ids if they have
    names.
    """
    labels = [", ".join(map(str, x)) if isinstance(x, list) else str(x) for x in index]
    if are_row_numbers(labels):
        return Layout(records)
    keys = {key_of(key) for record in records for key in record}
    are_codes = all(re.fullmatch(r"\S*[0-9]\S*", label) for label in labels)
    role = "id" if "name" in keys or (are_codes and "title" in keys) else "name"
    if role in keys:
        return Layout(records)
    labelled = [{role: label} | record for label, record in zip(labels, records, strict=True)]
    return Layout(labelled, "name" if role == "name" else None)


def are_row_numbers(labels: Collection[str]) -> bool:
    return all(map(_ROW_NUMBER.fullmatch, labels)) and not all(map(_YEAR.fullmatch, labels))


def _by_rows(document: Record) -> Layout | None:
    """Read records stored as a list for each row. Google Sheets has the header in the first."""
    rows = next((x for key, x in document.items() if key in _ANSWERS and _holds(x, list)), None)
    if rows and isinstance(document.get("columns"), list):
        return _from_rows(document["columns"], rows, document.get("index"))
    if rows and "range" in document:
        return _from_rows(rows[0], rows[1:], None)
    if rows and len(_own_keys(document)) == 1:
        raise InputError('its rows have no header; list the names under "columns"')
    return None


def _by_columns(document: Record) -> Layout | None:
    """Read records stored as a list for each column. A single value applies to every row."""
    lists = {key: value for key, value in document.items() if isinstance(value, list)}
    flat = {key: value for key, value in lists.items() if _holds(value, str | bool | None)}
    sizes = {len(column) for column in lists.values()}
    has_names = len(lists) > 1 and len(sizes) == 1 and _has_name(flat)
    if not (has_names or (flat and lists == document and _ANSWERS.isdisjoint(lists.keys() - flat))):
        return None
    if len(sizes) > 1 and flat == lists:
        raise InputError(f"its columns differ in length: {min(sizes)} to {max(sizes)} values")
    columns = [lists.get(key, [value] * max(sizes)) for key, value in document.items()]
    return None if len(sizes) > 1 else _from_rows([*document], [*zip(*columns, strict=True)], None)


def _from_rows(header: list[Any], rows: Sequence[Sequence[Any]], index: Any) -> Layout:
    titles = [x.get("name") if isinstance(x, dict) else x for x in header]
    names = [" ".join(map(str, x)) if isinstance(x, list) else str(x) for x in titles]
    if len(set(names)) < len(names) or not any(map(could_be_name, names)):
        raise InputError(f"each column needs a name of its own, unlike {listed(names, most=8)}")
    for number, row in enumerate(rows, start=1):
        if len(row) > len(names):
            raise InputError(f"row {number} has {counted(len(row), 'value')}, not {len(names)}")
    records = [dict(zip(names, row, strict=False)) for row in rows]
    has_index = isinstance(index, list) and len(index) == len(rows)
    return with_index(records, index) if has_index else Layout(records)


def _by_keys(document: Record) -> Layout | None:
    """Read an object of objects, deciding whether the inner objects are records or columns."""
    inner = list(document.values())
    if not (_holds(inner, dict) and any(inner)):
        return None
    labels = list(dict.fromkeys(key for each in inner for key in each))
    if len(inner) == 1 and _has_name(labels):
        return Layout(inner)
    is_numbered = all(map(str.isdecimal, document)) or all(map(str.isdecimal, labels))
    if not is_numbered and (
        2 * sum(map(len, inner)) <= len(inner) * len(labels)  # their keys have little in common
        or (len(inner) == 1 and any(_lists(document)))
    ):
        return None
    across = [{name: each.get(label) for name, each in document.items()} for label in labels]
    # Each pair holds a sign that the inner objects are records, and one that they are columns.
    for are_records, are_columns in (
        (_has_name(labels), _has_name(document)),
        (are_row_numbers(document), all(map(str.isdecimal, labels))),
        (all(map(_is_of_one_type, across)), all(map(_is_of_one_type, inner))),
    ):
        if are_records != are_columns:
            return with_index(inner, list(document)) if are_records else with_index(across, labels)
    raise InputError(
        f'a record could be "{next(iter(document))}" or "{labels[0]}"; save the records as a '
        'list, as pandas does with orient="records"'
    )


def _lists(value: Record, path: Keys = ()) -> Iterator[tuple[Keys, list[Any]]]:
    """The lists of objects that are not inside another list, each with its path of keys."""
    for key, each in value.items():
        if isinstance(each, dict):
            yield from _lists(each, (*path, key))
        elif _holds(each, dict) or (each == [] and key in _ANSWERS):
            yield (*path, key), each


def _list_of_records(document: Record, lists: dict[Keys, list[Any]]) -> Keys:
    """The path to the list of records, or () if the document is a single record that has lists."""
    if not lists or (_has_name(document) and document.get("type") != "FeatureCollection"):
        return ()
    found = [keys for keys in lists if keys[-1] in _ANSWERS] or list(lists)
    if len(found) == 1:
        [keys] = found
        is_answer = keys[-1] in _ANSWERS or any(map(_has_name, lists[keys][:1]))
        has_text = any(could_be_name(value) for _, value in cells(_beside(document, keys)))
        return keys if is_answer or not has_text else ()
    if cells(document):
        return ()
    names = listed([".".join(keys) for keys in found])
    raise InputError(f"has several lists of records; choose one with --sheet: {names}")


def _own_keys(document: Record) -> list[str]:
    """The keys that are not a web API's response metadata, such as `status` or `next`."""
    return [key for key in document if not _ABOUT_ANSWER.fullmatch(key_of(key))]


def _beside(document: Record, keys: Keys) -> Record:
    """The other entries of the objects on the path to a list."""
    others = {key: document[key] for key in _own_keys(document) if key != keys[0]}
    return others | (_beside(document[keys[0]], keys[1:]) if keys[1:] else {})


def _primary_key(schema: Any, records: list[Any]) -> str | None:
    """The primary key that a Table Schema declares, unless it only numbers the rows."""
    keys = schema.get("primaryKey") if isinstance(schema, dict) else None
    for key in keys if isinstance(keys, list) else [keys]:
        if isinstance(key, str) and not are_row_numbers([str(x.get(key)) for x in records]):
            return key
    return None


def _has_name(keys: Iterable[str]) -> bool:
    return not {"name", "title", "text"}.isdisjoint(map(key_of, keys))


def _holds(value: Any, kind: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(x, kind) for x in value)


def _is_of_one_type(record: Record) -> bool:
    return len({type(value) for value in record.values() if value is not None}) < 2
