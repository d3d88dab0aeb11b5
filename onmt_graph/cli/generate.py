"""Write a text for each graph of any readable file."""

import argparse
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from onmt_graph.cli.checking.arguments import add_checker_arguments
from onmt_graph.cli.inputs import add_input_arguments, read_input, read_options, whole_number
from onmt_graph.errors import InputError
from onmt_graph.io.files import print_or_write
from onmt_graph.io.spreadsheets import csv_line
from onmt_graph.prepare.size import check_words
from onmt_graph.readers import read_if_table
from onmt_graph.readers.tables.table import Table

if TYPE_CHECKING:
    from onmt_graph.api import Hypothesis


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument(
        "-m",
        "--model",
        action="append",
        metavar="CHECKPOINT",
        help="given more than once, an ensemble; default: google/flan-t5-base, which is downloaded "
        "once (1 GB), with --checked",
    )
    parser.add_argument("-o", "--output", metavar="OUT", help="default: standard output")
    parser.add_argument(
        "--format",
        dest="output_format",
        choices=["jsonl", "text", "csv"],
        default="jsonl",
        help="JSON Lines with id, text and score (the default); a text on each line; "
        "or the input table with a column of texts",
    )
    parser.add_argument(
        "--checked", action="store_true", help="check every fact, and repair the texts that fail"
    )
    add_checker_arguments(parser)
    parser.add_argument("--n-best", type=whole_number, metavar="N", help="also list N texts")
    parser.add_argument("--missing", action="store_true", help="list the entities a text lacks")
    parser.add_argument("--beam-size", type=whole_number, help="default: the checkpoint's")
    parser.add_argument("--max-length", type=whole_number, help="in tokens; default: by the graph")
    parser.add_argument("--batch-size", type=whole_number, default=30, help="default: 30 graphs")
    parser.add_argument("--device", default="cpu", help="cpu (the default), cuda or cuda:N")
    parser.add_argument("--int8", action="store_true", help="faster on a CPU, and less exact")


def run(args: argparse.Namespace) -> None:
    args.model, args.checked = args.model or [], args.checked or not args.model
    _check_arguments(args)
    options = read_options(args, next(iter(args.model), None))
    table = read_if_table(args.input, args.format, options) if args.output_format == "csv" else None
    graphs = table.graphs if table and table.graphs else list(read_input(args, options))
    for graph in graphs:  # before a model is built, so that a mistake shows at once
        check_words(graph)
    from onmt_graph.api import Verbaliser
    from onmt_graph.generate.repair.rounds import PARAGRAPH
    from onmt_graph.runtime.allocation import tune_allocation

    tune_allocation()
    results = Verbaliser(*args.model, device=args.device, int8=args.int8).generate(
        graphs,
        n_best=args.n_best or 1,
        beam_size=args.beam_size,
        max_length=args.max_length,
        batch_size=args.batch_size,
        checked=args.checked,
        phrases=args.phrases,
        checker=args.checker or "entailment",
    )
    ids = [graph.id or str(number) for number, graph in enumerate(graphs, start=1)]
    if args.output_format == "text":
        lines: Iterable[str] = (x.text.replace(PARAGRAPH, " ") for found in results for x in found)
    elif args.output_format == "csv":
        table = table or Table(["id"], [([id], number) for number, id in enumerate(ids)], graphs)
        lines = map(csv_line, _rows(table, [hypotheses[0] for hypotheses in results], args))
    else:
        lines = (_json_line(*pair, args) for pair in zip(ids, results, strict=True))
    print_or_write(args.output, lines)


def _check_arguments(args: argparse.Namespace) -> None:
    if args.n_best and args.output_format == "csv":
        raise InputError("--n-best needs --format jsonl or text")
    if args.missing and args.output_format == "text":
        raise InputError("--missing needs --format jsonl or csv")
    if args.n_best and args.checked:
        cause = "--checked" if args.model else "without -m, generate checks, and"
        raise InputError(f"{cause} gives one text for each graph, so it takes no --n-best")
    if (args.phrases or args.checker) and not args.checked:
        raise InputError(f"--{'phrases' if args.phrases else 'checker'} needs --checked")


def _json_line(id: str, hypotheses: Sequence["Hypothesis"], args: argparse.Namespace) -> str:
    texts: list[dict[str, Any]] = [
        {"text": h.text, "score": h.score} | ({"missing": h.missing} if args.missing else {})
        for h in hypotheses
    ]
    record = {"id": id, **texts[0]} | ({"n_best": texts} if args.n_best else {})
    if verdict := hypotheses[0].verdict:  # `score` stays the model's
        record |= {key: value for key, value in verdict.as_json().items() if key != "score"}
        record["plain"] = hypotheses[0].plain
    return json.dumps(record, ensure_ascii=False)


def _rows(
    table: Table, best: Sequence["Hypothesis"], args: argparse.Namespace
) -> Iterator[list[str]]:
    """Each row of a graph gets that graph's text."""
    columns: dict[str, Callable[[Hypothesis], str]] = {"text": lambda found: found.text}
    if args.missing:
        columns["missing"] = lambda found: "; ".join(found.missing)
    if args.checked:
        columns["ok"] = lambda found: "yes" if found.verdict and found.verdict.ok else "no"
        columns["plain"] = lambda found: str(found.plain)
    taken, added = {name.casefold() for name in table.header}, []
    for name in columns:
        while name in taken:
            name = f"generated_{name}"
        added.append(name)
    yield [*table.header, *added]
    for cells, graph in table.rows:
        yield [*cells, *(cell(best[graph]) for cell in columns.values())]
