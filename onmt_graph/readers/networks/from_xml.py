"""GraphML and GEXF, through networkx.

A safe parser reads the XML first. The tree is then edited so that networkx neither converts values
(`1.10` must not become `1.1`) nor reverses undirected edges.
"""

import io
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, tostring

from onmt_graph.errors import InputError, at
from onmt_graph.graph import Graph
from onmt_graph.readers.networks.graphs import Network, graphs_of
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.records.values import LeftOut, plain
from onmt_graph.readers.xml_files import read_xml


def read_graphml(path: Path, options: ReadOptions) -> Iterator[Graph]:
    from networkx.readwrite.graphml import GraphMLReader

    root = _in_namespace(path, GraphMLReader.NS_GRAPHML)
    for key in root.iterfind("{*}key"):
        key.attrib |= {"attr.type": "string", "attr.name": key.get("attr.name", key.get("id", ""))}
    for node in root.iterfind(".//{*}graph/.."):  # networkx reads only yEd's nested graphs
        node.set("yfiles.foldertype", "group")
    _direct(root, "edgedefault", "directed")
    return _graphs(path, "GraphML", lambda: list(GraphMLReader()(string=tostring(root))))


def read_gexf(path: Path, options: ReadOptions) -> Iterator[Graph]:
    import networkx

    root = _in_namespace(path, "http://www.gexf.net/1.2draft")
    for attribute in root.iterfind(".//{*}attribute"):
        attribute.set("type", "string")
    for graph in root.iterfind("{*}graph"):
        graph.set("timeformat", "string")
    for edge in root.iterfind(".//{*}edge[@kind]"):  # Gephi's type of a relationship
        edge.attrib.setdefault("label", edge.attrib["kind"])
    _direct(root, "defaultedgetype", "type")
    return _graphs(path, "GEXF", lambda: [networkx.read_gexf(io.BytesIO(tostring(root)))])


def _in_namespace(path: Path, namespace: str) -> Element:
    """Parse the file, and move its elements into a namespace that networkx knows.

    Missing ids are refused here, because networkx would read them as "None".
    """
    root, lines = read_xml(path)
    for tag, keys in (("node", {"id"}), ("edge", {"source", "target"})):
        for element in root.iterfind(f".//{{*}}{tag}"):
            if lacking := keys - element.attrib.keys():
                raise InputError(f"{path}:{lines[element]}: the {tag} has no {min(lacking)}")
    own = root.tag.rpartition("}")[0]
    for element in root.iter():
        its, _, name = element.tag.rpartition("}")
        element.tag = f"{{{namespace}}}{name}" if its == own else element.tag
    return root


def _direct(root: Element, of_graph: str, of_edge: str) -> None:
    """Mark all edges as directed. `of_graph` and `of_edge` are the XML attributes that say so."""
    for graph in root.iterfind(".//{*}graph"):
        graph.set(of_graph, "directed")
    for edge in root.iterfind(".//{*}edge"):
        if edge.get(of_edge) != "mutual":
            edge.attrib.pop(of_edge, None)


def _graphs(path: Path, format: str, parse: Callable[[], list[Any]]) -> Iterator[Graph]:
    try:
        parsed = parse()
    except Exception as error:  # networkx raises almost any exception on a broken element
        raise InputError(f"{path}: not valid {format}: {error}") from None
    left_out = LeftOut()
    for graph in parsed:
        of_node, of_edge = (graph.graph.get(f"{kind}_default", {}) for kind in ("node", "edge"))
        with at(str(path)):
            nodes = {id: _static(of_node | data, left_out) for id, data in graph.nodes(data=True)}
            edges = [
                (source, target, _static(of_edge | data | spell, left_out))
                for source, target, data in graph.edges(data=True)
                for spell in [{"start": a, "end": b} for a, b in data.pop("spells", ())] or [{}]
            ]
        yield from graphs_of(Network(str(path), nodes, edges), left_out)
    left_out.report(path)


def _static(data: dict[str, Any], left_out: LeftOut) -> dict[str, Any]:
    """Drop the attributes that change over time, which networkx returns as lists."""
    left_out.add(*(key for key, value in data.items() if isinstance(value, list)))
    return plain({k: x for k, x in data.items() if not isinstance(x, list)}, left_out)
