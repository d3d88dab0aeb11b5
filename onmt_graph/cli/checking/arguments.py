"""The arguments of every command that checks texts or uses phrases."""

import argparse

from onmt_graph.neural.models.checkers import DEFAULT_MODEL


def add_phrases_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--phrases",
        metavar="YAML",
        help="a file with a sentence for each predicate; `onmt_graph phrases` drafts one",
    )


def add_checker_arguments(parser: argparse.ArgumentParser, default: str = "entailment") -> None:
    parser.add_argument(
        "--checker",
        metavar="NAME",
        help=f"how to check texts. `entailment` checks values and relations with {DEFAULT_MODEL} "
        "(downloaded once, 380 MB); you can also give another entailment model's Hugging Face "
        "name or folder. `values` needs no model, but does not check relations. Default: "
        f"{default}",
    )
    add_phrases_argument(parser)


def add_model_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-m",
        "--model",
        metavar="CHECKPOINT",
        help="use the sentences that this model learned for its predicates",
    )
