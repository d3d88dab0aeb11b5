"""Print statistics and histograms of a corpus: graph sizes, depth, diameter and labels."""

import argparse
import json

from onmt_graph.cli.inputs import add_input_arguments, read_input
from onmt_graph.io.files import print_or_write


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the counts as one JSON object")


def run(args: argparse.Namespace) -> None:
    from onmt_graph.show.description import Description  # networkx is slow to import

    description = Description.of(read_input(args))
    if args.json:
        print_or_write(None, [json.dumps(description.to_dict(), ensure_ascii=False)])
    else:
        print_or_write(None, description.lines())
