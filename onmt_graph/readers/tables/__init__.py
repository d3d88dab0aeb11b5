"""Tables in CSV, workbooks, Markdown and query results, and lines of triples."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from onmt_graph.graph import Graph
from onmt_graph.readers.formats import FileFormat, Start
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables import attributes, lines, markdown, sparql, workbook
from onmt_graph.readers.tables.columns import names_roles, names_triples
from onmt_graph.readers.tables.sheet import find_layout
from onmt_graph.readers.tables.table import Table

_SUFFIXES = (".csv", ".tsv")


@dataclass
class TableFormat:
    """A Format that can also return its rows, so that `generate` can write the table back out."""

    name: str
    read_table: Callable[[Path, ReadOptions], Table]
    recognises: Callable[[Start], object] = lambda start: False
    suffixes: tuple[str, ...] = ()
    shared_suffixes: tuple[str, ...] = ()

    def read(self, path: Path, options: ReadOptions) -> Iterator[Graph]:
        return iter(self.read_table(path, options).graphs)


def _is_table(start: Start) -> bool:
    """Whether the file is a delimited table.

    A header of just `subject | predicate | object` belongs to the `lines` format instead.
    """
    if not (layout := find_layout(start.text, {})):
        return False
    if names_triples(header := layout.first.cells):
        return not (layout.delimiter == "|" and len(header) == 3)
    is_spaced = layout.delimiter == "|" and " | " in start.text  # as people type triples
    may_be_triples = is_spaced and (len(header) < 4 or header[0].isdecimal())
    is_called_so = start.suffix in _SUFFIXES and len(header) > 1 and not may_be_triples
    return names_roles(header) > 1 or (is_called_so and "|" not in "".join(header))


WORKBOOK = TableFormat("xlsx", workbook.read_workbook, workbook.is_workbook, workbook.SUFFIXES)
RESULTS = TableFormat("sparql", sparql.read_results, sparql.is_results, (".srj", ".srx"))
FORMATS = (
    TableFormat("markdown", markdown.read_markdown, markdown.has_table),
    TableFormat("attributes", attributes.read_lists, attributes.has_lists),
    TableFormat("table", Table.read, _is_table, shared_suffixes=_SUFFIXES),
    TableFormat("wide", Table.read),
    FileFormat("lines", lines.read_triple_lines, lines.has_triples),
)
