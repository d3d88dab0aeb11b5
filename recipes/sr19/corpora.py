"""Gather one language's corpora: train.jsonl, dev.jsonl, and one file for each set to score."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.pipeline.workspace import write_once
from onmt_graph.readers import read_graphs
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.references import read_paired

HELD_OUT = 10  # without a training file, one dev sentence in this many is not trained on
MOST_FOR_VALIDATION = 1000


def gather(data: Path, lang: str) -> dict[str, list[str]]:
    """The lines of each file to write."""
    files: dict[str, Path] = {}
    for path in sorted(data.rglob(f"{lang}_*-ud-*.conllu*")):
        name = path.name.removesuffix(".gz")
        # The shallow track's files have the same names.
        if name.endswith(".conllu") and files.setdefault(name, path) != path:
            raise InputError(f"{path}: has the same name as {files[name]}; keep only one")
    options = ReadOptions(lang=lang, text="tokens", deep=True, words=True)
    parts: dict[str, dict[str, list[str]]] = {"train": {}, "dev": {}, "test": {}}
    notes = []
    for stem in sorted({name.removesuffix(".conllu").removesuffix("_DEEP") for name in files}):
        corpus, _, part = stem.partition("-ud-")
        official, treebank = files.get(f"{stem}_DEEP.conllu"), files.get(f"{stem}.conllu")
        if not treebank:
            raise InputError(
                f"{official}: its sentences are in {stem}.conllu, which is not in {data}"
            )
        if official and part in parts:
            graphs = read_paired(official, treebank, options=options)
        elif part == "train":
            graphs = read_graphs(treebank, options=options)
            notes.append(f"The training graphs of {corpus} are derived from its treebank.")
        else:
            continue
        parts[part][corpus] = [graph.to_json() for graph in graphs]

    if not parts["dev"]:
        raise InputError(f"{data}: holds no {lang}_*-ud-dev_DEEP.conllu")
    for corpus in sorted(parts["dev"].keys() - parts["train"].keys()):
        lines = parts["dev"][corpus]
        parts["train"][corpus] = [line for n, line in enumerate(lines) if n % HELD_OUT]
        parts["dev"][corpus] = lines[::HELD_OUT]
        notes.append(
            f"{corpus} has no training file: trained on its dev file less a held-out tenth, "
            "which is dev here."
        )

    dev = _joined(parts["dev"].values())
    return {
        "train.jsonl": _joined(parts["train"].values()),
        "dev.jsonl": dev[:: -(-len(dev) // MOST_FOR_VALIDATION)],
        "notes.txt": notes,
        **{
            f"{name}.{part}.jsonl": parts[part][name]
            for part in ("dev", "test")
            for name in parts[part]
        },
    }


def _joined(corpora: Iterable[list[str]]) -> list[str]:
    return [line for lines in corpora for line in lines]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang")
    parser.add_argument("folder", type=Path)
    parser.add_argument("data", type=Path)
    args = parser.parse_args()
    try:
        for name, lines in gather(args.data, args.lang).items():
            write_once(args.folder / name, lines)
    except InputError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
