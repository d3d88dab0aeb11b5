"""What an IRI or a typed literal is called in a text. This needs no rdflib."""

import re
from urllib.parse import unquote

from onmt_graph.strings import label_words, tidy

_TAKES_AN_ADDRESS = re.compile(
    r"\b(?:home ?page|web ?site|web|page|url|uri|link|doi|mbox|same as|see also|image|depiction|"
    r"logo|photo|thumbnail|licen[cs]e|derived from|primary topic of|identifier)$"
)
_ADDRESS = re.compile(
    r"\w+://(?:(?:dx\.)?doi\.org|orcid\.org)/.*"
    r"|\w+://[^/]+/(?!resource/|wiki/)[^#]*\.(?:html?|php|aspx?|pdf|jpe?g|png|gif|svg|xml|csv|zip)",
    re.IGNORECASE,
)
# Datatypes of these vocabularies say how a value is written, and not what it measures.
_WITHOUT_UNIT = re.compile(r"https?://(?:www\.w3\.org|schema\.org|w3id\.org/cdt)/|xsd:|$")
_BLANK = re.compile(r"(?:_:|nodeID://|\w+://[^/]+/\.well-known/genid/)\S+")
# Longitude comes first. Wikidata names the globe, if it is not the Earth.
_DEGREES = r"[+-]?[0-9]{1,3}(?:\.[0-9]+)?(?:[eE]-[0-9]+)?"
_POINT = re.compile(rf"(?:<\S+/(?:CRS84|Q[0-9]+)> )?(?i:point) ?\(({_DEGREES}) ({_DEGREES})\)")
_MIDNIGHT = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2})[T ]00:00:00(?:\.0+)?(?:Z|[+-][0-9:]{2,5})?")
_NUMBER = re.compile(r"[+-]?[0-9.]+(?:[eE][+-]?[0-9]+)?")


def local_name(iri: str) -> str:
    """The last part of a path or its fragment. A DBpedia or Wikipedia name may hold slashes."""
    found = re.fullmatch(r"\w+://[^/]*/(?:resource|wiki)/([^#]+)", iri) or re.fullmatch(
        r"(?:.*#|\w+://[^/]*/(?:[^?]*/)?)([^/#?]+)/?", iri
    )
    return tidy(unquote(found[1]).replace("_", " ")) if found else iri


def is_address(iri: str, predicate: str) -> bool:
    """Whether the IRI is itself the value, as a home page is, and stands for no thing."""
    return bool(_TAKES_AN_ADDRESS.search(label_words(predicate)) or _ADDRESS.fullmatch(iri))


def is_blank(term: str) -> bool:
    """Whether the term is a blank node, or an IRI standing for one (Wikidata's unknown values)."""
    return bool(_BLANK.fullmatch(term))


def coordinates(latitude: str, longitude: str) -> str:
    return " ".join(
        f"{amount.lstrip('+-')}°{sides[amount.startswith('-')]}"
        for amount, sides in ((latitude, "NS"), (longitude, "EW"))
    )


def point(text: str) -> str | None:
    """`Point(-1.47 52.75)` is `52.75°N 1.47°W`. A point on a projected map has no degrees."""
    return coordinates(found[2], found[1]) if (found := _POINT.fullmatch(text)) else None


def without_midnight(text: str) -> str:
    """Strip a time of midnight, which is how databases with only timestamps store a date."""
    return found[1] if (found := _MIDNIGHT.fullmatch(text)) else text


def with_unit(text: str, datatype: str) -> str:
    """`"85"^^dt:squareMetre` is `85 square metre`."""
    if _WITHOUT_UNIT.match(datatype) or not _NUMBER.fullmatch(text):
        return text
    unit = local_name(datatype)
    return f"{text} {label_words(unit) if unit[0].islower() and len(unit) > 4 else unit}"
