"""Wikibase's JSON: an answer of its API, one entity, or a dump with an entity on each line."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, plain_text
from onmt_graph.readers.corpora.json_items import decode, sources
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.rdf.names import coordinates
from onmt_graph.readers.wikidata import items
from onmt_graph.readers.wikidata.items import Claim, Entity, Export, Quantity, Value
from onmt_graph.readers.wikidata.times import QUALIFIERS, Time, periods
from onmt_graph.strings import tidy

_KINDS = {
    "external-id": items.IDENTIFIER,
    **dict.fromkeys(("commonsMedia", "geo-shape", "tabular-data"), items.MEDIA),
}


def is_export(start: Start) -> bool:
    keys = start.json_keys
    has_labels = re.search(r'"labels"\s*:\s*\{', start.text) is not None
    return "mainsnak" in keys or (has_labels and {"type", "id", "language", "value"} <= keys)


def read_export(path: Path, options: ReadOptions) -> Iterator[Graph]:
    export = Export()
    for line, source in sources(path):
        with options.at(place := f"{path}:{line}"):
            record = decode(source)
            try:
                entities = record.get("entities", [record])
                for entity in entities.values() if isinstance(entities, dict) else entities:
                    _add(entity, export, place)
            except (KeyError, TypeError, AttributeError, ValueError, OverflowError) as error:
                cause = f"it lacks {error}" if isinstance(error, KeyError) else error
                raise InputError(f"is no Wikibase entity: {cause}") from None
    return items.graphs_of(export, path, options)


def _add(entity: dict[str, Any], export: Export, place: str) -> None:
    """Add an entity. A property, or an item without statements, contributes only its labels."""
    id = _text(entity["id"])
    export.labels[id] = {
        x: _text(label["value"]) for x, label in (entity.get("labels") or {}).items()
    }
    statements = [each for own in (entity.get("claims") or {}).values() for each in own]
    if statements and entity.get("type") != "property":
        export.items[id], export.places[id] = list(map(_claim, statements)), place
        export.others["qualifier"] += sum(
            len(snaks)
            for each in statements
            for id, snaks in (each.get("qualifiers") or {}).items()
            if id not in QUALIFIERS
        )
        export.others["reference"] += sum(len(each.get("references", ())) for each in statements)
        export.others["site link"] += len(entity.get("sitelinks") or ())
        export.others["description"] += len(entity.get("descriptions") or ())
        export.others["other name"] += sum(map(len, (entity.get("aliases") or {}).values()))


def _claim(statement: dict[str, Any]) -> Claim:
    snak = statement["mainsnak"]
    value = _value(**snak["datavalue"]) if "datavalue" in snak else None
    kind = _KINDS.get(snak.get("datatype", ""), "")
    times = {  # an end time with "no value" says that there is no end
        id: [_time(x["datavalue"]["value"]) if "datavalue" in x else None for x in stated]
        for id, snaks in (statement.get("qualifiers") or {}).items()
        if id in QUALIFIERS and (stated := [x for x in snaks if x.get("snaktype") != "novalue"])
    }
    rank = statement.get("rank", "normal")
    return Claim(_text(snak["property"]), value, rank, kind, periods(times))


def _time(value: dict[str, Any]) -> Time:
    return Time.from_json(value["time"], int(value["precision"]))


def _value(type: str, value: Any, **_: Any) -> Value:
    if type == "wikibase-entityid":
        return Entity(_text(value.get("id") or f"Q{value['numeric-id']}"))
    if type == "quantity":
        return Quantity(_text(value["amount"]), items.unit_of(_text(value["unit"])))
    if type == "time":
        return _time(value)
    if type == "globecoordinate":
        return coordinates(_text(value["latitude"]), _text(value["longitude"]))
    return _text(value["text"] if type == "monolingualtext" else value)


def _text(value: Any) -> str:
    return tidy(plain_text(value, "a value"))
