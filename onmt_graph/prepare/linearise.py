"""A graph as a sequence, for the host's sequence encoders."""

from collections.abc import Mapping, Sequence

from onmt_graph.prepare.vocabulary import OBJECT, PREDICATE, SUBJECT


def linearise(
    entities: Sequence[Sequence[int]],
    edges: Sequence[tuple[int, Sequence[int], int]],
    ids: Mapping[str, int],
) -> list[int]:
    """`<subject> a <predicate> r <object> b` for each edge in turn, then the unlinked entities."""
    sequence: list[int] = []
    for source, label, target in edges:
        sequence += [ids[SUBJECT], *entities[source], ids[PREDICATE], *label]
        sequence += [ids[OBJECT], *entities[target]]
    linked = {index for source, _, target in edges for index in (source, target)}
    for index, entity in enumerate(entities):
        if index not in linked:
            sequence += [ids[SUBJECT], *entity]
    return sequence
