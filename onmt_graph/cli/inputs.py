"""The arguments of every command that reads graphs."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.readers import FORMATS, read_graphs
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.columns import parse_choices

HELP = "a file in any format, a folder, or - for standard input"


def input_path(name: str) -> Path:
    return Path("/dev/stdin" if name == "-" else name)


def add_format_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--from",
        dest="format",
        choices=FORMATS,
        metavar="FORMAT",
        help=f"{', '.join(FORMATS)}; default: detect it",
    )
    parser.add_argument(
        "--columns",
        metavar="ROLE=COLUMN,...",
        help="which of a table's columns, by header or number, is subject, predicate, object, id "
        "or text",
    )
    parser.add_argument(
        "--lang", help="the language to keep of RDF or WebNLG, or that of the rules for --deep"
    )
    parser.add_argument("--deep", action="store_true", help="derive deep graphs from a treebank")
    parser.add_argument(
        "--text",
        choices=["raw", "tokens"],
        default="raw",
        help="a treebank's sentences as written (the default), or their tokens with spaces between",
    )


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", type=input_path, metavar="FILE", help=HELP)
    add_format_arguments(parser)


def read_options(args: argparse.Namespace, problems: list[InputError] | None = None) -> ReadOptions:
    columns = parse_choices(args.columns) if args.columns else {}
    return ReadOptions(
        lang=args.lang, text=args.text, deep=args.deep, columns=columns, problems=problems
    )


def read_input(
    args: argparse.Namespace, problems: list[InputError] | None = None
) -> Iterator[Graph]:
    return read_graphs(args.input, args.format, read_options(args, problems))


def whole_number(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text}")
    return int(text)
