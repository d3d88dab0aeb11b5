"""The data model that the JSON and RDF exports share, and its conversion to graphs."""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from onmt_graph.errors import counted, listed
from onmt_graph.graph import Graph
from onmt_graph.readers.formats import graph_of_things
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.qualifiers import Period, with_periods
from onmt_graph.readers.selection import names_in
from onmt_graph.readers.wikidata.times import Time
from onmt_graph.strings import label_words

logger = logging.getLogger(__name__)

RANKS = ("deprecated", "normal", "preferred")
IDENTIFIER, MEDIA = "identifier", "media file"
_PAGE, _COMMONS_PAGES = "Wikimedia page", ("P373", "P935", "P1472")
_NAMESPACES = ("Category:", "Template:", "Portal:", "Wikipedia:")
# Wikidata's exports lack the labels of units.
_UNITS = {
    **{"Q174789": "mm", "Q174728": "cm", "Q11573": "m", "Q828224": "km"},
    **{"Q218593": "in", "Q3710": "ft", "Q253276": "miles", "Q180154": "km/h"},
    **{"Q25343": "m²", "Q35852": "ha", "Q712226": "km²", "Q11582": "litres", "Q25517": "m³"},
    **{"Q41803": "g", "Q11570": "kg", "Q191118": "tonnes", "Q100995": "lb"},
    **{"Q11574": "s", "Q7727": "min", "Q25235": "h", "Q573": "days", "Q577": "years"},
    **{"Q4917": "USD", "Q4916": "EUR", "Q25224": "GBP", "Q11229": "%", "Q25267": "°C"},
}


class Entity(NamedTuple):
    id: str


class Quantity(NamedTuple):
    amount: str
    unit: str  # an entity's id, or empty


Value = Entity | Quantity | Time | str


class Claim(NamedTuple):
    property: str
    value: Value | None  # None if it is unknown, or there is none
    rank: str = "normal"
    kind: str = ""  # IDENTIFIER, MEDIA, or empty
    periods: Sequence[Period] = ()


@dataclass
class Export:
    items: dict[str, list[Claim]] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)
    labels: dict[str, dict[str, str]] = field(default_factory=dict)  # by entity, then by language
    # Counts of what is ignored, such as references.
    others: Counter[str] = field(default_factory=Counter)


def graphs_of(export: Export, path: Path, options: ReadOptions) -> Iterator[Graph]:
    namer = _Namer(export.labels, (options.chosen("lang") or "en").lower())
    left_out, asked = Counter[str](), names_in(options.chosen("keep"))
    for item, claims in export.items.items():
        facts, periods = [], []
        for claim, best in zip(claims, _best_ranks(claims), strict=True):
            label = namer.label(claim.property)
            kind = claim.kind or _PAGE * _is_page(claim, namer)
            if kind and not (options.chosen("identifiers") or label_words(label) in asked):
                left_out[kind] += 1
            elif claim.rank != best:
                left_out["lower-ranked statement"] += 1
            elif claim.value is None:
                left_out["unknown or absent value"] += 1
            else:
                thing = claim.value.id if isinstance(claim.value, Entity) else None
                fact = namer.name(item), namer.name(claim.property), namer.text(claim.value)
                facts.append(((fact[0], item), fact[1], (fact[2], thing)))
                periods += [(fact, period) for period in claim.periods or [{}]]
        graph = with_periods(graph_of_things(facts, namer.name(item)), periods)
        yield replace(graph, id=item, place=export.places[item])
    if counts := [counted(count, kind) for kind, count in (left_out + export.others).items()]:
        advice = "; --identifiers keeps those, media files and pages" * (IDENTIFIER in left_out)
        logger.warning("%s: left out %s%s", path, ", ".join(counts), advice)
    if ids := list(namer.unnamed):
        message = "%s: has no label for %s, so the id is used; an export in Turtle has most labels"
        logger.warning(message, path, listed(ids, most=5))


def _is_page(claim: Claim, namer: "_Namer") -> bool:
    """Whether the claim points to a Wikimedia housekeeping page, such as a category or template."""
    name = namer.label(claim.value.id) if isinstance(claim.value, Entity) else ""
    return claim.property in _COMMONS_PAGES or name.startswith(_NAMESPACES)


def _best_ranks(claims: Sequence[Claim]) -> Iterator[str]:
    """For each claim, the best rank among the claims with the same property."""
    preferred = {claim.property for claim in claims if claim.rank == "preferred"}
    return ("preferred" if claim.property in preferred else "normal" for claim in claims)


class _Namer:
    def __init__(self, labels: Mapping[str, Mapping[str, str]], language: str) -> None:
        self._labels, self._language = labels, language
        self.unnamed: dict[str, None] = {}

    def label(self, id: str) -> str:
        """The best label, or the id. The code `mul` marks a name that many languages share."""
        own = self._labels.get(id, {})
        codes = (self._language, self._language.partition("-")[0], "mul", "en", *own)
        return next((own[code] for code in codes if own.get(code)), id)

    def name(self, id: str) -> str:
        if not self._labels.get(id):
            self.unnamed[id] = None
        return self.label(id)

    def text(self, value: Value) -> str:
        if isinstance(value, Entity):
            return self.name(value.id)
        if isinstance(value, Quantity):
            unit = value.unit and (_UNITS.get(value.unit) or self.name(value.unit))
            return f"{value.amount.removeprefix('+')} {unit}".strip()
        is_english = self._language.partition("-")[0] == "en"
        return value.text(is_english) if isinstance(value, Time) else value


def unit_of(iri: str) -> str:
    """Q199 is the number one, the unit of a plain count."""
    return "" if (id := iri.rpartition("/")[2]) in ("1", "Q199") else id
