"""Derive the corpora that README.md lists from train.jsonl, dev.jsonl and test.jsonl."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from onmt_graph.graph import Graph, Node, read_corpus
from onmt_graph.io.files import write_lines

# Of the ten categories, these two share the fewest labels with the others.
HELD_OUT = ("SportsTeam", "WrittenWork")
JOINED_TRIPLES, JOINED_GRAPHS = 15, 200

_CONSONANTS = "bcdfghjklmnprstvwz"
# Each with its weight, its consonants and its vowels.
_ALPHABETS = (
    (12, _CONSONANTS, "aeiouy"),
    (4, _CONSONANTS + "çčłñřšžðþ", "aeiouáäåéèêíïóöøőúü"),
    (1, "бвгджзклмнпрстфхцчш", "аеиоуыюя"),
    (1, "βγδζθκλμνξπρτφχ", "αεηιουω"),
    (1, "بتجدرزسشفقكلمن", "اوي"),
    (1, "山川田中東西南北京海林森", "村島原野城江"),
)


def category(graph: Graph) -> object:
    return graph.meta.get("category")


def with_invented_names(graph: Graph, random: Random) -> Graph:
    """Every entity gets a name of one to three words, numbers and dates too."""
    names: dict[str, None] = {}
    while len(names) < len(graph.nodes):
        [(_, consonants, vowels)] = random.choices(_ALPHABETS, [each[0] for each in _ALPHABETS])
        words = (
            "".join(random.choice(each) for each in (consonants, vowels) * random.randint(2, 4))
            for _ in range(random.randint(1, 3))
        )
        names[" ".join(word.capitalize() for word in words)] = None
    return replace(graph, nodes=tuple(map(Node, names)), texts=())


def joined(graphs: Sequence[Graph], random: Random) -> Iterator[Graph]:
    """Graphs of one category, which often share entities, joined without a triple twice."""
    for number in range(JOINED_GRAPHS):
        wanted = category(random.choice(graphs))
        triples: list[tuple[str, str, str]] = []
        texts: list[str] = []
        for graph in random.sample(graphs, len(graphs)):
            own = [(graph.nodes[s].text, label, graph.nodes[t].text) for s, label, t in graph.edges]
            fits = len({*triples, *own}) == len(triples) + len(own) <= JOINED_TRIPLES
            if category(graph) == wanted and fits:
                triples += own
                texts += graph.references[:1]
        if len(triples) == JOINED_TRIPLES:
            yield Graph.from_triples(triples, texts=[" ".join(texts)], id=str(number + 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder

    train, dev, test = (list(read_corpus(folder / f"{n}.jsonl")) for n in ("train", "dev", "test"))
    known, random = set(map(category, train)), Random(1)
    corpora: dict[str, Iterable[Graph]] = {
        "seen": (graph for graph in test if category(graph) in known),
        "unseen": (graph for graph in test if category(graph) not in known),
        "held-in-train": (graph for graph in train if category(graph) not in HELD_OUT),
        "held-in": (graph for graph in dev if category(graph) not in HELD_OUT),
        "held-out": [graph for graph in train + dev if category(graph) in HELD_OUT][::3],
        "invented": [with_invented_names(graph, random) for graph in dev],
        "joined": joined(dev, random),
    }
    for name, graphs in corpora.items():
        write_lines(folder / f"{name}.jsonl", (graph.to_json() for graph in graphs))


if __name__ == "__main__":
    main()
