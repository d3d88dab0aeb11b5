"""RDF statements as graphs: one for each named graph, and otherwise one for each subject."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from rdflib import RDF, BNode, Literal
from rdflib.term import Node as Term

from onmt_graph.errors import counted
from onmt_graph.graph import Graph, plain_text
from onmt_graph.readers.formats import Thing, graph_of_things
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.rdf import syntax as rdf_syntax
from onmt_graph.readers.rdf.names import is_address, local_name, with_unit
from onmt_graph.readers.rdf.syntax import BASE, Statement
from onmt_graph.readers.wikidata import from_rdf
from onmt_graph.strings import tidy

logger = logging.getLogger(__name__)

_SCHEMA = ("http://schema.org/", "https://schema.org/")
# In order of preference.
_LABELS = (
    "http://www.w3.org/2000/01/rdf-schema#label",
    "http://www.w3.org/2004/02/skos/core#prefLabel",
    *(f"{schema}name" for schema in _SCHEMA),
    "http://xmlns.com/foaf/0.1/name",
)
_TEXTS = (
    "http://www.w3.org/2000/01/rdf-schema#comment",
    "http://dbpedia.org/ontology/abstract",
    "http://purl.org/dc/terms/description",
    *(f"{schema}description" for schema in _SCHEMA),
)
_SYNTAXES = {
    "turtle": rdf_syntax.turtle_statements,
    "trig": rdf_syntax.turtle_statements,
    "rdfxml": rdf_syntax.xml_statements,
    "ntriples": rdf_syntax.quad_statements,
    "nquads": rdf_syntax.quad_statements,
    "jsonld": rdf_syntax.json_ld_statements,
}


def read_rdf(path: Path, options: ReadOptions, syntax: str) -> Iterator[Graph]:
    statements = _SYNTAXES[syntax](path, options)
    if from_rdf.is_export(statements):
        yield from from_rdf.read_export(statements, path, options)
        return
    statements = _in_one_language(path, statements, options.chosen("lang"))
    names = _Names(statements)
    for key, group in _groups(_without_lists(statements)).items():
        # The description of a nested thing, such as a product's review, is a fact and not a text.
        inner = {each.object for each in group if isinstance(each.object, BNode)} - {key}
        texts = dict.fromkeys(x for x in group if _is_any(x, _TEXTS) and x.subject not in inner)
        facts = [each for each in group if not _is_any(each, _LABELS) and each not in texts]
        if not facts and not texts:  # it only gives names
            continue
        with options.at(place := f"{path}:{group[0].line}" if group[0].line else str(path)):
            yield replace(
                graph_of_things(names.facts(facts), names.name([*facts, *texts][0].subject)),
                texts=tuple(dict.fromkeys(_text(each.object) for each in texts)),
                id=None if isinstance(key, BNode) else _text(key).removeprefix(BASE),
                place=place,
            )


def _is_any(statement: Statement, predicates: tuple[str, ...]) -> bool:
    return isinstance(statement.object, Literal) and str(statement.predicate) in predicates


def _in_one_language(path: Path, statements: list[Statement], asked: str | None) -> list[Statement]:
    """Keep one language. Names and values fall back to another language, but texts do not."""
    codes = [_language(each) for each in statements]
    chosen = (
        asked
        or ("en" if "en" in codes else next((x for x in codes if x and "mul" not in codes), "mul"))
    ).lower()
    chosen = chosen.partition("-")[0]
    present: dict[tuple[Term | None, ...], list[str]] = defaultdict(list)
    for each, code in zip(statements, codes, strict=True):
        present[each.graph, each.subject, each.predicate].append(code)

    def is_kept(each: Statement, code: str) -> bool:
        others = present[each.graph, each.subject, each.predicate]
        if code in (chosen, ""):
            return True
        fallback = next((x for x in ("mul", "en") if x in others), others[0])
        return code == fallback and not (_is_any(each, _TEXTS) or {chosen, ""} & {*others})

    kept = [is_kept(*pair) for pair in zip(statements, codes, strict=True)]
    pairs = list(zip(statements, kept, strict=True))
    if lost := sum(not (is_kept or _is_any(each, _LABELS)) for each, is_kept in pairs):
        message = "%s: kept %s and left out %s in other languages; --lang chooses another"
        logger.warning(message, path, chosen, counted(lost, "value"))
    return [each for each, is_kept in pairs if is_kept]


def _language(statement: Statement) -> str:
    value = statement.object
    return (value.language or "").lower().partition("-")[0] if isinstance(value, Literal) else ""


def _without_lists(statements: list[Statement]) -> Iterator[Statement]:
    """Each member of a list becomes a value of the predicate that points at the list."""
    first = {each.subject: each.object for each in statements if each.predicate == RDF.first}
    rest = {each.subject: each.object for each in statements if each.predicate == RDF.rest}
    for each in statements:
        if each.predicate in (RDF.first, RDF.rest):
            continue
        waiting, seen = [each.object], set()
        while waiting:
            value = waiting.pop()
            if value in first and value not in seen:
                seen.add(value)
                waiting += [rest.get(value, RDF.nil), first[value]]
            elif value != RDF.nil and value not in first:
                yield each._replace(object=value)


def _groups(statements: Iterable[Statement]) -> dict[Term, list[Statement]]:
    """Group the statements by named graph or by subject.

    A blank node's statements are added to the group of each subject that refers to it.
    """
    groups: dict[Term, list[Statement]] = defaultdict(list)
    for each in statements:
        groups[each.graph or each.subject].append(each)
    nested = {each.object for group in groups.values() for each in group if not each.graph}
    nested = {key for key in nested if isinstance(key, BNode) and key in groups}
    whole: dict[Term, list[Statement]] = {}
    reached: set[Term] = set()
    # Blank nodes come last, so that one starts a group only if it is in a cycle that nothing
    # reaches.
    for key in sorted(groups, key=lambda key: key in nested):
        if key in reached:
            continue
        group, seen = list(groups[key]), {key}
        for each in group:  # the list grows during the loop
            if each.object in nested and each.object not in seen:
                seen.add(each.object)
                group += groups[each.object]
        whole[key] = group
        reached |= seen
    return whole


class _Names:
    def __init__(self, statements: list[Statement]) -> None:
        labelled = [each for each in statements if _is_any(each, _LABELS)]
        labelled.sort(key=lambda each: _LABELS.index(str(each.predicate)))
        self._labels = {each.subject: each.object for each in reversed(labelled)}
        self._subjects = {each.subject for each in statements}

    def name(self, term: Term, predicate: str = "") -> str:
        if term in self._labels:
            return _text(self._labels[term])
        if isinstance(term, Literal):
            return with_unit(_text(term), str(term.datatype or ""))
        if isinstance(term, BNode):
            return "thing"
        is_value = predicate and term not in self._subjects and is_address(str(term), predicate)
        return _text(term) if is_value else local_name(_text(term))

    def facts(self, statements: list[Statement]) -> Iterator[tuple[Thing, str, Thing]]:
        """A blank node without a label is called after the predicate that leads to it."""
        blanks: dict[Term, str] = {}
        counts: dict[str, int] = defaultdict(int)

        def thing(term: Term, predicate: str) -> Thing:
            if not isinstance(term, BNode) or term in self._labels:
                return self.name(term, predicate), None if isinstance(term, Literal) else term
            if term not in blanks:
                counts[role := predicate or "thing"] += 1
                blanks[term] = role if counts[role] == 1 else f"{role} {counts[role]}"
            return blanks[term], term

        for each in statements:
            predicate = self.name(each.predicate)
            yield thing(each.subject, ""), predicate, thing(each.object, predicate)


def _text(term: Term) -> str:
    return tidy(plain_text(str(term), "a value"))
