"""DART (Nan et al. 2021): a JSON list of triple sets with their annotations."""

from collections.abc import Iterator
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, plain_text
from onmt_graph.readers.corpora.json_items import decode, read_items, strings
from onmt_graph.readers.options import ReadOptions
from onmt_graph.strings import entity_name, tidy


def read_dart(path: Path, options: ReadOptions) -> Iterator[Graph]:
    return read_items(path, options, _graph)


def _graph(source: str) -> Graph:
    item = decode(source)
    if not isinstance(item, dict) or not isinstance(item.get("tripleset"), list):
        raise InputError('a DART record needs a list under "tripleset"')
    triples = [strings(triple, "a triple") for triple in item["tripleset"]]
    for triple in triples:
        if len(triple) != 3:
            raise InputError(f"a triple must be [subject, predicate, object], not {triple}")
    annotations = item.get("annotations") or []
    if not (isinstance(annotations, list) and all(isinstance(a, dict) for a in annotations)):
        raise InputError('"annotations" must be a list of objects')
    sources = sorted(
        {plain_text(each.get("source", ""), "a source") for each in annotations} - {""}
    )
    return Graph.from_triples(
        ((entity_name(s), tidy(p), entity_name(o)) for s, p, o in triples),
        texts=(tidy(plain_text(each.get("text"), "an annotation's text")) for each in annotations),
        meta={"sources": sources} if sources else None,
    )
