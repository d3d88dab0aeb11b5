"""AGENDA (Koncel-Kedziorski et al. 2019), as its authors' JSON or their preprocessed TSV."""

import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from onmt_graph.errors import InputError, counted
from onmt_graph.graph import Edge, Graph, Node, plain_text
from onmt_graph.io.text import read_start
from onmt_graph.readers.corpora.json_items import decode, read_items, strings
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.sheet import read_rows, row_of

logger = logging.getLogger(__name__)

# In the order in which the TSV numbers them.
_RELATIONS = (
    *("USED-FOR", "CONJUNCTION", "FEATURE-OF", "PART-OF"),
    *("COMPARE", "EVALUATE-FOR", "HYPONYM-OF"),
)
# The third and fourth cells of a row, or the empty ones of an abstract without entities.
_TYPES_AND_RELATIONS = re.compile(
    r'([\t,;])(?:"?<[a-z]+>(?: <[a-z]+>)*"?\1"?[0-9 ;]*"?\1|\1{3}[^\t]+\1[0-9 ]*-1$)'
)
_PLACEHOLDER = re.compile(r"<[a-z]+_([0-9]{1,6})>")


def read_agenda(path: Path, options: ReadOptions) -> Iterator[Graph]:
    return map(_noting_types, read_items(path, options, _from_json))


def _noting_types(graph: Graph) -> Graph:
    if not all(node.feats for node in graph.nodes):
        logger.warning(
            "%s: its types are not one for each entity, so they are left out", graph.place
        )
    return graph


def find_first_row(start: str) -> tuple[str, int] | None:
    """A TSV's delimiter, which a spreadsheet may have changed, and the line of its first row."""
    for number, line in enumerate(start.split("\n")[:10], start=1):
        if found := _TYPES_AND_RELATIONS.search(line):
            return found[1], number
    return None


def read_agenda_tsv(path: Path, options: ReadOptions) -> Iterator[Graph]:
    delimiter, first = find_first_row(read_start(path)) or ("\t", 1)
    for row in read_rows(path, delimiter, first):
        with options.at(place := f"{path}:{row.line}"):
            yield _noting_types(replace(_from_row(row_of(*row).cells), place=place))


def _from_json(source: str) -> Graph:
    item = decode(source)
    if not isinstance(item, dict) or item.keys().isdisjoint(("entities", "title")):
        raise InputError('an AGENDA record needs "entities" or "title"')
    title, types, abstract, original = (
        plain_text(item.get(key) or "", f'"{key}"')
        for key in ("title", "types", "abstract", "abstract_og")
    )
    entities = strings(item.get("entities") or [], '"entities"')
    edges = [
        _named_edge(each, entities) for each in strings(item.get("relations", []), '"relations"')
    ]
    return _graph(title, entities, types, edges, original or _filled(abstract, entities))


def _named_edge(relation: str, entities: list[str]) -> Edge:
    """An entity may have the separator in its own name."""
    parts = relation.split(" -- ")
    for middle in range(1, len(parts) - 1):
        head, tail = " -- ".join(parts[:middle]), " -- ".join(parts[middle + 1 :])
        if head in entities and tail in entities:
            return Edge(entities.index(head), parts[middle], entities.index(tail))
    raise InputError(f'"{relation}" is not "entity -- RELATION -- entity" for two of the entities')


def _from_row(cells: list[str]) -> Graph:
    if len(cells) < 5:
        raise InputError(f"the row has {counted(len(cells), 'column')}, not 6")
    title, names, types, relations, abstract = cells[:5]
    entities = names.split(" ; ") if names else []
    edges = []
    for relation in filter(None, map(str.strip, relations.split(";"))):
        numbers = re.fullmatch(r"([0-9]{1,6}) +([0-6]) +([0-9]{1,6})", relation)
        if not numbers or max(int(numbers[1]), int(numbers[3])) >= len(entities):
            raise InputError(
                f'"{relation}" is not the numbers of an entity, a relation and an entity'
            )
        edges.append(Edge(int(numbers[1]), _RELATIONS[int(numbers[2])], int(numbers[3])))
    return _graph(title, entities, types, edges, _filled(abstract, entities))


def _filled(abstract: str, entities: list[str]) -> str:
    def entity(placeholder: re.Match[str]) -> str:
        if int(placeholder[1]) >= len(entities):
            raise InputError(f"the abstract has {placeholder[0]}, but there is no such entity")
        return entities[int(placeholder[1])]

    return _PLACEHOLDER.sub(entity, abstract)


def _graph(title: str, entities: list[str], types: str, edges: list[Edge], text: str) -> Graph:
    """The title is the last node, so that entities keep their numbers."""
    kinds = [kind.strip("<>") for kind in types.split()]
    kinds = kinds if len(kinds) == len(entities) else [""] * len(entities)
    nodes = [*zip(entities, kinds, strict=True), *([(title, "title")] if title else [])]
    return Graph(
        nodes=tuple(Node(name, {"type": kind} if kind else {}) for name, kind in nodes),
        edges=tuple(edges),
        texts=(text,) if text else (),
    )
