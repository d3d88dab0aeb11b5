"""Abstract Meaning Representations in PENMAN notation, through penman."""

import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import penman
from penman.models.amr import model

from onmt_graph.errors import InputError
from onmt_graph.graph import Edge, Graph, Node
from onmt_graph.readers.corpora.json_items import read_nested
from onmt_graph.readers.options import ReadOptions
from onmt_graph.strings import composed

# A comment, a string, a bracket or a symbol.
_TOKEN = re.compile(r'#.*|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[()]|[^\s()"]+')
_SENSE = re.compile(r"(.+)-([0-9]{2,3})")
GRAPH_START = re.compile(r"[ \t]*\(\s*[\w.-]+\s*/\s*\S")
_NUMBERED_SENTENCE = re.compile(r"^[0-9]+\. +((?:.+\n){0,9}?.*?) *\(([^\s()]+)\) *$", re.MULTILINE)

logger = logging.getLogger(__name__)
logging.getLogger("penman").setLevel(logging.ERROR)  # we report those problems as errors


def read_amr(path: Path, options: ReadOptions) -> Iterator[Graph]:
    """Split the file into graphs here, since penman silently stops at any text between two."""
    document = _without_prose(composed(read_nested(path, _TOKEN)), path)
    comments: list[str] = []
    line, depth, start, first_line, counted_to = 1, 0, 0, 0, 0
    for token in _TOKEN.finditer(document):
        line, counted_to = line + document.count("\n", counted_to, token.start()), token.start()
        if depth:
            depth += (token[0] == "(") - (token[0] == ")")
            if not depth:
                with options.at():
                    graph = _graph(document[start : token.end()], comments, path, first_line)
                    yield replace(graph, place=f"{path}:{first_line}")
                comments = []
            # The next graph's metadata, so this one was never closed.
            elif token[0].startswith("# ::"):
                break
        elif token[0] == "(":
            depth, start, first_line = 1, token.start(), line
        elif token[0].startswith("#"):
            comments.append(token[0])
        else:
            raise InputError(f'{path}:{line}: "{token[0]}" stands outside the brackets of a graph')
    if depth:
        raise InputError(f"{path}:{first_line}: the graph's bracket is never closed")


def _without_prose(document: str, path: Path) -> str:
    """Turn `7. A sentence . (id)` into a comment and blank any heading, keeping line numbers."""

    def comment(found: re.Match[str]) -> str:
        return f"# ::id {found[2]} ::snt {' '.join(found[1].split())}" + "\n" * found[0].count("\n")

    document = _NUMBERED_SENTENCE.sub(comment, document)
    first = re.search(rf"^(?:[ \t]*#|{GRAPH_START.pattern})", document, re.MULTILINE)
    if not (first and (heading := document[: first.start()]).strip()):
        return document
    logger.warning("%s: passed over the heading above the first graph", path)
    return "\n" * heading.count("\n") + document[first.start() :]


def _graph(source: str, comments: list[str], path: Path, line: int) -> Graph:
    try:
        amr = penman.decode(source, model=model)
    except penman.DecodeError as error:
        line += max(error.lineno or 1, 1) - 1
        raise InputError(f"{path}:{line}: not valid PENMAN: {error.message}") from None

    nodes: list[Node] = []
    index: dict[str, int] = {}
    for variable, _, concept in dict.fromkeys(amr.instances()):
        if concept is None or variable in index:
            cause = "has no concept" if concept is None else "is defined twice"
            raise InputError(f"{path}:{line}: the variable {variable or '()'} {cause}")
        index[variable] = len(nodes)
        sense = _SENSE.fullmatch(str(concept))
        nodes.append(Node(sense[1], {"sense": sense[2]}) if sense else _constant(str(concept)))
    edges = []
    for variable, role, target in amr.triples:
        if target is None or variable not in index:
            raise InputError(f"{path}:{line}: the role {role} does not join a variable and a value")
        if role != ":instance":
            if target not in index:
                nodes.append(_constant(str(target)))
            edges.append(Edge(index[variable], role[1:], index.get(str(target), len(nodes) - 1)))

    fields = dict(pair for comment in comments for pair in _fields(comment))
    text = fields.get("snt") or fields.get("tok")
    return Graph(
        nodes=tuple(nodes), edges=tuple(edges), texts=(text,) if text else (), id=fields.get("id")
    )


def _constant(written: str) -> Node:
    is_quoted = len(written) > 1 and written[0] == written[-1] == '"'
    return Node(re.sub(r'\\(["\\])', r"\1", written[1:-1]) if is_quoted else written)


def _fields(comment: str) -> list[tuple[str, str]]:
    """Parse `# ::id 7 ::date 2013` into pairs. `snt` and `tok` take the whole rest of the line."""
    pairs = re.findall(r"::(?:(snt|tok)\s+(.*)|(\S+)\s*(.*?)(?=\s::|$))", comment)
    return [(a or c, (b or d).strip()) for a, b, c, d in pairs]
