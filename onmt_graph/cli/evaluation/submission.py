"""Put generated texts into the submission format of the SR'19 task."""

import argparse
from pathlib import Path

from onmt_graph.io.files import print_or_write
from onmt_graph.readers.outputs import read_texts
from onmt_graph.readers.treebanks.submission import submission_lines


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "hypotheses", type=Path, metavar="HYP", help="the generated texts, one a line"
    )
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        help="the submission file to write; default: standard output",
    )


def run(args: argparse.Namespace) -> None:
    print_or_write(args.output, submission_lines(read_texts(args.hypotheses)))
