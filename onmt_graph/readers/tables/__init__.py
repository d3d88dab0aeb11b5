"""Tables, DataFrames and lines of triples."""

from functools import partial

from onmt_graph.readers.formats import FileFormat, Start
from onmt_graph.readers.tables.columns import names_roles, names_triples
from onmt_graph.readers.tables.lines import read_triple_lines, split_triple
from onmt_graph.readers.tables.sheet import find_layout
from onmt_graph.readers.tables.table import read_table


def _is_table(start: Start) -> bool:
    """`subject | predicate | object` alone is the heading of triple lines."""
    if not (layout := find_layout(start.text, {})):
        return False
    if names_triples(header := layout.first.cells):
        return not (layout.delimiter == "|" and len(header) == 3)
    return names_roles(header) > 1


def _is_lines(start: Start) -> bool:
    is_triple = [all(split_triple(line) or [""]) for line in start.lines]
    return any(is_triple[:3]) and 5 * sum(is_triple) >= len(is_triple)


FORMATS = (
    FileFormat("table", read_table, _is_table, shared_suffixes=(".csv", ".tsv")),
    FileFormat("wide", partial(read_table, is_wide=True)),
    FileFormat("lines", read_triple_lines, _is_lines),
)
