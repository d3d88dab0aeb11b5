"""A network in JSON: an object with lists of nodes and edges, or Neo4j's one element a line."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.readers.corpora.json_items import decode, sources
from onmt_graph.readers.formats import Start
from onmt_graph.readers.nesting import Record
from onmt_graph.readers.networks.graphs import Network, graphs_of
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.records.values import LeftOut, plain

_EDGES = ("edges", "links", "rels", "relationships")
_ENDS = (
    *(("source", "target"), ("from", "to"), ("fromId", "toId")),
    *(("startNode", "endNode"), ("start", "end")),
)
_KINDS = ("node", "relationship")
_ELEMENT = re.compile(r'"type"\s*:\s*"(?:node|relationship)"')
_FIRST_NODE = re.compile(r'"nodes"\s*:\s*\[\s*\{([^}]*)')
_EDGE_OBJECTS = re.compile(rf'"(?:{"|".join(_EDGES)})"\s*:\s*\[\s*\{{')


def is_network(start: Start) -> object:
    """Tell a network from our corpus format, whose edges are lists and whose nodes have `text`."""
    fields, keys = start.json_fields, start.json_keys
    if "id" in fields and not {"labels", "start"}.isdisjoint(fields):
        return _ELEMENT.search(start.text)
    if "triples" in fields or not (fields.keys() & {"nodes", "elements"} or "directed" in fields):
        return False
    if _EDGE_OBJECTS.search(start.text) and any({*ends} <= keys for ends in _ENDS):
        return True
    first = _FIRST_NODE.search(start.text)  # the edges may come after a great many nodes
    return first and "name" not in fields and ('"id"' in first[1] or "text" not in keys)


def read_network(path: Path, options: ReadOptions) -> Iterator[Graph]:
    left_out, pooled = LeftOut(), Network(str(path))
    networks, edges = [pooled], []
    for line, source in sources(path):
        with options.at(place := f"{path}:{line}"):
            if "type" not in (each := _object(plain(decode(source), left_out))) or "nodes" in each:
                networks.append(_whole(_object(each.get("elements", each)), place))
            elif each["type"] == "node":
                _add_node(pooled, _without(each, "type"))
            elif each["type"] == "relationship":
                edges.append((place, _without(each, "type")))
            else:
                raise InputError(f'the "type" is {each["type"]}, not node or relationship')
    for place, edge in edges:
        with options.at(place):
            _add_edge(pooled, edge, [])
    for network in networks:
        yield from graphs_of(network, left_out)
    left_out.report(path)


def _whole(document: Record, place: str) -> Network:
    network = Network(place)
    ids = [_add_node(network, node) for node in _members(document, "nodes")]
    for edge in (edge for key in _EDGES for edge in _members(document, key)):
        _add_edge(network, edge, ids)
    return network


def _members(document: Record, key: str) -> list[Record]:
    """The objects listed under `key`, without Neo4j's redundant "type" of node or relationship."""
    if not isinstance(members := document.get(key) or [], list):
        raise InputError(f'"{key}" must be a list')
    objects = ({"id": x} if isinstance(x, str) else _object(x) for x in members)
    return [_without(x, "type") if x.get("type") in _KINDS else x for x in objects]


def _add_node(network: Network, node: Record) -> str:
    key = next((key for key in ("id", "key", "name") if node.get(key)), None)
    data = _with_properties(_without(node, key))
    id = node[key] if key else data.pop("id", None)
    if not isinstance(id, str):
        raise InputError('a node needs an "id" or a "name"')
    network.nodes[str(id)] = data | network.nodes.get(id, {})
    return str(id)


def _add_edge(network: Network, edge: Record, ids: Sequence[str]) -> None:
    """Add an edge. Each end may be a node object, a node's id, or an index into `ids`."""
    edge = edge["data"] if isinstance(edge.get("data"), dict) and "source" not in edge else edge
    if not (keys := next((keys for keys in _ENDS if {*keys} <= edge.keys()), None)):
        raise InputError('an edge needs a "source" and a "target"')
    ends = []
    for end in map(edge.__getitem__, keys):
        if isinstance(end, dict) and "properties" in end:
            _add_node(network, _without(end, "type"))
        id = str(end.get("id") if isinstance(end, dict) else end)
        if id not in network.nodes and not (id.isdecimal() and int(id[:18]) < len(ids)):
            raise InputError(f"an edge leads to or from the node {id}, which the file lacks")
        ends.append(id if id in network.nodes else ids[int(id[:18])])
    network.edges.append((ends[0], ends[1], _with_properties(_without(edge, *keys))))


def _with_properties(element: Record) -> Record:
    key = next((x for x in ("properties", "attributes", "data") if x in element), "")
    return element[key] | _without(element, key) if isinstance(element.get(key), dict) else element


def _without(element: Record, *keys: str | None) -> Record:
    return {key: value for key, value in element.items() if key not in keys}


def _object(value: Any) -> Record:
    if not isinstance(value, dict):
        raise InputError("a network, and each of its nodes and edges, must be a JSON object")
    return value
