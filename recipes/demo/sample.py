"""Generate the demo's corpus from model-written templates about invented people and towns."""

import argparse
from pathlib import Path
from random import Random

from onmt_graph.graph import Graph
from onmt_graph.io.files import write_lines

SIZES = {"train": 3000, "dev": 100, "test": 200}

PEOPLE = ["Ada Quill", "Bruno Tarn", "Célia Moss", "Dev Harrow", "Edda Lune", "Finn Okoro"]
PEOPLE += ["Greta Vale", "Hugo Brandt", "Ines Farrow", "Jonas Pike", "Kira Sand", "Leo Marsh"]
TOWNS = ["Ashby", "Brightwater", "Corwick", "Dunmere", "Elmstead", "Foxhollow", "Glenrock"]
RIVERS = ["Arle", "Brenn", "Culver", "Dray", "Esk"]
JOBS = ["baker", "chemist", "judge", "painter", "pilot", "weaver"]

Triple = tuple[str, str, str]


def biography(random: Random) -> tuple[list[Triple], str]:
    """The same two people, or two towns, can swap roles: only the edges tell which is which."""
    person, teacher = random.sample(PEOPLE, 2)
    birthplace, home = random.sample(TOWNS, 2)
    job, river = random.choice(JOBS), random.choice(RIVERS)
    facts = [
        ("occupation", job, f"is a {job}"),
        ("birthPlace", birthplace, f"was born in {birthplace}"),
        ("teacher", teacher, f"studied under {teacher}"),
        ("residence", home, f"lives in {home}"),
    ]
    chosen = [facts[index] for index in sorted(random.sample(range(4), random.randint(1, 3)))]
    triples = [(person, predicate, value) for predicate, value, _ in chosen]
    *first, last = (phrase for _, _, phrase in chosen)
    text = f"{person} {', '.join(first)} and {last}." if first else f"{person} {last}."

    towns = [value for _, value, _ in chosen if value in TOWNS]
    if towns and random.random() < 0.5:
        town = random.choice(towns)
        triples.append((town, "river", river))
        text += f" The {river} flows through {town}."
    random.shuffle(triples)
    return triples, text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder

    random = Random(1)
    graphs: dict[str, Graph] = {}  # by text, so that no graph lands in two parts
    while len(graphs) < sum(SIZES.values()):
        triples, text = biography(random)
        graphs[text] = Graph.from_triples(triples, texts=[text])
    lines = [graph.to_json() for graph in graphs.values()]
    random.shuffle(lines)
    for part, size in SIZES.items():
        write_lines(folder / f"{part}.jsonl", lines[:size])
        del lines[:size]


if __name__ == "__main__":
    main()
