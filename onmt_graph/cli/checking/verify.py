"""Check that each text says every fact of its graph, and nothing else."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import shorten

from onmt_graph.checking.reading import refuse_trees
from onmt_graph.checking.verdicts import Verdict
from onmt_graph.cli.checking.arguments import add_checker_arguments, add_model_argument
from onmt_graph.cli.inputs import (
    HELP,
    add_format_arguments,
    add_schema_argument,
    input_path,
    read_options,
)
from onmt_graph.cli.models import add_device_argument, checker_device
from onmt_graph.errors import InputError, counted, listed
from onmt_graph.evaluate.rightness import by_predicate
from onmt_graph.graph import Graph
from onmt_graph.io.files import print_or_write
from onmt_graph.jobs.setup import declared_schema, phrase_book, stored_with, verdicts_for
from onmt_graph.neural.models.checkers import load_checker
from onmt_graph.readers import read_graphs
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.outputs import aligned, read_texts
from onmt_graph.schema.inference.completion import Schemas

_MOST_SHOWN = 10  # failed texts in the summary
_SOME_TEXT_FAILS = 3  # an exit status; 1 and 2 stand for bad input


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "texts",
        type=input_path,
        metavar="TEXTS",
        help="the texts to check: one a line, or JSON Lines with the key `text`. Without --graphs, "
        "this must be a file of graphs with their texts",
    )
    parser.add_argument("--graphs", type=input_path, metavar="FILE", help=HELP)
    add_format_arguments(parser)
    add_schema_argument(parser)
    add_checker_arguments(parser)
    add_model_argument(parser)
    parser.add_argument(
        "--allow-omissions",
        action="store_true",
        help="let a text leave facts out, as a summary does; wrong or added claims still fail",
    )
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        help="the file for the verdicts, as JSON Lines; default: standard output",
    )
    add_device_argument(parser)
    parser.add_argument(
        "--strict",
        action="store_true",
        help=f"exit with status {_SOME_TEXT_FAILS} if any text fails",
    )


def run(args: argparse.Namespace) -> int:
    remembered, learned = stored_with(args.model)
    declared = declared_schema(args.schema, args.phrases, remembered)
    options = read_options(args, remembered).for_schema(bool(declared.subject), bool(args.model))
    ids, texts, graphs = _read(args, options)
    refuse_trees(graphs)
    schemas, book = (
        Schemas(declared, graphs, bool(args.model)),
        phrase_book(declared, graphs, learned),
    )
    checker = load_checker(
        args.checker or "entailment", book, checker_device(args, is_entailed=True)
    )
    verdicts = verdicts_for(texts, graphs, schemas, checker, args.allow_omissions)
    records = ({"id": id} | verdict.as_json() for id, verdict in zip(ids, verdicts, strict=True))
    print_or_write(args.output, (json.dumps(record, ensure_ascii=False) for record in records))
    print(*_summary(ids, texts, verdicts), sep="\n", file=sys.stderr)
    return _SOME_TEXT_FAILS if args.strict and not all(each.ok for each in verdicts) else 0


def _read(
    args: argparse.Namespace, options: ReadOptions
) -> tuple[list[str], list[str], list[Graph]]:
    """Three parallel lists: the ids, the texts and their graphs."""
    if args.graphs:
        graphs = list(read_graphs(args.graphs, args.format, options))
        texts, graphs = aligned(args.texts, read_texts(args.texts), args.graphs, graphs)
        return [each.id or str(n) for n, each in enumerate(graphs, start=1)], texts, graphs
    try:
        graphs = list(read_graphs(args.texts, args.format, options))
    except InputError as error:
        raise InputError(
            f"{error}; if it holds only texts, name their graphs with --graphs"
        ) from None
    if not any(graph.references for graph in graphs):
        raise InputError(f"{args.texts}: has no texts to check; give TEXTS --graphs {args.texts}")
    rows = [
        (graph.id or str(number), text, graph)
        for number, graph in enumerate(graphs, start=1)
        for text in graph.references or ("",)
    ]
    return [row[0] for row in rows], [row[1] for row in rows], [row[2] for row in rows]


def _summary(
    ids: Sequence[str], texts: Sequence[str], verdicts: Sequence[Verdict]
) -> Iterator[str]:
    whole = [verdict for verdict in verdicts if not verdict.allows_omissions]
    facts = [fact for verdict in whole for fact in verdict.facts]
    unsaid = f"{sum(not fact.said for fact in facts)} of {counted(len(facts), 'fact')} not said; "
    yield (
        f"{sum(each.ok for each in verdicts)} of {counted(len(verdicts), 'text')} right; "
        f"{unsaid * bool(whole)}"
        f"{counted(sum(len(each.unsupported) for each in verdicts), 'unsupported sentence')}"
    )
    failed = [each for each in zip(ids, texts, verdicts, strict=True) if not each[2].ok]
    for id, text, verdict in failed[:_MOST_SHOWN]:
        yield f"text {id}: {listed(_faults(text, verdict), most=3)}"
    if failed[_MOST_SHOWN:]:
        yield f"and {len(failed) - _MOST_SHOWN} more that fail"
    if worst := [
        f"{x.predicate} ({x.unsaid} of {x.facts})" for x in by_predicate(whole) if x.unsaid
    ]:
        yield f"predicates not said: {listed(worst, most=5)}"
    for note, count in Counter(verdict.note for verdict in verdicts if verdict.note).items():
        yield f"{counted(count, 'text')}: {note}"
    if all(verdict.checker == "values" for verdict in verdicts):
        yield "only values were checked, so a wrong relation, role or negation passes"


def _faults(text: str, verdict: Verdict) -> list[str]:
    """The wrong words or, if there are none, the predicates that the text leaves out."""
    wrong = [f'"{shorten(text[start:end], 60)}" ({why})' for start, end, why in verdict.spans]
    unsaid = (fact.triple for fact in verdict.facts if not fact.said)
    return wrong or [f"lacks {each.predicate or each.subject}" for each in unsaid]
