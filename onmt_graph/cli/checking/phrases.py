"""Draft a sentence for each predicate in a file, as YAML for you to edit and pass to --phrases."""

import argparse
from dataclasses import replace

from onmt_graph.checking.reading import refuse_trees
from onmt_graph.cli.checking.arguments import add_model_argument, add_phrases_argument
from onmt_graph.cli.inputs import add_input_arguments, read_input, read_options
from onmt_graph.errors import InputError
from onmt_graph.io.files import print_or_write
from onmt_graph.jobs.setup import declared_schema, phrase_book, stored_with
from onmt_graph.neural.prepare.usage.phrases import learn_phrases
from onmt_graph.schema.phrases import phrase_lines


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    add_model_argument(parser)
    add_phrases_argument(parser)
    parser.add_argument(
        "-o", "--output", metavar="OUT", help="the YAML file to write; default: standard output"
    )


def run(args: argparse.Namespace) -> None:
    remembered, learned = stored_with(args.model)
    graphs = list(read_input(args, read_options(args, remembered)))
    refuse_trees(graphs)
    if not any(graph.edges for graph in graphs):
        raise InputError(f"{args.input}: has no predicates")
    book = phrase_book(declared_schema(None, args.phrases, remembered), graphs, learned)
    if not args.model:
        book = replace(learn_phrases(graphs), given=book.given)
    print_or_write(args.output, phrase_lines(book, graphs))
