"""Statistics of a corpus: histograms of its sizes, and its commonest labels and features."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from onmt_graph.evaluate.shape import depth, diameter
from onmt_graph.graph import Graph
from onmt_graph.io import limits

_MOST_BARS, _BAR, _MOST_NAMES = 12, 40, 15


@dataclass
class Description:
    graphs: int = 0
    histograms: dict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    labels: Counter[str] = field(default_factory=Counter)
    features: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, graphs: Iterable[Graph]) -> "Description":
        self = cls()
        for graph in graphs:
            limits.NODES.check(len(graph.nodes), "the graph", graph.place)
            self.graphs += 1
            sizes = {"nodes": len(graph.nodes), "edges": len(graph.edges), "depth": depth(graph)}
            sizes |= {"diameter": diameter(graph), "texts": len(graph.references)}
            for name, size in sizes.items():
                self.histograms[name][size] += 1
            for text in graph.references:
                self.histograms["words in a text"][len(text.split())] += 1
            self.labels.update(edge.label for edge in graph.edges)
            self.features.update(name for node in graph.nodes for name in node.feats)
        return self

    def to_dict(self) -> dict[str, Any]:
        measures = {
            name.split()[0]: {"mean": _mean(counts), "counts": dict(sorted(counts.items()))}
            for name, counts in self.histograms.items()
        }
        names = {"labels": self.labels, "features": self.features}
        return {
            "graphs": self.graphs,
            **measures,
            **{k: dict(v.most_common()) for k, v in names.items()},
        }

    def lines(self) -> Iterator[str]:
        yield f"graphs: {self.graphs}"
        for name, counts in self.histograms.items():
            yield f"\n{name}: mean {_mean(counts):.2f}, from {min(counts)} to {max(counts)}"
            yield from _bars(_binned(counts))
        for name, names in (("labels", self.labels), ("features", self.features)):
            if names:
                cut = f", of which the {_MOST_NAMES} commonest" if len(names) > _MOST_NAMES else ""
                yield f"\n{name}: {len(names)}{cut}"
                yield from _bars({repr(key)[1:-1]: n for key, n in names.most_common(_MOST_NAMES)})


def _mean(counts: Counter[int]) -> float:
    return sum(size * count for size, count in counts.items()) / counts.total()


def _binned(counts: Counter[int]) -> dict[str, int]:
    step = (max(counts) - min(counts)) // _MOST_BARS + 1
    bins = (range(low, low + step) for low in range(min(counts), max(counts) + 1, step))
    return {
        f"{sizes[0]}-{sizes[-1]}" if step > 1 else str(sizes[0]): sum(counts[n] for n in sizes)
        for sizes in bins
    }


def _bars(counts: dict[str, int]) -> Iterator[str]:
    width, most = max(map(len, counts)), max(counts.values())
    for name, count in counts.items():
        yield f"  {name:>{width}} {count:>7} {'#' * -(-_BAR * count // most)}".rstrip()
