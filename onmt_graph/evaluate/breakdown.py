"""Scores of parts of a corpus: by the size, the diameter or the category of its graphs."""

from collections import defaultdict
from collections.abc import Sequence

from onmt_graph.evaluate.metrics import Protocol, Score
from onmt_graph.evaluate.shape import diameter
from onmt_graph.graph import Graph

_MOST_RANGES = 8

Groups = dict[str, list[int]]  # group name -> indices of its graphs, in display order


def ranges(values: Sequence[int], tail: float = 0.02) -> Groups:
    """Groups values into at most eight equal ranges. The last also takes the top `tail` share."""
    low, high = min(values), sorted(values)[int((1 - tail) * len(values))]
    step = (high - low) // _MOST_RANGES + 1
    members = defaultdict(list)
    for index, value in enumerate(values):
        members[min((value - low) // step, (high - low) // step)].append(index)
    groups = {}
    for number, part in sorted(members.items()):
        first, last = low + number * step, low + (number + 1) * step - 1
        is_open = max(values[index] for index in part) > last
        groups[f"{first}+" if is_open else f"{first}–{last}" if step > 1 else str(first)] = part
    return groups


def groupings(graphs: Sequence[Graph]) -> dict[str, Groups]:
    found = {
        "triples": ranges([len(graph.edges) for graph in graphs]),
        "diameter": ranges(list(map(diameter, graphs)), tail=0.15),  # as in Ribeiro et al. 2020
        "nodes": ranges([len(graph.nodes) for graph in graphs]),
    }
    if any("category" in graph.meta for graph in graphs):
        members = defaultdict(list)
        for index, graph in enumerate(graphs):
            members[str(graph.meta.get("category", "(none)"))].append(index)
        found["category"] = dict(sorted(members.items()))
    return found


def bleu_of(
    part: Sequence[int], texts: Sequence[str], graphs: Sequence[Graph], protocol: Protocol
) -> Score:
    return protocol.bleu([texts[n] for n in part], [graphs[n].references for n in part])
