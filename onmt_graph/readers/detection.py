"""Telling a file's format from how it starts, and from its name."""

import re
from pathlib import Path

from onmt_graph.graph import is_corpus_name
from onmt_graph.readers.agenda import find_first_row
from onmt_graph.readers.columns import names_roles, names_triples
from onmt_graph.readers.lines import split_triple
from onmt_graph.readers.sheet import find_layout
from onmt_graph.text_files import read_start

_BY_SUFFIX = {
    ".xml": "webnlg",
    ".ttl": "turtle",
    ".nt": "ntriples",
    ".nq": "nquads",
    ".jsonld": "jsonld",
    ".amr": "amr",
    ".penman": "amr",
}
# Files of these names are looked into first, since several formats go by each.
_ELSE_BY_SUFFIX = {".csv": "table", ".tsv": "table", ".conllu": "conllu", ".conll": "conllu"}

_BY_JSON_KEY = {
    "entries": "webnlg",
    "tripleset": "dart",
    "triples": "json",
    "nodes": "json",
    "entities": "agenda",
    "@context": "jsonld",
    "@graph": "jsonld",
    "@id": "jsonld",
}
# A string, followed by a colon if it is a key.
_JSON_STRING = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"?(\s*:)?')
_TERM = r"(?:<[^>\s]*>|_:\S+)"


def detect_format(path: Path) -> str | None:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    start = read_start(path)
    found = _json_format(start)
    if is_corpus_name(path):
        return found if found in ("dart", "json") else "jsonl"
    if re.match(r"\s*(<\?xml|<benchmark)", start):
        return "webnlg"
    return found or _line_format(start, suffix) or _ELSE_BY_SUFFIX.get(suffix)


def _json_format(start: str) -> str | None:
    if not re.match(r'\s*(\[\s*)?\{\s*"', start):
        return None
    keys = {key for key, colon in _JSON_STRING.findall(start) if colon}
    if "@context" in keys and re.match(r'[\s[{]*"@', start):
        return "jsonld"
    found = next((format for key, format in _BY_JSON_KEY.items() if key in keys), None)
    is_one_a_line = re.match(r"\s*\{.*\S", start)
    return "jsonl" if found == "json" and is_one_a_line else found


def _line_format(start: str, suffix: str) -> str | None:
    lines = [line for line in start.split("\n") if line.strip()]
    content = [line for line in lines if not line.lstrip().startswith("#")]
    if not content:
        return None
    rows = [row for line in lines if len(row := line.split("\t")) == 10 and row[0].isdecimal()]
    if rows and suffix not in (".csv", ".tsv") and re.match(r"[0-9][0-9.-]*\t", content[0]):
        # Deep-track files have nothing in the lemma's column, and label in capitals.
        return "sr-deep" if all(row[2] == "_" and row[7].isupper() for row in rows) else "conllu"
    if re.match(r"\s*\(\s*[\w.-]+\s*/\s*\S", content[0]) and re.search(r"\s:\w|# ::", start):
        return "amr"
    if re.match(r"\s*(@prefix|@base|PREFIX|BASE)\s+(\S*:\s*)?<", content[0]):
        return "turtle"
    if re.match(rf"\s*{_TERM}\s+<\w+:", content[0]):
        statements = (re.match(rf"\s*{_TERM}\s+<.*\.\s*$", line) for line in content[:-1])
        return "nquads" if all(statements) else "turtle"

    layout = find_layout(start, {})
    header = layout.first.cells if layout else []
    if names_triples(header) or names_roles(header) > 1:
        is_bare = layout and layout.delimiter == "|" and len(header) == 3 and names_triples(header)
        return "lines" if is_bare else "table"
    if find_first_row(start):
        return "agenda-tsv"
    is_triple = [all(split_triple(line) or [""]) for line in content]
    if any(is_triple[:3]) and 5 * sum(is_triple) >= len(content):
        return "lines"
    return None
