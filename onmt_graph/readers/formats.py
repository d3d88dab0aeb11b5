"""The interface of a file format, and the start of a file that formats are detected from."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol, TypeAlias

from onmt_graph.graph import Edge, Graph, Node
from onmt_graph.io.files import reading
from onmt_graph.io.text import read_start
from onmt_graph.readers.options import ReadOptions

# A brace, or a string with its colon if it is a key.
_JSON_TOKEN = re.compile(r'[{}]|"([^"\\]*(?:\\.[^"\\]*)*)"?(\s*:\s*)?')
# The name of the first element, after any declaration, comments and document type.
_XML_ROOT = re.compile(
    r"(?:\s|<\?[^>]*>|<!--(?:[^-]|-(?!->))*-->|<!DOCTYPE(?:[^][>]|\[[^]]*\])*>)*"
    r"<(?:\w+:)?(\w+)(?=[\s>]|/>)"
)

_OF_OUTPUT = {
    *("id", "text", "score", "n_best", "missing", "ok", "facts", "triple", "said"),
    *("unsupported", "spans", "note", "checker", "plain", "plain_facts"),
    *("left_out", "start", "end", "why"),
}
_FIRST_BYTES = 2**12

# A name, and an identity that tells apart things with the same name (None for a literal).
Thing: TypeAlias = tuple[str, Hashable]


class Start:
    def __init__(self, path: Path) -> None:
        self.path, self.suffix = path, Path(path.name.lower().removesuffix(".gz")).suffix

    @cached_property
    def text(self) -> str:
        return read_start(self.path)

    @cached_property
    def bytes(self) -> bytes:
        with reading(self.path) as file:
            return file.read(_FIRST_BYTES)

    @cached_property
    def lines(self) -> list[str]:
        """The lines that are not blank or comments, or one empty line if there are none."""
        return [x for x in self.text.split("\n") if x.lstrip()[:1] not in ("", "#")] or [""]

    @cached_property
    def json_keys(self) -> set[str]:
        is_json = re.match(r'\s*(\[\s*)?\{\s*"', self.text)
        return {key for key, colon in _JSON_TOKEN.findall(self.text if is_json else "") if colon}

    @cached_property
    def json_fields(self) -> dict[str, str]:
        """The keys of the outermost objects, each with the first character of its value."""
        fields, depth = dict[str, str](), 0
        for token in _JSON_TOKEN.finditer(self.text if self.json_keys else ""):
            depth += (token[0] == "{") - (token[0] == "}")
            if depth == 1 and token[2]:
                fields.setdefault(token[1], self.text[token.end() : token.end() + 1])
        return fields

    @cached_property
    def xml_root(self) -> str:
        return found[1] if (found := _XML_ROOT.match(self.text)) else ""

    @property
    def is_output(self) -> bool:
        """Whether this is JSON Lines with texts and no graphs, as `generate` writes."""
        keys = self.json_keys
        return "text" in keys and (keys <= {"id", "text"} or {"id", "score"} <= keys <= _OF_OUTPUT)


class Format(Protocol):
    name: str  # for --from
    suffixes: tuple[str, ...]  # these select the format, whatever the file holds
    shared_suffixes: tuple[str, ...]  # these select it if no format recognises the content

    def recognises(self, start: Start, /) -> object: ...

    def read(self, path: Path, options: ReadOptions, /) -> Iterator[Graph]: ...


@dataclass
class FileFormat:
    """A Format that is made of functions."""

    name: str
    read: Callable[[Path, ReadOptions], Iterator[Graph]]
    recognises: Callable[[Start], object] = lambda start: False
    suffixes: tuple[str, ...] = ()
    shared_suffixes: tuple[str, ...] = ()


def graph_of_things(facts: Iterable[tuple[Thing, str, Thing]], alone: str) -> Graph:
    """Build a graph in which equal names share a node, unless their identities differ.

    If there are no facts, the graph is a single node named `alone`.
    """
    facts, bearers = list(dict.fromkeys(facts)), dict[str, set[Hashable]]()
    for name, thing in (end for fact in facts for end in fact[::2]):
        bearers.setdefault(name, set()).update([] if thing is None else [thing])
    if not facts:
        return Graph(nodes=(Node(alone),))
    if all(len(things) < 2 for things in bearers.values()):
        return Graph.from_triples(dict.fromkeys((s[0], label, o[0]) for s, label, o in facts))
    index: dict[Thing, int] = {}
    edges = [
        Edge(index.setdefault(s, len(index)), label, index.setdefault(o, len(index)))
        for s, label, o in facts
    ]
    return Graph(nodes=tuple(Node(name) for name, _ in index), edges=tuple(edges))
