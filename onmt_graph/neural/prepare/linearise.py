"""A graph as a sequence, for the host's sequence encoders."""

from collections.abc import Sequence

from onmt_graph.neural.prepare.tokenizers.vocabulary import OBJECT, PREDICATE, SUBJECT


def linearise(
    entities: Sequence[Sequence[str]], edges: Sequence[tuple[int, Sequence[str], int]]
) -> tuple[list[str], list[int]]:
    """`<subject> a <predicate> r <object> b` for each edge in turn, then the unlinked entities.

    Also gives each token's entity, or -1 for a marker or a label.
    """
    runs: list[tuple[Sequence[str], int]] = []
    for source, label, target in edges:
        runs += [([SUBJECT], -1), (entities[source], source)]
        runs += [([PREDICATE, *label, OBJECT], -1), (entities[target], target)]
    linked = {index for source, _, target in edges for index in (source, target)}
    for index, entity in enumerate(entities):
        if index not in linked:
            runs += [([SUBJECT], -1), (entity, index)]
    return [token for run, _ in runs for token in run], [i for run, i in runs for _ in run]


def run_starts(tokens: Sequence[str]) -> list[bool]:
    """Which of `linearise`'s tokens are a marker, or the first after one."""
    is_marker = [token in (SUBJECT, PREDICATE, OBJECT) for token in tokens]
    return [here or before for here, before in zip(is_marker, [True, *is_marker], strict=False)]


def run_links(edges: int) -> list[tuple[int, int]]:
    """Return the links from subject to label and from label to object, as indices of runs.

    Each edge has six runs of tokens: three markers, and the text after each.
    """
    return [(6 * edge + run, 6 * edge + run + 2) for edge in range(edges) for run in (1, 3)]
