"""Records with triples under other keys than ours, as in GEM, GenWiki and Text2KGBench."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, plain_text
from onmt_graph.readers.corpora.json_items import decode, read_items, strings
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.columns import LIKELY, SURE, TRIPLE_ROLES, key_of, triple_columns
from onmt_graph.readers.tables.lines import split_triple
from onmt_graph.strings import entity_name, tidy

_TRIPLES = ("triples", "tripleset", "modifiedtripleset", "input", "graph", "facts")
# The first key present is used.
_TEXTS = ("texts", "references", "target", "text", "sent", "sentence", "output")
_IDS = ("id", "gem_id")
_SHORT_ROLES = {"subject": ("sub", "h"), "predicate": ("r", "prop"), "object": ("t",)}
_OTHER_TRIPLES = re.compile(
    r'"triples"\s*:\s*\[\s*[{"]'
    r'|"(?:modifiedtripleset|input|graph|facts)"\s*:\s*\[\s*(?:\[\s*"|"[^"|]*\||\{\s*"(?:sub|head))'
)


def has_records(start: Start) -> object:
    keys = start.json_keys
    if "entries" in keys or start.is_output:
        return False
    is_gem = "tripleset" in keys and "annotations" not in keys and not keys.isdisjoint(_TEXTS)
    return (
        is_gem
        or {"gem_id", "input"} <= keys
        or (keys and "nodes" not in keys and _OTHER_TRIPLES.search(start.text))
    )


def read_records(path: Path, options: ReadOptions) -> Iterator[Graph]:
    return read_items(path, options, lambda source: _graph(decode(source)))


def graphs_of(records: Iterable[tuple[str, Any]], options: ReadOptions) -> Iterator[Graph]:
    """Convert (place, record) pairs to graphs."""
    for place, record in records:
        with options.at(place):
            yield replace(_graph(record), place=place)


def key_of_triples(record: Any) -> str | None:
    lists = (
        key for key in _TRIPLES if isinstance(record, dict) and isinstance(record.get(key), list)
    )
    return next((key for key in lists if not any(map(_is_plain_value, record[key]))), None)


def _is_plain_value(item: Any) -> bool:
    return not isinstance(item, list | dict) and "|" not in str(item)


def _graph(record: Any) -> Graph:
    """Build a record's graph. Any other keys with string values go to `meta`."""
    if not (key := key_of_triples(record)):
        raise InputError(f"a record needs a list of triples under one of {', '.join(_TRIPLES)}")
    triples = [(entity_name(s), tidy(p), entity_name(o)) for s, p, o in map(_triple, record[key])]
    given: Any = next((record[name] for name in _TEXTS if record.get(name)), [])
    texts = strings(given if isinstance(given, list) else [given], "the texts")
    id = next(
        (plain_text(str(record[x]), "the id") for x in _IDS if record.get(x) is not None), None
    )
    meta = {
        plain_text(name, "a key"): plain_text(value, name)
        for name, value in record.items()
        if isinstance(value, str) and name not in (*_TEXTS, *_IDS)
    }
    filled = (tidy(_filled(text, record.get("entities"))) for text in texts)
    return Graph.from_triples(triples, texts=filled, id=id, meta=meta)


def _triple(item: Any) -> list[str]:
    parts = item
    if isinstance(item, str):
        parts = list(split_triple(item) or ())
    elif isinstance(item, dict):
        roles = triple_columns(dict(enumerate(map(key_of, item))), SURE, _SHORT_ROLES, LIKELY)
        parts = [[*item.values()][roles[role]] for role in TRIPLE_ROLES if role in roles]
    if not isinstance(parts, list) or len(parts) != 3:
        raise InputError(f"a triple needs a subject, a predicate and an object, unlike {item}")
    return strings(parts, "a triple")


def _filled(text: str, entities: Any) -> str:
    """GenWiki's texts have `<ENT_0>` for an entity."""

    def entity(placeholder: re.Match[str]) -> str:
        names = strings(entities or [], '"entities"')
        if int(placeholder[1]) >= len(names):
            raise InputError(f"the text has {placeholder[0]}, but there is no such entity")
        return names[int(placeholder[1])]

    return re.sub(r"<ENT_([0-9]{1,6})>", entity, text)
