"""The results of a SPARQL query, as CSV, TSV, JSON or XML. Their terms are named as in RDF."""

import logging
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from onmt_graph.errors import InputError, at, counted
from onmt_graph.graph import plain_text
from onmt_graph.readers.corpora.json_items import read_json
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.rdf.names import (
    is_address,
    is_blank,
    local_name,
    point,
    with_unit,
    without_midnight,
)
from onmt_graph.readers.tables.columns import key_of, names_triples
from onmt_graph.readers.tables.sheet import Row, find_layout, read_sheet, refuse_short, row_of
from onmt_graph.readers.tables.table import Table
from onmt_graph.readers.xml_files import read_xml

logger = logging.getLogger(__name__)

_IRI = re.compile(r"https?://\S+")
_TAGGED = re.compile(r"(.*)(?:@[a-z]{2,3}(?:-[\w-]+)?|\^\^<?([^<>]*)>?)", re.DOTALL)
_ESCAPES = {"t": "\t", "n": "\n", "r": "\r"}


def is_results(start: Start) -> object:
    if start.json_keys:
        return {"head", "vars"} <= start.json_keys or {"results", "bindings"} <= start.json_keys
    if start.xml_root == "sparql":
        return True
    if not (_IRI.search(start.text) and (layout := find_layout(start.text, {}))):
        return False
    header, below = layout.first.cells, start.text.split("\n")[layout.first.line :][:3]
    has_iris = any(len(re.findall(r"https?://", line)) > 1 for line in below)
    return _labels(header) or header[0].startswith("?") or (names_triples(header) and has_iris)


def _labels(header: Sequence[str]) -> dict[int, int]:
    """Map each variable's column to the column of its label, as `x` to `xLabel`."""
    columns = {key_of(name): number for number, name in enumerate(header)}
    return {
        n: columns[f"{key}label"] for key, n in columns.items() if key and f"{key}label" in columns
    }


def read_results(path: Path, options: ReadOptions) -> Table:
    """Read query results, naming each `x` by its `xLabel`. Rows about one subject are merged."""
    first, *body = _rows(path, options)
    header = [name.removeprefix("?") for name in first.cells]
    labels = _labels(header)
    kept = [n for n in range(len(header)) if n not in labels.values()]
    is_wide = options.is_wide or not (names_triples(header) or "predicate" in options.columns)
    has_ids = is_wide and "id" not in header and not options.columns
    rows = [Row(first.line, ["id"] * has_ids + [header[n] for n in kept])]
    terms = _Terms({cells[kept[0]] for _, cells in body if cells})
    for line, cells in body:
        cells = cells + [""] * (len(header) - len(cells))
        roles = header if is_wide else [local_name(cells[min(1, len(cells) - 1)])] * len(header)
        names = [
            terms.name(cells[n], cells[labels.get(n, n)], roles[n] if n != kept[0] else "")
            for n in kept
        ]
        if is_wide or all(name or not cells[n] for n, name in zip(kept, names, strict=True)):
            rows.append(row_of(line, [*[cells[kept[0]]] * has_ids, *names, *cells[len(header) :]]))
    if terms.unknown:
        logger.warning("%s: left out %s", path, counted(terms.unknown, "unknown value"))
    choices = options.columns or ({"subject": header[kept[0]]} if is_wide else {})
    return Table.of(rows, replace(options, columns=choices, is_wide=is_wide), str(path))


class _Terms:
    def __init__(self, subjects: set[str]) -> None:
        self._subjects, self._blanks, self._counts = subjects, dict[str, str](), Counter[str]()
        self.unknown = 0

    def name(self, term: str, label: str, predicate: str) -> str:
        """The name to use for a term in a text.

        An unlabelled blank node is named after the predicate that points to it. If no row describes
        it either, it is an unknown value, and its name is empty.
        """
        # Wikidata's label service gives an unknown value its own id for a label.
        if is_blank(term) and (not label or is_blank(label) or term.endswith(label)):
            return self._blank(term, predicate or "thing")
        if _IRI.fullmatch(text := label or term):
            return text if predicate and is_address(text, predicate) else local_name(text)
        return point(text) or without_midnight(text)

    def _blank(self, term: str, role: str) -> str:
        if term not in self._subjects:
            self.unknown += 1
        elif term not in self._blanks:
            self._counts[role] += 1
            self._blanks[term] = role if self._counts[role] == 1 else f"{role} {self._counts[role]}"
        return self._blanks.get(term, "")


def _rows(path: Path, options: ReadOptions) -> Sequence[Row]:
    """The header, and each result with its IRIs whole and its literals as text."""
    start = Start(path).text.lstrip()
    if start.startswith(("{", "<")):
        try:
            return _json_rows(path) if start.startswith("{") else _xml_rows(path)
        except (KeyError, TypeError, AttributeError, ValueError, SyntaxError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else error
            raise InputError(f"{path}: is no result of a SPARQL SELECT: {cause}") from None
    first, *rows = read_sheet(path, options.columns)[1] or [Row(1, [""])]
    body = []
    for row in rows:
        with options.at(f"{path}:{row.line}"):
            refuse_short(row.cells, first.cells)
            body.append(row)
    if first.cells[0].startswith("?"):
        body = [row_of(line, map(_tsv_term, cells)) for line, cells in body]
    return [first, *body]


def _tsv_term(cell: str) -> str:
    """Decode a TSV term. A literal may lack its quotes, since spreadsheets strip them on saving."""
    if cell.startswith("<") and cell.endswith(">"):
        return cell[1:-1]
    text, datatype = (
        (found[1], found[2] or "") if (found := _TAGGED.fullmatch(cell)) else (cell, "")
    )
    text = text[1:-1] if len(text) > 1 and text[0] == text[-1] == '"' else text
    return with_unit(re.sub(r"\\(.)", lambda x: _ESCAPES.get(x[1], x[1]), text), datatype)


def _term(kind: str | None, text: str, datatype: str | None) -> str:
    text = plain_text(text, "a value")
    return f"_:{text}" if kind == "bnode" else with_unit(text, datatype or "")


def _json_rows(path: Path) -> list[Row]:
    data = read_json(path)
    names, results = data["head"]["vars"], data["results"]["bindings"]
    terms = ([result.get(name, {"value": ""}) for name in names] for result in results)
    cells = ([_term(x.get("type"), x["value"], x.get("datatype")) for x in row] for row in terms)
    with at(str(path)):
        return [row_of(number, each) for number, each in enumerate([names, *cells])]


def _xml_rows(path: Path) -> list[Row]:
    root, _ = read_xml(path)
    names = [each.attrib["name"] for each in root.iterfind("{*}head/{*}variable")]
    rows = [row_of(0, names)]
    for number, result in enumerate(root.iterfind("{*}results/{*}result"), start=1):
        terms = {each.attrib["name"]: term for each in result for term in each}
        values = {
            name: _term(x.tag.rpartition("}")[2], x.text or "", x.get("datatype"))
            for name, x in terms.items()
        }
        rows.append(row_of(number, (values.get(name, "") for name in names)))
    return rows
