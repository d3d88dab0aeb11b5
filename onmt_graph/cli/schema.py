"""Infer what a file's columns mean, and write it as a schema to edit and to give to --schema."""

import argparse

from onmt_graph.checking.reading import refuse_trees
from onmt_graph.cli.inputs import add_input_arguments, add_schema_argument, read_input, read_options
from onmt_graph.io.files import print_or_write
from onmt_graph.io.spool import Spool
from onmt_graph.schema.files import load_schema
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.schema.inference.drafts import draft_lines


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    add_schema_argument(parser)
    parser.add_argument("-o", "--output", metavar="YAML", help="default: standard output")


def run(args: argparse.Namespace) -> None:
    declared = load_schema(args.schema)
    options = read_options(args).for_schema(bool(declared.subject))
    graphs = Spool(read_input(args, options))
    refuse_trees(graphs)
    schemas = Schemas(declared, graphs)
    print_or_write(
        args.output,
        draft_lines(schemas.of_file(graphs[0]), schemas.sample.cells, bool(graphs[0].row)),
    )
