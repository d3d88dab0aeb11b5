"""RDF statements through rdflib: in the file's order, literals as written, and nothing fetched."""

import logging
import re
from collections.abc import Iterator, MutableSequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import rdflib
from rdflib.graph import DATASET_DEFAULT_GRAPH_ID
from rdflib.plugins.parsers.jsonld import to_rdf
from rdflib.plugins.parsers.notation3 import BadSyntax, RDFSink, SinkParser
from rdflib.plugins.parsers.nquads import NQuadsParser
from rdflib.store import Store
from rdflib.term import Node

from onmt_graph.errors import InputError
from onmt_graph.io.text import read_lines
from onmt_graph.readers.corpora.json_items import line_at, read_json, read_nested
from onmt_graph.readers.options import ReadOptions

BASE = "file:///"  # of relative IRIs, so that they do not depend on where the file is
_TURTLE_TOKEN = re.compile(
    r'"""(?s:.*?)(?:"""|\Z)|\'\'\'(?s:.*?)(?:\'\'\'|\Z)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?'
    r"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|<[^>\s]*>?|#.*|\\.|[][(){}]"
)
_SCHEMA_ORG = re.compile(r"https?://schema\.org/?")


class Statement(NamedTuple):
    subject: Node
    predicate: Node
    object: Node
    graph: Node | None
    line: int | None


class _Recorder(Store):
    """rdflib's own stores forget the order."""

    context_aware = graph_aware = True

    def __init__(self) -> None:
        super().__init__()
        self.statements: list[Statement] = []
        self.line: int | None = None

    def add(self, triple: Any, context: Any, quoted: bool = False) -> None:
        name = None if context.identifier == DATASET_DEFAULT_GRAPH_ID else context.identifier
        self.statements.append(Statement(triple[0], triple[1], triple[2], name, self.line))

    def add_graph(self, graph: Any) -> None:
        """A graph exists by its statements."""


class _TurtleParser(SinkParser):
    def __init__(self, store: _Recorder) -> None:
        graph = rdflib.Graph(store, DATASET_DEFAULT_GRAPH_ID)
        super().__init__(RDFSink(graph), baseURI=BASE, turtle=True)
        self.recorder, self.offset = store, 0

    def directiveOrStatement(self, argstr: str, h: int) -> int:
        """rdflib counts a line again whenever it backtracks over it."""
        self.recorder.line = (self.recorder.line or 1) + argstr.count("\n", self.offset, h)
        self.offset = h
        return super().directiveOrStatement(argstr, h)

    def nodeOrLiteral(self, argstr: str, i: int, res: MutableSequence[Any]) -> int:
        """rdflib would turn the bare numbers 007 and 012.50 into 7 and 12.50."""
        end = super().nodeOrLiteral(argstr, i, res)
        if end >= 0 and argstr[(start := self.skipSpace(argstr, i))] in "+-.0123456789":
            res[-1] = rdflib.Literal(argstr[start:end])
        return end


def turtle_statements(path: Path, options: ReadOptions) -> list[Statement]:
    document, store = read_nested(path, _TURTLE_TOKEN) + "\n", _Recorder()
    with _as_written():
        try:
            _TurtleParser(store).loadBuf(document)
        except BadSyntax as error:
            line = line_at(document, error._i) if error._i >= 0 else store.line
            raise InputError(f"{path}:{line}: not valid Turtle: {error._why}") from None
        except Exception:  # rdflib meets a broken statement with almost any exception
            raise InputError(f"{path}:{store.line}: the statement is not valid Turtle") from None
    return store.statements


def quad_statements(path: Path, options: ReadOptions) -> list[Statement]:
    """N-Quads, of which N-Triples are a subset."""
    store, parser = _Recorder(), NQuadsParser()
    parser.sink, parser.skolemize = rdflib.Dataset(store), False
    with _as_written():
        for store.line, line in enumerate(read_lines(path), start=1):
            with options.at(f"{path}:{store.line}"):
                try:
                    parser.line = line.strip()
                    parser.parseline()
                except Exception:
                    raise InputError("the line is not a triple or quad and a full stop") from None
    return store.statements


def json_ld_statements(path: Path, options: ReadOptions) -> list[Statement]:
    data, store = _offline(read_json(path), path), _Recorder()
    with _as_written():
        try:
            # Without a vocabulary, a key that the context lacks would be dropped.
            to_rdf(data, rdflib.Dataset(store), BASE, {"@vocab": BASE}, version=1.1)
        except Exception as error:
            raise InputError(f"{path}: not valid JSON-LD: {error}") from None
    return store.statements


def _offline(value: Any, path: Path, is_context: bool = False) -> Any:
    """The document, unless it refers to a context elsewhere. That of schema.org is a vocabulary."""
    if isinstance(value, list):
        return [_offline(item, path, is_context) for item in value]
    if isinstance(value, dict):
        if "@import" in value:
            raise InputError(f"{path}: a context is never fetched; replace @import by its content")
        return {key: _offline(item, path, key == "@context") for key, item in value.items()}
    if is_context and isinstance(value, str):
        if not _SCHEMA_ORG.fullmatch(value):
            raise InputError(f"{path}: the context {value} is not fetched; put it into the file")
        return {"@vocab": "https://schema.org/", "id": "@id", "type": "@type"}
    return value


@contextmanager
def _as_written() -> Iterator[None]:
    """rdflib respells typed literals, and logs a traceback for one that does not fit its type."""
    logger = logging.getLogger("rdflib")
    before = rdflib.NORMALIZE_LITERALS, logger.level
    rdflib.NORMALIZE_LITERALS = False
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        rdflib.NORMALIZE_LITERALS = before[0]
        logger.setLevel(before[1])
