"""The Graph record and its JSON Lines form, which docs/corpus.md specifies."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from onmt_graph.errors import InputError, at, counted, suggestion
from onmt_graph.io import limits
from onmt_graph.io.files import AnyPath
from onmt_graph.io.text import read_lines
from onmt_graph.strings import composed

if TYPE_CHECKING:
    from onmt_graph.values.value import Value

__all__ = ["Edge", "Graph", "Node", "read_corpus"]

_KEYS = ("id", "triples", "nodes", "edges", "texts", "meta")
_KIND_NAMES: dict[type, str] = {dict: "a JSON object", list: "a list", str: "a string or a number"}


@dataclass(frozen=True)
class Node:
    text: str
    feats: Mapping[str, str] = field(default_factory=dict)
    value: "Value | None" = field(default=None, compare=False, repr=False)  # parsed by a schema


class Edge(NamedTuple):
    source: int
    label: str
    target: int


class Triple(NamedTuple):
    subject: str
    predicate: str
    object: str


class WideRow(NamedTuple):
    """The row that a graph was read from, in a wide table (one subject a row)."""

    header: tuple[str, ...]
    cells: Sequence[str]
    subject: int  # the index of the subject's column
    is_guessed: bool  # whether that column was a guess, because no header clearly names the subject
    is_wanted: bool = True  # whether to keep that column as a fact if another becomes the subject


@dataclass(frozen=True, kw_only=True)
class Graph:
    """A directed, labelled multigraph, with the texts that describe it."""

    nodes: tuple[Node, ...] = ()
    edges: tuple[Edge, ...] = ()
    texts: tuple[str, ...] = ()
    id: str | None = None
    meta: Mapping[str, Any] = field(default_factory=dict)
    written_as_triples: bool = False
    place: str = field(default="", compare=False)  # the file and line that it was read from
    # The source row as JSON, with numbers as `Number`. Set only if the table has nested values.
    record: Mapping[str, Any] | None = field(default=None, compare=False, repr=False)
    row: WideRow | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        size = len(self.nodes)
        for edge in self.edges:
            for index in (edge.source, edge.target):
                if not 0 <= index < size:
                    legal = f"{counted(size, 'node')} (0 to {size - 1})" if size else "no nodes"
                    raise InputError(
                        f"edge {_show(edge)} points at node {index}, but the graph has {legal}"
                    )

    @classmethod
    def from_triples(
        cls,
        triples: Iterable[tuple[str, str, str]],
        *,
        texts: Iterable[str] = (),
        id: str | None = None,
        meta: Mapping[str, Any] | None = None,
    ) -> "Graph":
        """Build a graph in which equal subjects and objects share one node."""
        index: dict[str, int] = {}
        edges = tuple(
            Edge(index.setdefault(subject, len(index)), label, index.setdefault(value, len(index)))
            for subject, label, value in triples
        )
        return cls(
            nodes=tuple(map(Node, index)),
            edges=edges,
            texts=tuple(texts),
            id=id,
            meta=meta or {},
            written_as_triples=True,
        )

    @classmethod
    def from_json(cls, line: str) -> "Graph":
        """Parse one line of a corpus, or raise an InputError that gives the cause."""
        return parse_record(parse_json(line))

    def to_json(self) -> str:
        """The graph as one line of a corpus file."""
        record: dict[str, Any] = {} if self.id is None else {"id": self.id}
        if self.written_as_triples:
            record["triples"] = triples_of(self)
        else:
            record["nodes"] = [
                {"text": node.text, "feats": dict(node.feats)} if node.feats else node.text
                for node in self.nodes
            ]
            record["edges"] = self.edges
        if self.texts:
            record["texts"] = self.texts
        if self.meta:
            record["meta"] = dict(self.meta)
        # Legal in JSON strings, but many programs take them for line ends.
        line_ends = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
        return json.dumps(record, ensure_ascii=False).translate(line_ends)

    @property
    def references(self) -> tuple[str, ...]:
        """The texts that can be learned from or scored against: a blank one counts as absent."""
        return tuple(text for text in self.texts if text.strip())


def read_corpus(path: AnyPath) -> Iterator[Graph]:
    """One graph for each line. A blank line is an empty graph, so that lines stay aligned."""
    for number, line in enumerate(read_lines(path), start=1):
        yield parse_line(line, f"{path}:{number}")


def parse_line(line: str, place: str) -> Graph:
    with at(place):
        return replace(Graph.from_json(line) if line.strip() else Graph(), place=place)


def triples_of(graph: Graph) -> list[Triple]:
    return [Triple(graph.nodes[s].text, label, graph.nodes[t].text) for s, label, t in graph.edges]


def fact_lines(graph: Graph) -> list[str]:
    """Lines for display: each edge as a triple, and then the nodes without edges."""
    linked = {node for edge in graph.edges for node in edge[::2]}
    alone = [node.text for number, node in enumerate(graph.nodes) if number not in linked]
    return [*map(" | ".join, triples_of(graph)), *alone]


def is_corpus_name(path: AnyPath) -> bool:
    return os.fspath(path).lower().endswith((".jsonl", ".jsonl.gz"))


def reveals_order(feature: str) -> bool:
    """Whether this SR'19 feature reveals the word order, so that no model may see it."""
    return re.fullmatch(r"original_id|id[0-9]+", feature) is not None


class Number(str):
    """A JSON number as it was written: 1.10 must not become 1.1."""

    __slots__ = ()


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for key, value in pairs:
        if key in record:
            raise InputError(f"the key {_show(key)} occurs twice")
        record[key] = value
    return record


def parse_json(text: str) -> Any:
    """Parse JSON, keeping each number as the string that it was written as."""
    if limits.too_deep(text) is not None:
        limits.NESTING.check(limits.NESTING.value + 1, "the JSON")
    try:
        return json.loads(text, parse_int=Number, parse_float=Number, object_pairs_hook=unique_keys)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, " * (error.lineno > 1) + f"column {error.colno}"
        raise InputError(f"not valid JSON: {json_fault(error)} at {place}") from None


def json_fault(error: json.JSONDecodeError) -> str:
    """Describe a JSON error. Common slips are named, since Python only says what it expected."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    slips = {
        "a comment": after.startswith(("//", "/*", "#")),
        "a Markdown fence": after.startswith("```"),
        "a single quotation mark": after.startswith("'"),
        "a comma before a closing bracket": before.endswith(",") and after.startswith(("}", "]")),
    }
    found = (f"{slip} is not allowed" for slip in slips if slips[slip])
    return next(found, error.msg.removesuffix(" at"))


def parse_record(record: Any) -> Graph:
    """Build a Graph from one corpus record, as parsed by `parse_json`."""
    _expect(record, dict, "a line")
    record = {key: value for key, value in record.items() if value is not None}
    others = {key: value for key, value in record.items() if key not in _KEYS}
    for key in others:
        if hint := suggestion(key.lower(), _KEYS, cutoff=0.85):
            raise InputError(f"unknown key {_show(key)}{hint}")
    meta = _expect(record.get("meta", {}), dict, '"meta"')
    if clashes := sorted(others.keys() & meta.keys()):
        raise InputError(f'the key {_show(clashes[0])} occurs both inside and outside "meta"')
    shared: dict[str, Any] = {
        "id": plain_text(record["id"], '"id"') if "id" in record else None,
        "texts": tuple(plain_text(text, "a text") for text in _items(record, "texts")),
        "meta": _plain(meta | others),
    }
    if "triples" in record:
        if "nodes" in record or "edges" in record:
            raise InputError('a graph has either "triples", or "nodes" and "edges", not both')
        return Graph.from_triples(map(_triple, _items(record, "triples")), **shared)
    if "nodes" not in record and record:
        raise InputError('a graph needs "triples" or "nodes"')
    nodes = tuple(map(_node, _items(record, "nodes")))
    return Graph(nodes=nodes, edges=tuple(map(_edge, _items(record, "edges"))), **shared)


def _triple(value: Any) -> tuple[str, str, str]:
    if not isinstance(value, list) or len(value) != 3:
        raise InputError(f"a triple must be [subject, predicate, object], not {_show(value)}")
    return (
        plain_text(value[0], "a subject"),
        plain_text(value[1], "a predicate"),
        plain_text(value[2], "an object"),
    )


def _node(value: Any) -> Node:
    if not isinstance(value, dict):
        return Node(plain_text(value, "a node"))
    if "text" not in value or value.keys() - {"text", "feats"}:
        raise InputError(f'a node must have "text" and may have "feats", not {_show(value)}')
    feats = _expect(value.get("feats", {}), dict, '"feats"')
    return Node(
        plain_text(value["text"], "a node's text"),
        {
            plain_text(name, "a feature"): plain_text(feat, f"feature {name}")
            for name, feat in feats.items()
        },
    )


def _edge(value: Any) -> Edge:
    if not (isinstance(value, list) and len(value) == 3 and all(map(_is_index, value[::2]))):
        raise InputError(f"an edge must be [source index, label, target index], not {_show(value)}")
    return Edge(int(value[0]), plain_text(value[1], "an edge's label"), int(value[2]))


def _is_index(value: Any) -> bool:
    return isinstance(value, Number) and isinstance(_plain(value), int)


def _items(record: dict[str, Any], key: str) -> list[Any]:
    return _expect(record.get(key, []), list, f'"{key}"')


def plain_text(value: Any, what: str) -> str:
    """Check that a parsed JSON value is text, and return it in NFC. Errors call it `what`."""
    return composed(_encodable(str(_expect(value, str, what))))


def _encodable(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise InputError(f"\\u{ord(text[error.start]):04x} is half of a character") from None
    return text


def _expect(value: Any, kind: type, what: str) -> Any:
    if not isinstance(value, kind):
        raise InputError(f"{what} must be {_KIND_NAMES[kind]}, not {_show(value)}")
    return value


def _plain(value: Any) -> Any:
    """The same JSON value, with its numbers as numbers."""
    if isinstance(value, dict):
        return {_encodable(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, Number):
        try:
            return json.loads(value)
        except ValueError:  # Python refuses integers of thousands of digits
            return str(value)
    return _encodable(value) if isinstance(value, str) else value


def _show(value: Any, width: int = 80) -> str:
    shown = json.dumps(_plain(value), ensure_ascii=False)
    return shown if len(shown) <= width else f"{shown[:width]}..."
