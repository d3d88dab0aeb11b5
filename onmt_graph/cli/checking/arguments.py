"""The arguments of every command that checks texts or uses phrases."""

import argparse

from onmt_graph.neural.models.checkers import DEFAULT_MODEL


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
