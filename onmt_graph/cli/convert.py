"""Convert files or folders to the JSON Lines corpus format."""

import argparse
from collections.abc import Iterable
from dataclasses import replace

from onmt_graph.cli.inputs import (
    HELP,
    add_format_arguments,
    add_schema_argument,
    input_path,
    read_options,
    some,
)
from onmt_graph.errors import InputError, counted
from onmt_graph.graph import Graph
from onmt_graph.io.files import print_or_write
from onmt_graph.io.spool import Spool
from onmt_graph.jobs.setup import as_declared
from onmt_graph.readers import read_all
from onmt_graph.readers.references import read_paired
from onmt_graph.schema.files import load_schema


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", type=input_path, metavar="INPUT", help=HELP)
    parser.add_argument(
        "-o", "--output", metavar="OUT", help="the corpus file to write; default: standard output"
    )
    add_format_arguments(parser)
    add_schema_argument(parser)
    parser.add_argument(
        "--refs",
        nargs="+",
        type=input_path,
        metavar="FILE",
        help="take the graphs' texts from these treebanks or text files, one file for each INPUT. "
        "Sentence n becomes the text of graph n",
    )
    parser.add_argument(
        "--words",
        action="store_true",
        help="also store each treebank word's lemma, features and node, which the training option "
        "graph_inflection needs",
    )


def run(args: argparse.Namespace) -> None:
    if args.refs and len(args.refs) != len(args.inputs):
        given = f"{counted(len(args.refs), 'file')} for {counted(len(args.inputs), 'input')}"
        raise InputError(f"--refs needs one file for each input, not {given}")
    lines = ("" if graph == Graph() else graph.to_json() for graph in _graphs(args))
    print_or_write(args.output, lines)


def _graphs(args: argparse.Namespace) -> Iterable[Graph]:
    declared = load_schema(args.schema)
    options = replace(read_options(args), words=args.words)
    options = options.for_schema(bool(declared.subject), is_for_model=True)
    graphs = read_all(args.inputs, args.format, options)
    if args.refs:
        pairs = zip(args.inputs, args.refs, strict=True)
        graphs = (graph for pair in pairs for graph in read_paired(*pair, args.format, options))
    graphs = some(graphs, args.inputs[0], options)
    return as_declared(Spool(graphs), declared) if declared.source else graphs
