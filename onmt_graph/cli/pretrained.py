"""Convert a pretrained T5 or Flan-T5 model to an onmt_graph checkpoint."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name",
        help="a Hugging Face model to download, such as google-t5/t5-small, or a local folder",
    )
    parser.add_argument(
        "-o", "--output", required=True, metavar="MODEL", help="the checkpoint file to write"
    )


def run(args: argparse.Namespace) -> None:
    from onmt_graph.host.models.pretrained import converted  # imports torch
    from onmt_graph.neural.models.checkpoint import save_whole

    save_whole(converted(args.name, "give a folder that holds the model"), args.output)
