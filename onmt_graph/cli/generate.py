"""Write a text for each row of a table, or each graph in a file."""

import argparse
import json
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from onmt_graph.cli.checking.arguments import add_checker_arguments
from onmt_graph.cli.inputs import (
    add_input_arguments,
    add_schema_argument,
    read_input,
    read_options,
    some,
    whole_number,
)
from onmt_graph.cli.llm import add_llm_arguments, llm_of
from onmt_graph.cli.models import add_model_arguments, checker_device, model_of
from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.io.files import is_stream, print_lines, write_lines
from onmt_graph.io.spool import Spool
from onmt_graph.io.spreadsheets import check_fit, csv_line, write_workbook
from onmt_graph.jobs.job import Job
from onmt_graph.jobs.lines import COLUMNS, as_json, with_added
from onmt_graph.jobs.setup import declared_schema, realiser_for, stored_with
from onmt_graph.neural.prepare.size import check_words
from onmt_graph.readers import read_as_table
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.table import Table
from onmt_graph.runtime.allocation import lasting_objects
from onmt_graph.schema.inference.completion import Schemas
from onmt_graph.strings import PARAGRAPH
from onmt_graph.writers.realiser import Realiser
from onmt_graph.writers.result import Hypothesis

_TABLES = ("csv", "xlsx")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    add_schema_argument(parser)
    parser.add_argument(
        "--facts",
        type=whole_number,
        metavar="N",
        help="mention only the N most important facts of each graph",
    )
    add_model_arguments(parser)
    add_llm_arguments(parser, "writes the texts")
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        help="the file to write; default: standard output. With a file, a long job that uses a "
        "model resumes when you run the same command again",
    )
    parser.add_argument(
        "--format",
        dest="output_format",
        choices=["jsonl", "text", *_TABLES],
        help="jsonl writes an object with id, text and score for each graph; text writes one text "
        "a line; csv and xlsx write the input table with a column of texts added. The default is "
        "csv or xlsx if OUT has that extension, and otherwise jsonl",
    )
    checking = parser.add_mutually_exclusive_group()
    checking.add_argument(
        "--checked",
        action="store_true",
        help="also check each text's relations with an entailment model, and output the verdicts. "
        "By default, only the values in a model's text are checked. A model's text that fails a "
        "check is repaired",
    )
    checking.add_argument(
        "--unchecked",
        action="store_true",
        help="output the model's texts without checks or repairs",
    )
    add_checker_arguments(parser, "values with -m, or entailment with --checked or --llm")
    parser.add_argument(
        "--n-best",
        type=whole_number,
        metavar="N",
        help="output the model's N best texts for each graph, without checks or repairs",
    )
    parser.add_argument(
        "--missing",
        action="store_true",
        help="also list the entities that each text fails to mention",
    )


def run(args: argparse.Namespace) -> None:
    _check_arguments(args)
    with lasting_objects():
        reading = read_options(args, stored_with(args.model and args.model[0])[0])
    declared = declared_schema(args.schema, args.phrases, reading.remembered)
    reading = reading.for_schema(bool(declared.subject), is_for_model=bool(args.model))
    llm, table = llm_of(args, declared), _read(args, reading)
    schemas = Schemas(declared, table.graphs, is_for_model=bool(args.model), has_kinds=not llm)
    model = model_of(args, n_best=args.n_best)
    realiser = realiser_for(
        *(schemas, table.graphs, model),
        llm=llm,
        checked=False if args.unchecked or args.n_best else args.checked or None,
        checker=args.checker,
        facts=args.facts,
        device="cpu"
        if model
        else checker_device(args, args.checked or bool(llm and not args.unchecked)),
    )
    if args.skip_bad:
        table = _without_bad(table, model.check_size if model else None, realiser, reading)
        next(some(table.graphs, args.input, reading))
    files = [*(args.model or ()), *[args.checker] * bool(args.checker)]
    job = Job(realiser, table.graphs, str(args.input), files, args.int8)
    with job.results(args.output or None) as result:
        _write(table, result, args)


def _check_arguments(args: argparse.Namespace) -> None:
    name = (args.output or "").lower().replace(".csv.gz", ".csv")
    args.output_format = args.output_format or next(
        (each for each in _TABLES if name.endswith(f".{each}")), "jsonl"
    )
    if args.output_format == "xlsx" and (not args.output or is_stream(args.output)):
        raise InputError("--format xlsx needs -o FILE")
    if args.n_best and args.output_format in _TABLES:
        raise InputError("--n-best needs --format jsonl or text")
    if args.missing and args.output_format == "text":
        raise InputError("--missing needs --format jsonl, csv or xlsx")
    raw = "--n-best" if args.n_best else "--unchecked" if args.unchecked else None
    if raw and not (args.model or (args.llm and args.unchecked)):
        raise InputError(f"{raw} is for a model's texts, so it needs -m")
    for name in ("checked", "checker", "phrases"):
        if raw and getattr(args, name):
            raise InputError(f"{raw} gives the model's raw texts, so it takes no --{name}")


def _read(args: argparse.Namespace, options: ReadOptions) -> Table:
    """Read the whole input before loading a model, so that a bad last row is reported at once."""
    if args.output_format in _TABLES:
        table = read_as_table(args.input, args.format, options)
    else:
        table = Table.of_ids(Spool(read_input(args, options)))
    next(some(table.graphs, args.input, options), None)
    for graph in table.graphs if args.model and not args.skip_bad else ():
        with options.at():
            check_words(graph)
    if args.output_format == "xlsx":
        check_fit(args.output, chain([table.header], (cells for cells, _ in table.rows)))
    return table


def _without_bad(
    table: Table, check: Callable[[Graph], None] | None, realiser: Realiser, options: ReadOptions
) -> Table:
    def passing(graph: Graph) -> Graph | None:
        with options.at():  # reports a bad graph, and carries on
            realiser.plan(graph)
            if check:
                check(graph)
            return graph
        return None

    return table.chosen(passing)


def _write(
    table: Table, result: Callable[[int], Sequence[Hypothesis]], args: argparse.Namespace
) -> None:
    verdicts = args.checked or bool(args.checker) or not (args.model or args.unchecked)
    if args.output_format in _TABLES:  # each row of a graph gets that graph's text
        added = ["text", *["missing"] * args.missing, *["ok", "plain"] * verdicts]
        best = ((cells, result(graph)[0]) for cells, graph in table.rows)
        body = ([*cells, *(COLUMNS[name](found) for name in added)] for cells, found in best)
        rows = chain([with_added(table.header, added)], body)
        if args.output_format == "xlsx":
            return write_workbook(args.output, Spool(rows))
        lines: Iterator[str] = map(csv_line, rows)
    else:
        lines = _lines(table, result, args, verdicts)
    write_lines(args.output, lines) if args.output else print_lines(lines)


def _lines(
    table: Table,
    result: Callable[[int], Sequence[Hypothesis]],
    args: argparse.Namespace,
    verdicts: bool,
) -> Iterator[str]:
    if args.output_format == "text":
        for _, graph in table.rows:
            yield from (each.text.replace(PARAGRAPH, " ") for each in result(graph))
    else:
        for [id], graph in table.rows:
            record = as_json(id, result(graph), bool(args.n_best), args.missing, verdicts)
            yield json.dumps(record, ensure_ascii=False)
