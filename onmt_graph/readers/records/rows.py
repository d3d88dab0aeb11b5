"""Reads records as a table, and adds the facts of their nested items to each row's graph."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby, islice
from operator import itemgetter
from typing import Any

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, triples_of
from onmt_graph.io.spool import Spool, sorted_on_disk
from onmt_graph.readers import nesting
from onmt_graph.readers.corpora import triple_records
from onmt_graph.readers.nesting import Items, Record
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.records.layouts import fields_of
from onmt_graph.readers.records.values import LeftOut
from onmt_graph.readers.tables.columns import NAMES, SURE, key_of, names_triples, triple_columns
from onmt_graph.readers.tables.roles import SAMPLE
from onmt_graph.readers.tables.sheet import Row
from onmt_graph.readers.tables.table import Table

logger = logging.getLogger(__name__)


def table_of(
    placed: Iterable[tuple[str, Any]],
    options: ReadOptions,
    name: str,
    left_out: LeftOut,
    subject: str | None = None,
) -> Table:
    """Build a table from (place, record) pairs, whose records have been through `plain`.

    `subject` is the key that names each record, if the file declares one.
    """
    given = Spool(placed)
    if given and triple_records.key_of_triples(given[0][1]):
        return Table.of_ids(Spool(triple_records.graphs_of(given, options)))
    columns: dict[tuple[str, int], int] = {}
    items, is_nested = Items(), False

    def checked() -> Iterator[tuple[str, list[str], Record]]:
        nonlocal is_nested
        for place, each in given:
            with options.at(place):
                if not isinstance(each, dict):
                    raise InputError("a record must be a JSON object")
                if not any(cells := _cells(record := fields_of(each, left_out), columns)):
                    where = " outside its lists of objects" * bool(Items([record]).headers)
                    raise InputError(f"the row has no values{where}")
                if nesting.is_nested(each):
                    is_nested = True
                    items.learn(record)
                yield place, cells, record

    if not (body := Spool(checked())):
        raise InputError(f"{name}: holds no graphs")
    header, places = [key for key, _ in columns], Spool(place for place, _, _ in body)
    if not _may_be_triples(header, options) and not options.remembered.get("roles"):
        subject = options.columns.get("subject") or subject or _nested_name(header, body, name)
        chosen = {**options.columns, "subject": subject} if subject else options.columns
        options = replace(options, columns=chosen, is_wide=True)
    rows = (
        Row(number, cells + [""] * (len(header) - len(cells)))
        for number, (_, cells, _) in enumerate(body, start=1)
    )
    table = Table.of(chain([Row(1, header)], rows), options, name, lambda n: places[n - 1])
    if "predicate" in options.notes.roles or "predicate" in options.columns:
        left_out.add(*items.headers)  # when rows are triples, their other values are not facts
        items = Items()
    left_out.report(name)
    if not is_nested:
        return table
    pairs = zip(table.rows, table.lines, strict=True)
    members = Spool((graph, body[number - 1][2]) for (_, graph), number in pairs)
    groups = groupby(sorted_on_disk(members, itemgetter(0)), itemgetter(0))
    graphs = (
        _with_items(table.graphs[number], [record for _, record in group], items)
        for number, group in groups
    )
    return replace(table, graphs=Spool(graphs))


def _cells(record: Record, columns: dict[tuple[str, int], int]) -> list[str]:
    """A record's cells, extending `columns` as needed. Each value in a list gets its own column."""
    cells, seen = {}, Counter[str]()
    for key, value in nesting.cells(record):
        seen[key] += 1
        cells[columns.setdefault((key, seen[key]), len(columns))] = value
    return [cells.get(column, "") for column in range(max(cells, default=0) + 1)]


def _may_be_triples(header: list[str], options: ReadOptions) -> bool:
    """Whether the keys suggest triples. Just having three keys is not enough."""
    sure = triple_columns(dict(enumerate(map(key_of, header))), SURE)
    return (
        len(sure) > 1
        or names_triples(header)
        or not {"predicate", "object"}.isdisjoint(options.columns)
    )


def _nested_name(
    header: list[str], body: Sequence[tuple[str, list[str], Record]], name: str
) -> str | None:
    """Pick a nested name as the subject if all records start with one value, such as a status."""
    first, *others = {cells[0] for _, cells, _ in islice(body, SAMPLE)}
    if others or nesting.could_be_name(first) or not set(map(key_of, header)).isdisjoint(NAMES):
        return None
    if subject := next((key for key in header if key.lower().endswith(" name")), None):
        message = '%s: read each row as a thing named by "%s"; --columns chooses otherwise'
        logger.warning(message, name, subject)
    return subject


def _with_items(graph: Graph, records: list[Record], items: Items) -> Graph:
    """Add the facts of the nested items in `records`, which are the rows of this graph."""
    if items.headers and (facts := list(items.facts(graph.nodes[0].text, records))):
        whole = Graph.from_triples(dict.fromkeys([*triples_of(graph), *facts]))
        graph = replace(graph, nodes=whole.nodes, edges=whole.edges, written_as_triples=True)
    return replace(graph, record=records[0])
