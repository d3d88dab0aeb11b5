"""The order in which a text says a graph's facts, and where its paragraphs and sentences end."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby

import regex

from onmt_graph.graph import Edge, Graph
from onmt_graph.prepare.parts import edge_groups
from onmt_graph.strings import label_words

_MOST_IN_PARAGRAPH = 12  # facts; a list of one predicate's values stays whole
# What a thing is comes first, then its beginning, and its end last but for its catalogue numbers.
_STAGES = (
    r"instance of|subclass of|is an?|type|kind|class|category|description|occupation|profession|"
    r"sex|gender|sex or gender",
    r"(?:given|family|first|last|full|birth) name|surname|nickname",
    r".*\b(?:birth|birthplace|born|inception|found(?:ed|er|ing)|established|opened|built|"
    r"creat(?:ed|or)|author|direct(?:ed|or)|nationality|citizenship)\b.*",
    r"country|location|located.*|city|region",
    r".*\b(?:father|mother|parent|sibling|spouse|married|child|children|relative)\b.*",
    r".*\b(?:educated|education|alma mater|degree|student of)\b.*",
    None,  # any other
    r".*\b(?:awards?|nominated|prize)\b.*",
    r".*\b(?:death|died|burial|buried|dissolved|demolished|closed)\b.*",
    r".*\b(?:id|identifier|isbn|issn|code|url|website|described by)\b.*",
)


def in_reading_order(graph: Graph) -> list[Edge]:
    """A thing is described after it is named. The order in which edges are listed plays no part."""
    edges = list(chain(*edge_groups(graph, len(graph.edges)))) if graph.edges else []
    first_of = {edge.source: number for number, edge in reversed(list(enumerate(edges)))}
    return sorted(edges, key=lambda edge: (first_of[edge.source], _stage(edge.label)))


def paragraphs(graph: Graph) -> list[list[Edge]]:
    """A small graph makes one. In a large one, subjects with few facts share a paragraph."""
    found: list[list[Edge]] = [[]]
    for edges in _runs(in_reading_order(graph), 1):
        if len(found[-1]) + len(edges) <= _MOST_IN_PARAGRAPH:
            found[-1] += edges
        else:
            found += evenly(edges, _MOST_IN_PARAGRAPH)
    return [each for each in found if each] or [[]]


def evenly(edges: Sequence[Edge], most: int) -> Iterator[list[Edge]]:
    """In order, as groups of like size, each with all the values of its predicates."""
    lists, left = _runs(edges, 2), len(edges)
    while lists:
        size, group = -(-left // -(-left // most)), lists.pop(0)
        while lists and len(group) < size and len(group) + len(lists[0]) <= most:
            group += lists.pop(0)
        left -= len(group)
        yield group


def by_subject(edges: Sequence[Edge], most: int) -> Iterator[list[Edge]]:
    """Groups that could each be a sentence or two."""
    for own in _runs(edges, 1):
        yield from evenly(own, most)


def _runs(edges: Sequence[Edge], shared: int) -> list[list[Edge]]:
    """Of edges that share their subject, or with 2 their label too."""
    return [list(run) for _, run in groupby(edges, lambda edge: edge[:shared])]


def _stage(label: str) -> int:
    fitting = (n for n, x in enumerate(_STAGES) if x and regex.fullmatch(x, label_words(label)))
    return next(fitting, _STAGES.index(None))
