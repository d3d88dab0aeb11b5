"""Human evaluation: which texts to rate, and what the ratings say."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from statistics import fmean
from string import ascii_uppercase
from typing import NamedTuple

import networkx as nx

from onmt_graph.evaluate.shape import diameter
from onmt_graph.graph import Graph

CRITERIA = ("fluency", "adequacy")
REFERENCES = "references"
_SIGNIFICANCE = 0.05


class Item(NamedTuple):
    """One row of a rating sheet, as the answer key records it."""

    system: str
    graph: int  # counting from 1
    size: int
    diameter: int
    text: str


class Rating(NamedTuple):
    rater: str
    item: Item
    value: int


def draw_items(
    systems: Mapping[str, Sequence[str]], graphs: Sequence[Graph], per_size: int, random: Random
) -> list[Item]:
    """Samples `per_size` graphs of each edge count, and shuffles all systems' texts for them."""
    by_size = defaultdict(list)
    for index, graph in enumerate(graphs):
        by_size[len(graph.edges)].append(index)
    items = []
    for size, indices in sorted(by_size.items()):
        for index in random.sample(indices, min(per_size, len(indices))):
            texts = {name: outputs[index] for name, outputs in systems.items()}
            texts[REFERENCES] = random.choice(graphs[index].references)
            shape = size, diameter(graphs[index])
            items += [Item(name, index + 1, *shape, text) for name, text in texts.items()]
    random.shuffle(items)
    return items


def item_means(ratings: Iterable[Rating]) -> dict[Item, float]:
    """Each text's mean rating, so that a text counts once however many people rated it."""
    values = defaultdict(list)
    for rating in ratings:
        values[rating.item].append(rating.value)
    return {item: fmean(given) for item, given in values.items()}


def means_by(
    means: Mapping[Item, float], group: Callable[[Item], int]
) -> dict[str, dict[int, float]]:
    values: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for item, mean in means.items():
        values[item.system][group(item)].append(mean)
    return {name: {key: fmean(by[key]) for key in sorted(by)} for name, by in values.items()}


def letter_groups(means: Mapping[Item, float]) -> dict[str, tuple[float, str]]:
    """Each system's mean and letters, the best first. Systems share a letter unless a two-sided
    Mann-Whitney test tells them apart."""
    from scipy.stats import mannwhitneyu

    values = defaultdict(list)
    for item, mean in means.items():
        values[item.system].append(mean)
    ranked = sorted(values, key=lambda name: (-fmean(values[name]), name))
    alike: nx.Graph[int] = nx.complete_graph(len(ranked))
    for first, second in list(alike.edges):
        if mannwhitneyu(values[ranked[first]], values[ranked[second]]).pvalue < _SIGNIFICANCE:
            alike.remove_edge(first, second)
    groups = list(zip(ascii_uppercase, sorted(map(sorted, nx.find_cliques(alike))), strict=False))
    return {
        name: (fmean(values[name]), "".join(letter for letter, ranks in groups if rank in ranks))
        for rank, name in enumerate(ranked)
    }


def agreement(ratings: Sequence[Rating]) -> float | None:
    """Krippendorff's alpha on an interval scale.

    None if no text has two raters, or if all the ratings of such texts are equal.
    """
    from nltk.metrics import AnnotationTask, interval_distance

    raters = defaultdict(list)
    for rating in ratings:
        raters[rating.item].append(rating)
    shared = [rating for given in raters.values() if len(given) > 1 for rating in given]
    if len({rating.value for rating in shared}) < 2:
        return None
    return float(AnnotationTask(shared, distance=interval_distance).alpha())
