"""RDF in its several syntaxes, and Wikidata's JSON."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from onmt_graph.graph import Graph, is_corpus_name
from onmt_graph.readers.formats import FileFormat, Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.wikidata import from_json

_SUBJECT = r"\s*(?:<\w+:[^<>\t]*>|<[^>\s]*>|_:\S+)\s+<"


def _read(path: Path, options: ReadOptions, syntax: str) -> Iterator[Graph]:
    from onmt_graph.readers.rdf.graphs import read_rdf  # rdflib is slow to import

    return read_rdf(path, options, syntax)


def _is_json_ld(start: Start) -> bool:
    keys = set() if is_corpus_name(start.path) else start.json_keys
    if "@context" in keys and re.match(r'[\s[{]*"@', start.text):
        return True
    of_others = {"entries", "tripleset", "triples", "nodes", "entities"}
    return bool(keys & {"@context", "@graph", "@id"}) and not keys & of_others


def _is_quads(start: Start) -> object:
    statements = (re.match(rf"{_SUBJECT}.*\.\s*$", line) for line in start.lines[:-1])
    return re.match(rf"{_SUBJECT}\w+:", start.lines[0]) and all(statements)


def _is_turtle(start: Start) -> object:
    return re.match(rf"{_SUBJECT}\w+:|\s*(@prefix|@base|PREFIX|BASE)\s+(\S*:\s*)?<", start.lines[0])


def _is_xml(start: Start) -> object:
    return start.xml_root == "RDF"


FORMATS = (
    FileFormat("wikidata", from_json.read_export, from_json.is_export),
    FileFormat("rdfxml", partial(_read, syntax="rdfxml"), _is_xml, (), (".rdf", ".owl")),
    FileFormat("trig", partial(_read, syntax="trig"), suffixes=(".trig",)),
    FileFormat("jsonld", partial(_read, syntax="jsonld"), _is_json_ld, (".jsonld",)),
    FileFormat("nquads", partial(_read, syntax="nquads"), _is_quads, (".nq",)),
    FileFormat("ntriples", partial(_read, syntax="ntriples"), suffixes=(".nt",)),
    FileFormat("turtle", partial(_read, syntax="turtle"), _is_turtle, (".ttl",)),
)
