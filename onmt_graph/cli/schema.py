"""Draft a schema that says what a file's columns mean, for you to edit and pass to --schema."""

import argparse
import logging

from onmt_graph.checking.reading import refuse_trees
from onmt_graph.cli.checking.arguments import add_checker_arguments
from onmt_graph.cli.inputs import add_input_arguments, add_schema_argument, read_input, read_options
from onmt_graph.cli.llm import add_llm_arguments, llm_of
from onmt_graph.io.files import print_or_write
from onmt_graph.io.spool import Spool
from onmt_graph.jobs.setup import declared_schema
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.models.checkers import load_checker
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.schema.inference.drafts import draft_lines
from onmt_graph.strings import printable

logger = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    add_schema_argument(parser)
    parser.add_argument(
        "-o", "--output", metavar="YAML", help="the schema file to write; default: standard output"
    )
    add_llm_arguments(parser, "drafts the schema's wording")
    add_checker_arguments(parser, "entailment (used only to check the draft from --llm)")


def run(args: argparse.Namespace) -> None:
    declared = declared_schema(args.schema, args.phrases)
    llm = llm_of(args, declared)
    options = read_options(args).for_schema(bool(declared.subject))
    graphs = Spool(read_input(args, options))
    refuse_trees(graphs)
    notes = []
    if llm:
        from onmt_graph.llm.drafting import drafted

        book = PhraseBook(is_english=declared.is_english)
        checker = load_checker(args.checker or "entailment", book, is_strict=True)
        declared, dropped = drafted(declared, graphs, llm.endpoint, llm.wishes, checker)
        for cause in dropped:
            logger.warning("dropped %s", printable(cause))
        notes = [f"Drafted by the language model {args.llm_model}. Read it before you publish."]
        notes += [f"Dropped {cause}" for cause in dropped]
    schemas = Schemas(declared, graphs)
    lines = draft_lines(schemas.of_file(graphs[0]), schemas.sample.cells, bool(graphs[0].row))
    print_or_write(args.output, [*(f"# {printable(note)}" for note in notes), *lines])
