"""Make a checkpoint of T5 or Flan-T5, which is downloaded unless it is in a folder."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", help="a hub name such as google-t5/t5-small, or a folder")
    parser.add_argument("-o", "--output", required=True, metavar="MODEL")


def run(args: argparse.Namespace) -> None:
    from onmt_graph.host.models.pretrained import converted  # imports torch
    from onmt_graph.neural.models.checkpoint import save_whole

    save_whole(converted(args.name, "give a folder that holds the model"), args.output)
