"""The graph that some rows of a table make together."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from onmt_graph.graph import Graph, Node
from onmt_graph.readers import nesting
from onmt_graph.readers.qualifiers import Triple
from onmt_graph.readers.tables.conventions.cells import content_of, text_of, texts_of
from onmt_graph.readers.tables.conventions.generated import unguarded, with_verdict
from onmt_graph.readers.tables.conventions.variants import product_cells
from onmt_graph.readers.tables.roles import Columns


def graph_of(rows: Sequence[list[str]], header: Sequence[str], columns: Columns) -> Graph:
    """Build the graph of a group of rows."""
    if columns.generated.texts:
        rows = [list(map(unguarded, row)) for row in rows]
    dropped = {header[n] for n in columns.dropped}
    triples = dict.fromkeys(_triples(_cells(rows, header, columns), dropped))
    others: dict[str, dict[str, None]] = {}
    for row, n in product(rows, columns.others if columns.predicate is not None else ()):
        if row[n]:
            others.setdefault(header[n], {})[row[n]] = None
    graph = Graph.from_triples(
        triples,
        texts=_texts(rows, columns.texts) or _texts(rows, columns.generated.texts),
        id=None if columns.id is None else rows[0][columns.id] or None,
        meta={key: list(all) if len(all) > 1 else next(iter(all)) for key, all in others.items()},
    )
    if verdicts := columns.generated.verdicts:
        cells = {header[n].removeprefix("generated_"): rows[0][n].lower() for n in verdicts}
        graph = with_verdict(graph, cells.get("ok") != "no", cells.get("plain", ""))
    if triples:
        return graph
    return replace(graph, nodes=(Node(_name(rows[0][columns.subject])),), written_as_triples=False)


def _cells(rows: Sequence[list[str]], header: Sequence[str], columns: Columns) -> Iterable[Triple]:
    """Yield (subject, predicate, cell) for each cell that may hold facts."""
    s, p, o = columns.subject, columns.predicate, columns.object
    if p is not None and o is not None:
        return ((_name(row[s]), _name(row[p]), row[o]) for row in rows)
    subject = _name(rows[0][s])
    if columns.options:
        return product_cells(subject, rows, header, columns.options, columns.others)
    return ((subject, header[n], row[n]) for row in rows for n in columns.others)


def _triples(cells: Iterable[Triple], dropped: set[str]) -> Iterator[Triple]:
    """Expand the cells into triples.

    A cell in a `dropped` column is not expanded, so that --drop can later remove it by its header.
    """
    nested: dict[str, list[nesting.Record]] = {}
    for subject, predicate, cell in cells:
        content = cell if predicate in dropped else content_of(cell)
        if not isinstance(content, str):
            nested.setdefault(subject, []).append(record := {predicate: content})
            yield from ((subject, key, value) for key, value in nesting.cells(record) if value)
        elif content:
            yield subject, predicate, content
    for subject, records in nested.items():
        yield from nesting.Items(records).facts(subject, records)


def _name(cell: str) -> str:
    return text_of(cell) or cell


def _texts(rows: Sequence[list[str]], columns: Sequence[int]) -> list[str]:
    texts = (text for row in rows for n in columns for text in texts_of(row[n]))
    return list(dict.fromkeys(filter(None, texts)))
