"""The results of a SPARQL query, as CSV, TSV, JSON or XML. Their terms are named as in RDF."""

import io
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.io.text import read_document, read_lines
from onmt_graph.readers.corpora.json_items import read_json
from onmt_graph.readers.formats import Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.rdf.names import is_address, local_name, with_unit
from onmt_graph.readers.tables.columns import names_triples
from onmt_graph.readers.tables.sheet import Row, read_sheet, row_of
from onmt_graph.readers.tables.table import Table

_IRI = re.compile(r"https?://\S+")
_TERM = re.compile(r'<(?P<iri>.*)>|"(?P<text>.*)"(?:@[\w-]+|\^\^<?(?P<type>[^>]*)>?)?', re.DOTALL)
_ESCAPES = {"t": "\t", "n": "\n", "r": "\r"}


def is_results(start: Start) -> object:
    first, second = (*start.lines, "")[:2]
    names = re.findall(r"\w+", first)
    has_labels = any(f"{name}Label" in names for name in names) and _IRI.search(start.text)
    is_csv = has_labels or (
        names_triples(names) and len(_IRI.findall(second.replace(",", " "))) > 1
    )
    is_json = {"head", "vars"} <= start.json_keys or {"results", "bindings"} <= start.json_keys
    is_xml = re.match(r"\s*(?:<\?xml[^>]*>\s*)?<sparql\b", start.text)
    return is_json or is_xml or re.match(r"\?\w+\t", first) or (is_csv and not start.json_keys)


def read_results(path: Path, options: ReadOptions) -> Table:
    """`xLabel` names `x`. A query gives a thing a row for each of its values, which are joined."""
    first, *body = _rows(path, options)
    header = [name.removeprefix("?") for name in first.cells]
    labels = {n: header.index(f"{x}Label") for n, x in enumerate(header) if f"{x}Label" in header}
    kept = [n for n in range(len(header)) if n not in labels.values()]
    is_wide = options.is_wide or not (names_triples(header) or "predicate" in options.columns)
    has_ids = is_wide and "id" not in header and not options.columns
    rows = [Row(first.line, ["id"] * has_ids + [header[n] for n in kept])]
    for line, cells in body:
        cells = cells + [""] * (len(header) - len(cells))
        roles = header if is_wide else [local_name(cells[min(1, len(cells) - 1)])] * len(header)
        names = (cells[labels.get(n, n)] or cells[n] for n in kept)
        named = (_name(x, roles[n] if n else "") for n, x in zip(kept, names, strict=True))
        rows.append(row_of(line, [*[cells[kept[0]]] * has_ids, *named, *cells[len(header) :]]))
    choices = options.columns or ({"subject": header[kept[0]]} if is_wide else {})
    return Table.of(rows, replace(options, columns=choices, is_wide=is_wide), str(path))


def _name(cell: str, predicate: str) -> str:
    if _IRI.fullmatch(cell):
        return cell if predicate and is_address(cell, predicate) else local_name(cell)
    return re.sub(r"^([0-9]{4}-[0-9]{2}-[0-9]{2})T00:00:00Z$", r"\1", cell)


def _rows(path: Path, options: ReadOptions) -> Sequence[Row]:
    """The header, and each result with its IRIs whole and its literals as text."""
    start = Start(path).text.lstrip()
    if start.startswith(("{", "<")):
        try:
            return _json_rows(path) if start.startswith("{") else _xml_rows(path)
        except (KeyError, TypeError, AttributeError, ValueError, SyntaxError) as error:
            raise InputError(f"{path}: is no result of a SPARQL SELECT: {error}") from None
    if not start.startswith("?"):
        return read_sheet(path, options.columns)[1] or [Row(1, [])]
    lines = ((n, x) for n, x in enumerate(read_lines(path), start=1) if x.strip())
    return [row_of(number, map(_tsv_term, line.split("\t"))) for number, line in lines]


def _tsv_term(cell: str) -> str:
    if not (term := _TERM.fullmatch(cell.strip())):
        return cell
    text = re.sub(r"\\(.)", lambda x: _ESCAPES.get(x[1], x[1]), term["text"] or "")
    return term["iri"] or with_unit(text, term["type"] or "")


def _json_rows(path: Path) -> list[Row]:
    data = read_json(path)
    names, results = data["head"]["vars"], data["results"]["bindings"]
    terms = ([result.get(name, {"value": ""}) for name in names] for result in results)
    cells = ([with_unit(x["value"], x.get("datatype", "")) for x in each] for each in terms)
    return [row_of(number, each) for number, each in enumerate([names, *cells])]


def _xml_rows(path: Path) -> list[Row]:
    from defusedxml.ElementTree import parse

    root = parse(io.StringIO(read_document(path))).getroot()
    names = [each.attrib["name"] for each in root.iterfind("{*}head/{*}variable")]
    rows = [row_of(0, names)]
    for number, result in enumerate(root.iterfind("{*}results/{*}result"), start=1):
        terms = {each.attrib["name"]: term for each in result for term in each}
        values = {name: with_unit(x.text or "", x.get("datatype", "")) for name, x in terms.items()}
        rows.append(row_of(number, (values.get(name, "") for name in names)))
    return rows
