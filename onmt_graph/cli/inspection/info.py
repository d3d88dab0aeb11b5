"""Show what a model was trained on, which predicates it knows, and how it scored."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from onmt_graph.errors import counted
from onmt_graph.io.files import print_or_write


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="the checkpoint to describe")
    parser.add_argument("--json", action="store_true", help="print the details as one JSON object")


def run(args: argparse.Namespace) -> None:
    from onmt_graph.neural.models.checkpoint import describe  # imports torch

    card = describe(args.model)
    print_or_write(None, [json.dumps(card, ensure_ascii=False)] if args.json else _lines(card))


def _lines(card: dict[str, Any]) -> Iterator[str]:
    from onmt_graph.evaluate.metrics import Score

    rows = {"trained on": card["source"]}
    if "graphs" in card:
        rows["trained on"] += (
            f": {counted(card['graphs'], 'graph')}, {counted(card['texts'], 'text')}"
        )
        rows["trained"] = (
            f"on {card['date']} from {card['start']}, with seed {card['seed']} "
            f"and onmt_graph {card['version']}"
        )
    rows["model"] = (
        f"{card['encoder']} encoder, {card['decoder']} decoder, checkpoint format {card['format']}"
    )
    if origin := card.get("pretrained"):
        rows["trained on"] = rows["trained on"] or "no graphs"
        rows["pretrained"] = "{name}, with layout {layout} and adapter {adapter}".format(**origin)
    rows["values"] = card["values"]
    rows["search"] = ", ".join(f"{k} {v}" for k, v in card["search"].items()) or "the defaults"
    predicates = card["predicates"]
    rows["predicates"] = "not recorded" if predicates is None else ", ".join(predicates)
    if card["validation"]:
        rows["validation"] = "{} {:.2f}".format(*card["validation"])
    yield from (f"{name:<10} {value}" for name, value in rows.items())
    if card["scores"]:
        yield f"\nScores on {counted(card['held_out'], 'held-out graph')}:"
        yield from (str(Score(*score)) for score in card["scores"].values())
