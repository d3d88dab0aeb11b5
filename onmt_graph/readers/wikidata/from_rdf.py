"""Wikibase's RDF, in full or with only its direct ("truthy") statements."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from rdflib import RDFS, XSD, BNode, Literal, Namespace
from rdflib.term import Node as Term

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, plain_text
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.rdf.names import is_blank, point
from onmt_graph.readers.rdf.syntax import Statement
from onmt_graph.readers.wikidata import items
from onmt_graph.readers.wikidata.items import Claim, Entity, Export, Quantity, Value
from onmt_graph.readers.wikidata.times import QUALIFIERS, Time, periods
from onmt_graph.strings import tidy

_WIKIBASE = Namespace("http://wikiba.se/ontology#")
_PROPERTY = re.compile(r".*/prop/(?:([a-z/-]+)/)?(P[0-9]+)")  # its role and its id
_ENTITY = re.compile(r".*/entity/([PQL][0-9]+(?:-[FS][0-9]+)?)")
_KINDS: dict[Term, str] = {
    _WIKIBASE.ExternalId: items.IDENTIFIER,
    **dict.fromkeys(
        (_WIKIBASE.CommonsMedia, _WIKIBASE.GeoShape, _WIKIBASE.TabularData), items.MEDIA
    ),
}
_RANKS: dict[Term | None, str] = {_WIKIBASE[f"{rank.title()}Rank"]: rank for rank in items.RANKS}
_FULL_QUALIFIER = "qualifier/value"
_COUNTED = {
    "http://www.w3.org/ns/prov#wasDerivedFrom": "reference",
    "http://schema.org/isPartOf": "site link",
    "http://schema.org/description": "description",
    "http://www.w3.org/2004/02/skos/core#altLabel": "other name",
}


def is_export(statements: Sequence[Statement]) -> bool:
    """Whether this is a Wikibase export, not just a file that borrows Wikidata's properties."""
    about = [each for each in statements if _id(each.subject)]
    if not any(_role(each.predicate)[0] in ("direct", "claim") for each in about):
        return False
    is_declared = any(str(each.object).startswith(_WIKIBASE) for each in statements)
    return is_declared or all(each.graph is None and _id(each.subject) for each in statements)


def read_export(
    statements: Sequence[Statement], path: Path, options: ReadOptions
) -> Iterator[Graph]:
    export, reader = Export(), _Reader(statements)
    for subject, own in reader.about.items():
        if not (id := _id(subject)):
            continue
        names = (
            x.object for x in own if x.predicate == RDFS.label and isinstance(x.object, Literal)
        )
        export.labels[id] = {(name.language or "mul").lower(): _text(name) for name in names}
        with options.at(place := f"{path}:{own[0].line}" if own[0].line else str(path)):
            if (claims := reader.claims(own)) and not id.startswith("P"):
                export.items[id], export.places[id] = claims, place
    for each in statements:
        role, id = _role(each.predicate)
        is_left_out = role == "qualifier" and id not in QUALIFIERS
        kind = "qualifier" if is_left_out else _COUNTED.get(str(each.predicate))
        if kind and (_id(each.subject) in export.items or not _id(each.subject)):
            export.others[kind] += 1
    return items.graphs_of(export, path, options)


class _Reader:
    def __init__(self, statements: Sequence[Statement]) -> None:
        self.about: dict[Term, list[Statement]] = defaultdict(list)
        for each in statements:
            self.about[each.subject].append(each)
        types = (each for each in statements if each.predicate == _WIKIBASE.propertyType)
        self._kinds = {_id(x.subject): _KINDS[x.object] for x in types if x.object in _KINDS}

    def claims(self, own: Sequence[Statement]) -> list[Claim]:
        """A direct statement counts only if its property has no full one, which says more."""
        roles = [(*_role(each.predicate), each.object) for each in own]
        full = {id for role, id, node in roles if role == "claim" and node in self.about}
        try:
            return [
                self._full(id, node) if role == "claim" else self._claim(id, node, {})
                for role, id, node in roles
                if role == ("claim" if id in full else "direct")
            ]
        except ValueError as error:
            raise InputError(str(error)) from None

    def _full(self, id: str, statement: Term) -> Claim:
        own = self.about.get(statement, ())
        parts = {_role(x.predicate)[0] or str(x.predicate): x.object for x in own}
        claim = self._claim(id, parts.get("statement"), self._fields(parts.get("statement/value")))
        rank = _RANKS.get(parts.get(str(_WIKIBASE.rank)), "normal")
        times = {qualifier: self._times(own, qualifier) for qualifier in QUALIFIERS}
        return claim._replace(rank=rank, periods=periods(times))

    def _times(self, own: Sequence[Statement], id: str) -> list[Time | None]:
        """A qualifier's full value, if the export has it, adds the precision and the calendar."""
        full = (self._fields(x.object) for x in own if _role(x.predicate) == (_FULL_QUALIFIER, id))
        details = {fields.get("timeValue"): fields for fields in full}
        terms = (x.object for x in own if _role(x.predicate) == ("qualifier", id))
        return [None if _is_unknown(x) else _time(x, details.get(str(x), {})) for x in terms]

    def _fields(self, value: Term | None) -> dict[str, str]:
        details = () if value is None else self.about.get(value, ())
        return {str(x.predicate).removeprefix(_WIKIBASE): str(x.object) for x in details}

    def _claim(self, id: str, term: Term | None, fields: dict[str, str]) -> Claim:
        kind = items.MEDIA if "Special:FilePath" in str(term) else self._kinds.get(id, "")
        value = None if term is None or _is_unknown(term) else _value(term, fields)
        return Claim(id, value, kind=kind)


def _is_unknown(term: Term) -> bool:
    return isinstance(term, BNode) or is_blank(str(term))


def _value(term: Term, fields: dict[str, str]) -> Value:
    if not isinstance(term, Literal):
        return Entity(_id(term)) if _id(term) else _text(term)
    if term.datatype == XSD.dateTime:
        return _time(term, fields)
    if term.datatype == XSD.decimal:
        return Quantity(_text(term), items.unit_of(fields.get("quantityUnit", "1")))
    return point(str(term)) or _text(term)


def _time(term: Term, fields: dict[str, str]) -> Time:
    calendar = fields.get("timeCalendarModel", "")
    return Time.from_rdf(str(term), fields.get("timePrecision"), calendar)


def _role(predicate: Term) -> tuple[str, str]:
    found = _PROPERTY.fullmatch(str(predicate))
    return (found[1] or "claim", found[2]) if found else ("", "")


def _id(term: Term) -> str:
    return found[1] if (found := _ENTITY.fullmatch(str(term))) else ""


def _text(term: Term) -> str:
    return tidy(plain_text(str(term), "a value"))
