"""A network as graphs: one for each node, with its attributes and the edges that leave it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from onmt_graph.graph import Graph
from onmt_graph.readers.formats import Thing, graph_of_things
from onmt_graph.readers.nesting import Items, Record, cells
from onmt_graph.readers.qualifiers import Period, with_periods
from onmt_graph.readers.records.values import LeftOut

# In order of preference, in lower case.
_NAMES = ("label", "name", "title", "caption", "text")
_PREDICATES = (
    *("label", "predicate", "relation", "relationship", "rel", "type", "kind", "name"),
    *("labele", "interaction"),  # of TinkerPop and Cytoscape
)
_UNLABELLED = "linked to"
_TIMES = {"since": "since", "start": "since", "until": "until", "end": "until"}
_ISO_DATE = re.compile(r"[0-9]{4}(?:-[0-9]{2}){0,2}(?=$|T)")
# Attributes that are not facts: an editor's drawing styles, and a database's node classes.
_NO_FACTS = {"viz", "position", "style", "shape_type", "labels", "labelV"}
_DRAWING = {*"xyzrgb", "size", "color"}  # dropped only from nodes that have both x and y


@dataclass
class Network:
    place: str
    nodes: dict[str, Record] = field(default_factory=dict)  # by id
    edges: list[tuple[str, str, Record]] = field(default_factory=list)  # source, target, data


def graphs_of(network: Network, left_out: LeftOut) -> Iterator[Graph]:
    """A node that is only the target of edges has no graph of its own."""
    nodes = {id: _facts_only(data, left_out) for id, data in network.nodes.items()}
    names, items = dict(_take_names(nodes)), Items(nodes.values())
    outgoing = defaultdict(list)
    for source, target, data in network.edges:
        outgoing[source].append(((names[target], target), *_predicate(data, left_out)))
    targets = {target for _, target, _ in network.edges}
    for id, data in nodes.items():
        name, edges = names[id], outgoing[id]
        own = [(name, key, value) for key, value in cells(data) if value]
        facts: list[tuple[Thing, str, Thing]] = [
            ((s, id if s == name else None), key, (value, None))
            for s, key, value in (*own, *items.facts(name, [data]))
        ]
        facts += [((name, id), label, target) for target, label, _ in edges]
        if facts or id not in targets:
            periods = (((name, label, target[0]), period) for target, label, period in edges)
            graph = with_periods(graph_of_things(facts, name), periods)
            yield replace(graph, id=id, place=f"{network.place}: node {id}")


def _facts_only(data: Record, left_out: LeftOut) -> Record:
    unwanted = _NO_FACTS | _DRAWING if {"x", "y"} <= data.keys() else _NO_FACTS
    left_out.add(*(key for key in data if key in unwanted and data[key]))
    return {key: value for key, value in data.items() if key not in unwanted}


def _take_names(nodes: Mapping[str, Record]) -> Iterator[tuple[str, str]]:
    """Yield each node's id and name, and remove the name from the node's attributes.

    Any other name is preferred to a label that repeats the id or that several nodes share, such as
    `Person`.
    """
    counts = Counter(str(data[key]) for data in nodes.values() for key in _keys(data, ["label"]))
    for id, data in nodes.items():
        keys = sorted(_keys(data, _NAMES), key=lambda x: data[x] == id or counts[data[x]] > 1)
        name = str(data[keys[0]]) if keys else id
        for key in [key for key in data if data[key] == name or (key in keys and data[key] == id)]:
            del data[key]
        yield id, name


def _predicate(data: Record, left_out: LeftOut) -> tuple[str, Period]:
    """An edge's label, and when it holds."""
    labels, period = _keys(data, _PREDICATES)[:1], dict[str, str]()
    label = str(data[labels[0]]) if labels else _UNLABELLED
    for key, value in cells(data):
        if key.lower() in _TIMES and (date := _ISO_DATE.match(value)):
            period[_TIMES[key.lower()]] = date[0]
        elif value not in ("", "None", label) and key not in ("id", "key"):
            left_out.add(key)
    return label, period


def _keys(data: Record, wanted: Iterable[str]) -> list[str]:
    """The `wanted` keys that have text in `data`, in the order of `wanted`."""
    filled = [key for key, value in data.items() if value and isinstance(value, str)]
    return [key for name in wanted for key in filled if key.lower() == name]
