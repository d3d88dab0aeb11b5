"""The `onmt_graph` command."""

import argparse
import logging
import os
import sys
from collections.abc import Sequence

from onmt_graph.cli import (
    check,
    compare,
    convert,
    draw,
    generate,
    rate,
    report,
    score,
    stats,
    submission,
)
from onmt_graph.errors import InputError


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="onmt_graph", description="Tools for the graph corpora that OpenNMT-py trains on."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (convert, check, stats, draw, generate, score, compare, report, rate, submission):
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)

    logging.basicConfig(format="warning: %(message)s")
    try:
        args.run(args)
        sys.stdout.flush()
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0
