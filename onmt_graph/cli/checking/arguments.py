"""The arguments of every command that checks texts or uses phrases."""

import argparse
from collections.abc import Sequence

from onmt_graph.facts.checking.verdicts import Checker
from onmt_graph.graph import Graph
from onmt_graph.models.checkers import DEFAULT_MODEL, load_checker, phrase_book


def add_phrases_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--phrases", metavar="YAML", help="a sentence for each predicate, as `phrases` writes them"
    )


def add_checker_arguments(parser: argparse.ArgumentParser, default: str = "entailment") -> None:
    parser.add_argument(
        "--checker",
        metavar="NAME",
        help=f"`entailment`, which downloads {DEFAULT_MODEL} once (380 MB); another such model's "
        f"hub name or folder; or `values`, which needs none and checks no relations; "
        f"default: {default}",
    )
    add_phrases_argument(parser)


def add_model_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-m", "--model", metavar="CHECKPOINT", help="use the phrases that it learned"
    )


def checker_for(
    args: argparse.Namespace,
    graphs: Sequence[Graph],
    model: str | None = None,
    device: str = "cpu",
    default: str = "entailment",
) -> Checker:
    return load_checker(args.checker or default, phrase_book(args.phrases, graphs, model), device)
