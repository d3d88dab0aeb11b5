"""Convert files or folders to the JSON Lines corpus format."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from onmt_graph.errors import InputError, counted
from onmt_graph.files import print_or_write
from onmt_graph.graph import Graph
from onmt_graph.readers import READERS, read_graphs, read_paired
from onmt_graph.readers.options import ReadOptions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", type=Path, metavar="INPUT", help="a file or a folder")
    parser.add_argument("-o", "--output", metavar="OUT", help="default: standard output")
    parser.add_argument("--from", dest="format", choices=READERS, help="default: detect it")
    parser.add_argument(
        "--refs",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="for each INPUT, a treebank or text file whose sentence n is the text of graph n",
    )
    parser.add_argument("--deep", action="store_true", help="derive deep graphs from a treebank")
    parser.add_argument(
        "--text",
        choices=["raw", "tokens"],
        default="raw",
        help="a treebank's sentences as written (the default), or their tokens with spaces between",
    )
    parser.add_argument(
        "--lang", help="the language of the rules for --deep, or of the texts of bilingual WebNLG"
    )


def run(args: argparse.Namespace) -> None:
    if args.refs and len(args.refs) != len(args.inputs):
        given = f"{counted(len(args.refs), 'file')} for {counted(len(args.inputs), 'input')}"
        raise InputError(f"--refs needs one file for each input, not {given}")
    lines = ("" if graph == Graph() else graph.to_json() for graph in _graphs(args))
    print_or_write(args.output, lines)


def _graphs(args: argparse.Namespace) -> Iterator[Graph]:
    options = ReadOptions(lang=args.lang, text=args.text, deep=args.deep)
    for index, path in enumerate(args.inputs):
        if args.refs:
            yield from read_paired(path, args.refs[index], args.format, options)
        else:
            yield from read_graphs(path, args.format, options)
