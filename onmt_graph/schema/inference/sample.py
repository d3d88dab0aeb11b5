"""The cells that inference looks at: a bounded number per column, from all over a file."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from onmt_graph.graph import Graph, triples_of
from onmt_graph.languages.english.grammar import lemmas
from onmt_graph.languages.english.headers import column_key, words_of
from onmt_graph.schema.nesting import nested_cells

# The sample is a few runs of consecutive graphs, because a long file is read from disk in blocks.
_RUNS, _RUN = 4, 256
_MOST_CELLS = 2048  # per column


class Sample:
    """Sampled cells and column names. Every attribute is keyed by `column_key`."""

    def __init__(self, graphs: Sequence[Graph]) -> None:
        self.names: dict[str, str] = {}
        self.cells: dict[str, list[str]] = {}
        self.stated: set[str] = set()  # the columns that give facts, unlike ids and dropped ones
        self.unfolded: dict[str, str] = {}  # a row's predicates that are not in its header
        self.texts: set[str] = set()  # the columns that the reader treated as reference texts
        for graph in _spread(graphs):
            for name, cell in cells_of(graph):
                self.texts.update([column_key(name)] * (cell in graph.texts))
                self.names.setdefault(key := column_key(name), name)
                if len(self.cells.setdefault(key, [])) < _MOST_CELLS:
                    self.cells[key].append(cell)
            for source, label, _ in graph.edges:
                self.stated.add(column_key(label))
                if graph.row and source == 0 and label not in graph.row.header:
                    self.unfolded[column_key(label)] = label

    @cached_property
    def prefix(self) -> str:
        """The first word of all headers, if they share one, as `shop_name` and `shop_price` do."""
        starts = {
            words_of(name).rpartition(" ")[0].partition(" ")[0] for name in self.names.values()
        }
        start = starts.pop() if len(starts) == 1 and len(self.names) > 3 else ""
        return f"{start} " if "NOUN" in lemmas(start) and "ADJ" not in lemmas(start) else ""


def cells_of(graph: Graph) -> Iterable[tuple[str, str]]:
    """The graph's cells, as (column or predicate, cell) pairs."""
    facts = [fact[1:] for fact in triples_of(graph)]
    if not graph.row:
        return facts
    cells = list(zip(graph.row.header, graph.row.cells, strict=True))
    if graph.record:
        cells = list(nested_cells(graph.record))
        facts = [fact for fact, edge in zip(facts, graph.edges, strict=True) if edge.source == 0]
    known = {column_key(name) for name, _ in cells}
    return cells + [fact for fact in facts if column_key(fact[0]) not in known]


def _spread(graphs: Sequence[Graph]) -> Iterator[Graph]:
    step = max(_RUN, len(graphs) // _RUNS)
    for start in range(0, len(graphs), step)[:_RUNS]:
        yield from (graphs[n] for n in range(start, min(start + _RUN, len(graphs))))
