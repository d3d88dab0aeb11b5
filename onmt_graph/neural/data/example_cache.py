"""Prepares each training graph once, as far as a fixed amount of memory allows."""

from dataclasses import replace

import numpy as np

from onmt_graph.graph import Graph
from onmt_graph.neural.data.corpus import Line
from onmt_graph.neural.prepare.preparer import Example, Preparer

_MOST_BYTES = 2**27  # about twice what WebNLG needs
_BYTES_PER_OBJECT = 150


class ExampleCache:
    """Keeps the first graphs and never evicts. An epoch reads all in turn, so LRU would not hit."""

    def __init__(self, preparer: Preparer, most_bytes: int = _MOST_BYTES) -> None:
        self.preparer = preparer
        self._room = most_bytes
        self._examples: dict[tuple[str, str | None, int], Example] = {}

    def __getitem__(self, line: Line) -> Example:
        if (kept := self._examples.get(line.key)) is not None:
            return kept
        return self.add(line, line.parse())

    def add(self, line: Line, record: Graph) -> Example:
        """Prepare and cache an example. Its Graph is dropped: it is large and unused here."""
        example = self.preparer(record, is_training=True)
        example = replace(example, record=Graph(id=record.id, place=record.place))
        if self._room > 0:
            self._room -= _bytes(example)
            self._examples[line.key] = example
        return example


def _bytes(example: Example) -> int:
    parts = [*vars(example.source).values(), *map(np.asarray, example.targets)]
    parts += [example.owners, example.is_first, example.links, *(example.distances or ())]
    objects = len(parts) + len(vars(example)) + len(example.own_tokens)
    return sum(part.nbytes for part in parts) + objects * _BYTES_PER_OBJECT
