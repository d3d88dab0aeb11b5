"""A graph corpus on disk, with its optional target file, read as a stream."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import repeat
from typing import Any, NamedTuple

from onmt_graph.errors import InputError, counted, listed
from onmt_graph.graph import Graph, parse_line
from onmt_graph.io.text import read_lines
from onmt_graph.neural.prepare.preparer import Preparer

logger = logging.getLogger(__name__)


class Line(NamedTuple):
    """A corpus line that is not parsed yet, so that skipping it is cheap."""

    path: str
    number: int
    source: str
    target_path: str | None
    target: str | None

    @property
    def key(self) -> tuple[str, str | None, int]:
        return self.path, self.target_path, self.number

    def parse(self) -> Graph:
        graph = parse_line(self.source, f"{self.path}:{self.number}")
        return graph if self.target is None else replace(graph, texts=(self.target,))


def paired_lines(path: str, target_path: str | None) -> Iterator[Line]:
    sources = read_lines(path)
    targets = read_lines(target_path) if target_path else repeat(None)
    for number, (source, target) in enumerate(zip(sources, targets, strict=False), start=1):
        yield Line(path, number, source, target_path, target)


def check_lengths(path: str, target_path: str | None) -> None:
    if target_path:
        graphs, targets = (sum(1 for _ in read_lines(each)) for each in (path, target_path))
        if graphs != targets:
            raise InputError(
                f"{target_path}: has {counted(targets, 'line')}, but {path} has {graphs}; "
                "line n must be the text of graph n"
            )


@dataclass(frozen=True)
class Corpus:
    """The graphs of a file that can be learned from: those with nodes and a text."""

    path: str
    target_path: str | None
    weight: int
    size: int
    skipped: frozenset[int]

    @classmethod
    def open(cls, entry: Mapping[str, Any], skip_empty_level: str) -> "Corpus":
        """Read the whole file once, so that a bad line fails now and not later in a worker."""
        path, target_path = entry["path_src"], entry.get("path_tgt")
        if target_path == path:  # the host's way of saying that there is no target file
            target_path = None
        check_lengths(path, target_path)

        size = 0
        skipped: dict[str, list[int]] = {"no nodes": [], "no texts": []}
        for line in paired_lines(path, target_path):
            graph = line.parse()
            if graph.nodes and graph.references:
                size += 1
                continue
            lack = "no texts" if graph.nodes else "no nodes"
            if skip_empty_level == "error":
                raise InputError(f"{path}:{line.number}: the graph has {lack}")
            skipped[lack].append(line.number)

        if not size:
            lack = "texts" if skipped["no texts"] else "graphs"
            raise InputError(f"{path}: has no {lack} to learn from")
        for lack, numbers in skipped.items():
            if numbers:
                graphs = counted(len(numbers), "graph")
                logger.warning(
                    "%s: skipped %s with %s: line %s", path, graphs, lack, listed(numbers)
                )
        return cls(path, target_path, entry["weight"], size, frozenset().union(*skipped.values()))

    def __iter__(self) -> Iterator[Line]:
        lines = paired_lines(self.path, self.target_path)
        return (line for line in lines if line.number not in self.skipped)


def training_corpora(data: Mapping[str, Any], skip_empty_level: str) -> list[Corpus]:
    return [Corpus.open(entry, skip_empty_level) for name, entry in data.items() if name != "valid"]


def parsed(lines: Iterable[Line], preparer: Preparer) -> Iterator[tuple[Line, Graph]]:
    """Yield each line of one file with its graph, then warn of labels unknown to the model."""
    unseen: Counter[str] = Counter()
    for line in lines:
        unseen.update(preparer.unseen_labels(graph := line.parse()))
        yield line, graph
    if unseen:
        logger.warning(
            "%s: read as the unknown relation: %s with a label that the vocabulary lacks (%s)",
            *(line.path, counted(unseen.total(), "edge"), listed(sorted(unseen))),
        )
