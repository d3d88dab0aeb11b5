"""Applies a schema to a graph, giving typed facts grouped by the thing that they are about."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeAlias

from babel import Locale

from onmt_graph.errors import at
from onmt_graph.fact import Fact, Period, Thing, Wording
from onmt_graph.graph import Graph, Triple
from onmt_graph.languages.english.headers import column_key
from onmt_graph.schema.cells import as_name, type_of, unit_in, values_in
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.schema.model import Field, Schema
from onmt_graph.schema.slots import Scope
from onmt_graph.schema.templates import Filled
from onmt_graph.schema.wordings import wording_of
from onmt_graph.strings import single_spaced
from onmt_graph.values.moments import Moment
from onmt_graph.values.parsing import parse_date, parse_year
from onmt_graph.values.value import Value

_Pairs: TypeAlias = list[tuple[str, str]]  # a subject's predicates and objects


class TypedGraph:
    """A graph as a list of things. The schema's sentences and `scope` are about the first one."""

    def __init__(self, graph: Graph, schemas: Schemas) -> None:
        self._schemas, self._row = schemas, graph.row
        self.things: list[Thing] = []
        self.unsaid: list[Fact] = []  # facts with `say: false`, which only a slot can say
        schema = schemas.of_row(graph.row) if graph.row else schemas.declared
        self.scope = Scope(graph, schema, schemas.field)
        with at(graph.place):
            for name, path, pairs in _subjects(graph):
                self._add_thing(name, path, pairs)
        if periods := _periods(graph.meta.get("qualifiers")):
            for thing in self.things:  # a fact with two periods becomes two facts
                held = (
                    (x, period) for x in thing.facts for period in periods.get(x.triple, [None])
                )
                thing.facts = [replace(x, period=period) if period else x for x, period in held]

    def _add_thing(self, name: str, path: str, pairs: _Pairs) -> None:
        row, is_first = self._row, not self.things
        schema = self.scope.schema if row else self._schemas.of_thing(pairs)
        if (
            row and is_first and row.is_wanted
        ):  # the schema may choose another subject, so the reader's must be a fact too
            pairs.insert(0, (row.header[row.subject], name))
        order = schema.order
        pairs = sorted(
            pairs if row else sorted(pairs), key=lambda x: order.get(column_key(x[0]), len(order))
        )
        thing = Thing(as_name(single_spaced(name)).spelled(schema.locale))
        thing.facts = list(self._facts(schema, name, path, pairs))
        if is_first or not row:
            thing.kind, thing.traits = schema.kind * is_first, schema.implies
        if is_first:
            self.scope.schema = schema
            self._add_formulas(thing)
            self._settle_subject(thing)
        self._hide(thing, schema)
        self.things.append(thing)

    def _facts(self, schema: Schema, name: str, path: str, pairs: _Pairs) -> Iterator[Fact]:
        is_table = bool(self._row)
        for label, cell in pairs:
            key = column_key(path + label)
            field = schema.fields.get(key) or self._schemas.field(path + label, cell, is_table)
            unit = unit_in(pairs, field.unit_column) if field.unit_column else ""
            for text, *typed in _typed(field, label, cell, unit, is_table, schema.locale):
                yield Fact(Triple(name, label, text), key, *typed)  # type: ignore[arg-type]

    def _add_formulas(self, thing: Thing) -> None:
        """A formula may use the earlier ones, and it replaces any column of the same name."""
        scope = self.scope
        for fact in thing.facts:
            scope.facts.setdefault(fact.key, []).append(fact)
        for field in scope.schema.formulas:
            cells = scope.cells_for(field.formula, field.digits) if field.formula else []
            new = list(self._facts(scope.schema, thing.name, "", [(field.name, x) for x in cells]))
            scope.facts[field.key] = new
            thing.facts = [fact for fact in thing.facts if fact.key != field.key] + new

    def _settle_subject(self, thing: Thing) -> None:
        """Names the thing by the schema's subject, and drops the facts that the name repeats.

        A first name or a surname is kept, since the composer needs it to shorten the name.
        """
        scope = self.scope
        scope.subject = Filled(thing.name, frozenset())
        if not (self._row or scope.schema.subject):
            return
        scope.find_subject()
        name, keys = scope.subject
        roles = ("name", "surname") if len(keys) > 1 else ()
        thing.facts = [x for x in thing.facts if x.key not in keys or x.wording.role in roles]
        if name != thing.name:
            thing.name = name
            for fact in thing.facts:
                fact.triple = fact.triple._replace(subject=name)

    def _hide(self, thing: Thing, schema: Schema) -> None:
        """Removes facts with `say: false`, and unit columns whose unit a quantity already has."""
        if not schema.hidden:
            return
        quantities = (schema.fields.get(x.key) for x in thing.facts if x.value.kind == "quantity")
        units = {column_key(field.unit_column) for field in quantities if field}
        unsaid = {key for key in schema.hidden if schema.fields[key].say is False}
        self.unsaid += [
            x for x in thing.facts if x.key in unsaid and not schema.fields[x.key].formula
        ]
        thing.facts = [fact for fact in thing.facts if fact.key not in unsaid | units]


def _subjects(graph: Graph) -> Iterator[tuple[str, str, _Pairs]]:
    """Yields each subject's name, its path in a nested record, and its facts.

    A subject comes after the fact that names it. Outside tables, the order of the subjects does not
    depend on the order of the edges.
    """
    own: dict[int, list[tuple[str, int]]] = {0: []} if graph.row else {}
    for source, label, target in graph.edges:
        own.setdefault(source, []).append((label, target))
    texts, roots = [node.text for node in graph.nodes], [0]
    if not graph.row:
        targets = {edge.target for edge in graph.edges}
        own |= {n: [] for n in range(len(texts)) if n not in own and n not in targets}
        roots = sorted(own, key=lambda n: (n in targets, -len(own[n]), texts[n]))
    waiting = [(node, "") for node in reversed(roots)]
    while waiting:
        node, path = waiting.pop()
        if (facts := own.pop(node, None)) is not None:
            yield texts[node], path, [(label, texts[target]) for label, target in facts]
            named = [(t, f"{path}{label}." * bool(graph.record)) for label, t in facts if t in own]
            waiting += reversed(named if graph.row else sorted(named, key=lambda x: texts[x[0]]))


@lru_cache(maxsize=2**13)
def _typed(
    field: Field, label: str, cell: str, unit: str, is_table: bool, locale: Locale
) -> list[tuple[str, Value, str, Wording]]:
    """For each value in a cell: the text for a model, the value, its spelling and its wording."""
    found = []
    for value in values_in(cell, field, unit):
        words, text = value.spelled(locale, short=True), value.text if field.delimiter else cell
        if field.place and "categories" in field.declared:
            text = field.categories.get(value.text, text)
        wording = wording_of(field, label, type_of(value), is_table, locale.language == "en")
        found.append((text, value, words, wording))
    return found


def _periods(qualifiers: Any) -> Mapping[tuple[str, ...], list[Period | None]]:
    """The periods in which each triple held, from `meta.qualifiers` (see docs/corpus.md)."""
    periods: dict[tuple[str, ...], list[Period | None]] = {}
    for entry in qualifiers if isinstance(qualifiers, list) else ():
        if isinstance(entry, dict) and isinstance(entry.get("fact"), list):
            since, until, as_of = (_moment(entry.get(key)) for key in ("since", "until", "as_of"))
            period = Period(since, until, as_of, has_ended="until" in entry)
            periods.setdefault(tuple(map(str, entry["fact"])), []).append(
                period if any(period) else None
            )
    return periods


def _moment(text: object) -> Moment | None:
    """Parses an ISO 8601 date, in which the year 0 is 1 BC."""
    found = parse_date(str(text)) or parse_year(str(text))
    if not isinstance(found, Moment):
        return None
    return replace(found, year=found.year - 1) if found.year <= 0 else found
