"""Write a text for each graph of any readable file."""

import argparse
import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from onmt_graph.cli.checking.arguments import add_checker_arguments
from onmt_graph.cli.inputs import add_input_arguments, read_input, read_options, some, whole_number
from onmt_graph.cli.models import add_model_arguments, load_writer
from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.io.files import is_stream, print_lines, write_lines
from onmt_graph.io.spool import Spool
from onmt_graph.io.spreadsheets import check_fit, csv_line, write_workbook
from onmt_graph.prepare.size import check_words
from onmt_graph.readers import read_as_table
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.table import Table
from onmt_graph.strings import PARAGRAPH
from onmt_graph.writing.lines import COLUMNS, as_json, with_added

if TYPE_CHECKING:
    from onmt_graph.generate.engine import Hypothesis

_TABLES = ("csv", "xlsx")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    add_model_arguments(parser)
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        help="default: standard output; with a file, a stopped job resumes",
    )
    parser.add_argument(
        "--format",
        dest="output_format",
        choices=["jsonl", "text", *_TABLES],
        help="JSON Lines with id, text and score; a text on each line; or the input table with a "
        "column of texts; default: csv or xlsx if OUT ends so, or else jsonl",
    )
    checking = parser.add_mutually_exclusive_group()
    checking.add_argument(
        "--checked",
        action="store_true",
        help="check relations too, and give each text's verdict; by default, values are checked, "
        "and a text that fails is repaired",
    )
    checking.add_argument("--unchecked", action="store_true", help="the model's raw texts")
    add_checker_arguments(parser, "values, or entailment with --checked or without -m")
    parser.add_argument("--n-best", type=whole_number, metavar="N", help="list N raw texts")
    parser.add_argument("--missing", action="store_true", help="list the entities a text lacks")


def run(args: argparse.Namespace) -> None:
    args.model, args.checked = args.model or [], args.checked or not args.model
    _check_arguments(args)
    reading = read_options(args, next(iter(args.model), None))
    table = _read(args, reading)
    writer, options = load_writer(args, n_best=args.n_best)
    from onmt_graph.writing.job import Job

    if args.skip_bad:
        table = _without_bad(table, partial(writer.check_size, options=options), reading)
        next(some(table.graphs, args.input, reading))
    checked = False if args.unchecked or args.n_best else args.checked or None
    checker = writer.checker(checked, args.checker, args.phrases, table.graphs)
    models = [*args.model, *[args.checker] * bool(args.checker)]
    job = Job(writer, table.graphs, options, checker, models, args.int8)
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
    if raw and not args.model:
        raise InputError(f"{raw} needs -m, since the default model's texts are always checked")
    for name in ("checked", "checker", "phrases"):
        if raw and getattr(args, name):
            raise InputError(f"{raw} gives the model's raw texts, so it takes no --{name}")


def _read(args: argparse.Namespace, options: ReadOptions) -> Table:
    """All of it before a model is built, so that a mistake in the last row shows at once."""
    if args.output_format in _TABLES:
        table = read_as_table(args.input, args.format, options)
    else:
        table = Table.of_ids(Spool(read_input(args, options)))
    for graph in some(table.graphs, args.input, options):
        if not args.skip_bad:
            with options.at():
                check_words(graph)
    if args.output_format == "xlsx":
        check_fit(args.output, chain([table.header], (cells for cells, _ in table.rows)))
    return table


def _without_bad(table: Table, check: Callable[[Graph], None], options: ReadOptions) -> Table:
    def passing(graph: Graph) -> Graph | None:
        with options.at():  # lists the mistake, and goes on
            check(graph)
            return graph
        return None

    return table.chosen(passing)


def _write(
    table: Table, result: Callable[[int], Sequence["Hypothesis"]], args: argparse.Namespace
) -> None:
    verdicts = args.checked or bool(args.checker)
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
    result: Callable[[int], Sequence["Hypothesis"]],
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
