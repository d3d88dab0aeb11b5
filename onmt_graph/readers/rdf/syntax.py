"""RDF statements through rdflib: in the file's order, literals as written, and nothing fetched."""

import io
import logging
import re
from collections.abc import Iterator, MutableSequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from xml.sax.xmlreader import InputSource

import rdflib
from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser
from rdflib.graph import DATASET_DEFAULT_GRAPH_ID
from rdflib.plugins.parsers.jsonld import to_rdf
from rdflib.plugins.parsers.notation3 import BadSyntax, RDFSink
from rdflib.plugins.parsers.nquads import NQuadsParser
from rdflib.plugins.parsers.rdfxml import RDFXMLHandler
from rdflib.plugins.parsers.trig import TrigSinkParser
from rdflib.store import Store
from rdflib.term import Node

from onmt_graph.errors import InputError
from onmt_graph.io.text import read_document, read_lines
from onmt_graph.readers.corpora.json_items import line_at, read_json, read_nested
from onmt_graph.readers.options import ReadOptions

BASE = "file:///"  # the base for relative IRIs, so that they do not depend on the file's path
_TURTLE_TOKEN = re.compile(
    r'"""(?s:.*?)(?:"""|\Z)|\'\'\'(?s:.*?)(?:\'\'\'|\Z)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?'
    r"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|<[^>\s]*>?|#.*|\\.|[][(){}]"
)
_QUAD_TOKEN = re.compile(r'(?P<iri><[^<>]*>)|"[^"\\]*(?:\\.[^"\\]*)*"?')
# rdflib drops from JSON-LD whatever has a space in its IRI, so it gets this non-character instead.
_SPACE = "\ufdd0"
_SCHEMA_ORG = re.compile(r"https?://schema\.org/?")


class Statement(NamedTuple):
    subject: Node
    predicate: Node
    object: Node
    graph: Node | None
    line: int | None


class _Recorder(Store):
    """A store that records statements in file order, which rdflib's own stores lose."""

    context_aware = graph_aware = True

    def __init__(self) -> None:
        super().__init__()
        self.statements: list[Statement] = []
        self.line: int | None = None

    def add(self, triple: Any, context: Any, quoted: bool = False) -> None:
        name = None if context.identifier == DATASET_DEFAULT_GRAPH_ID else context.identifier
        self.statements.append(Statement(triple[0], triple[1], triple[2], name, self.line))

    def add_graph(self, graph: Any) -> None:
        """Nothing to do, since each statement records its own graph."""


class _TurtleParser(TrigSinkParser):
    """TriG is Turtle with named graphs."""

    def __init__(self, store: _Recorder) -> None:
        graph = rdflib.Graph(store, DATASET_DEFAULT_GRAPH_ID)
        super().__init__(RDFSink(graph), baseURI=BASE, turtle=True)
        self.recorder, self.offset = store, 0

    def directiveOrStatement(self, argstr: str, h: int) -> int:
        """Count lines here, since rdflib counts a line again whenever it backtracks over it."""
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
        except Exception:  # rdflib raises almost any exception on a broken statement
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
                    parser.line = _QUAD_TOKEN.sub(_escaped, line.strip())
                    parser.parseline()
                except Exception:
                    raise InputError("expected a triple or quad, ending in a full stop") from None
    return store.statements


def _escaped(token: re.Match[str]) -> str:
    """Escape spaces and quotes in IRIs, which real dumps have but the N-Quads parser refuses."""
    return re.sub(r'[ "]', lambda x: f"\\u{ord(x[0]):04X}", token[0]) if token["iri"] else token[0]


class _XmlParser(DefusedExpatParser):
    def defused_entity_decl(
        self, name: str, is_parameter: bool, value: str | None, *_: Any
    ) -> None:
        """Allow only short, plain entities, which ontologies use to abbreviate namespaces."""
        if is_parameter or not re.fullmatch(r"[^&<]{0,200}", value or "&"):
            raise DefusedXmlException


def xml_statements(path: Path, options: ReadOptions) -> list[Statement]:
    store, parser = _Recorder(), _XmlParser(namespaceHandling=1)

    class Handler(RDFXMLHandler):
        def startElementNS(self, *args: Any) -> None:
            store.line = parser.getLineNumber()
            super().startElementNS(*args)

    source = InputSource()
    source.setPublicId(BASE)
    source.setCharacterStream(io.StringIO(read_document(path).lstrip()))
    parser.setContentHandler(Handler(rdflib.Graph(store, DATASET_DEFAULT_GRAPH_ID)))
    with _as_written():
        try:
            parser.parse(source)
        except DefusedXmlException:
            raise InputError(
                f"{path}: XML entities are refused, unless they name a namespace"
            ) from None
        except Exception as error:  # rdflib raises almost any exception on a broken element
            line = getattr(error, "getLineNumber", lambda: store.line or 1)()
            cause = getattr(error, "getMessage", error.__str__)()
            raise InputError(f"{path}:{line}: not valid RDF/XML: {cause}") from None
    return store.statements


def json_ld_statements(path: Path, options: ReadOptions) -> list[Statement]:
    data, store = _offline(read_json(path), path), _Recorder()
    with _as_written():
        try:
            # Without a vocabulary, a key that the context lacks would be dropped.
            to_rdf(data, rdflib.Dataset(store), BASE, {"@vocab": BASE}, version=1.1)
        except Exception as error:
            raise InputError(f"{path}: not valid JSON-LD: {error}") from None
    return [Statement(*map(_with_spaces, each[:4]), None) for each in store.statements]  # type: ignore[call-arg]


def _with_spaces(term: Any) -> Any:
    if _SPACE not in (term or "") or isinstance(term, rdflib.BNode):
        return term
    text = term.replace(_SPACE, " ")
    is_literal = isinstance(term, rdflib.Literal)
    with _as_written():
        return (
            rdflib.Literal(text, term.language, term.datatype)
            if is_literal
            else rdflib.URIRef(text)
        )


def _offline(value: Any, path: Path, is_context: bool = False) -> Any:
    """Prepare JSON-LD for parsing offline. Remote contexts are refused, except for schema.org's."""
    if isinstance(value, list):
        return [_offline(item, path, is_context) for item in value]
    if isinstance(value, dict):
        if "@import" in value:
            raise InputError(f"{path}: a context is never fetched; replace @import by its content")
        # We always parse as 1.1.
        items = ((key, item) for key, item in value.items() if key != "@version")
        return {k.replace(" ", _SPACE): _offline(x, path, k == "@context") for k, x in items}
    if is_context and isinstance(value, str):
        if not _SCHEMA_ORG.fullmatch(value):
            raise InputError(f"{path}: the context {value} is not fetched; put it into the file")
        return {"@vocab": "https://schema.org/", "id": "@id", "type": "@type"}
    return value.replace(" ", _SPACE) if isinstance(value, str) else value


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
