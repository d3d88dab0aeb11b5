"""The arguments of every command that reads graphs."""

import argparse
import logging
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph, fact_lines
from onmt_graph.readers import FORMATS, read_graphs
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.tables.columns import parse_choices

logger = logging.getLogger(__name__)

HELP = "a file in any format, a folder, or - for standard input"
_SKIP, _MOST_LINES = "--skip-bad", 12


def input_path(name: str) -> Path:
    return Path("/dev/stdin" if name == "-" else name)


def add_format_arguments(parser: argparse.ArgumentParser, for_scores: bool = False) -> None:
    """The commands for scores have a `--lang` of their own, and their protocol sets `--text`."""
    group = parser.add_argument_group("reading graphs")
    group.add_argument(
        "--from",
        dest="format",
        choices=FORMATS,
        metavar="FORMAT",
        help=f"{', '.join(FORMATS)}; default: detect it",
    )
    add_row_arguments(group)
    group.add_argument("--sheet", metavar="NAME|N", help="of a workbook; default: the first")
    group.add_argument(
        "--encoding", metavar="NAME", help="of files that are not Unicode; default: Windows-1252"
    )
    group.add_argument(
        "--subject",
        action="append",
        metavar="NAME|ID",
        help="read only what is said of this one; may be repeated",
    )
    group.add_argument(
        "--identifiers", action="store_true", help="keep Wikidata's identifiers and media files"
    )
    group.add_argument(_SKIP, action="store_true", help="skip bad records, and list each")
    if for_scores:
        parser.set_defaults(deep=False)
        return
    group.add_argument(
        "--lang", help="the language to keep of RDF or WebNLG, or that of the rules for --deep"
    )
    group.add_argument("--deep", action="store_true", help="derive deep graphs from a treebank")
    group.add_argument(
        "--text",
        choices=["raw", "tokens"],
        default="raw",
        help="a treebank's sentences as written (the default), or their tokens with spaces between",
    )


def add_row_arguments(group: argparse._ArgumentGroup) -> None:
    group.add_argument(
        "--columns",
        metavar="ROLE=COLUMN,...",
        help="which of a table's columns, by header or number, is subject, predicate, object, id "
        "or text",
    )
    repeatable = {
        "--keep": ("NAME,...", "only these columns or predicates give facts"),
        "--drop": ("NAME,...", "leave out these columns or predicates"),
        "--split": ("NAME[=MARK]", "its values are lists, parted by ; or MARK; may be repeated"),
    }
    for flag, (metavar, help) in repeatable.items():
        group.add_argument(flag, action="append", metavar=metavar, help=help)


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", type=input_path, metavar="FILE", help=HELP)
    add_format_arguments(parser)


def add_schema_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--schema", metavar="YAML", help="what the columns mean, as `schema` writes it"
    )


class _Listed(list[InputError]):
    """Warns of each bad record at once."""

    def append(self, problem: InputError) -> None:
        logger.warning("skipped %s", problem)
        super().append(problem)


def read_options(
    args: argparse.Namespace, remembered: Mapping[str, Any] | None = None
) -> ReadOptions:
    """`remembered` has the options with which a model's training file was read."""
    return ReadOptions(
        **({"lang": args.lang, "text": args.text} if "text" in args else {}),
        deep=args.deep,
        columns=parse_choices(args.columns) if args.columns else {},
        sheet=args.sheet,
        identifiers=args.identifiers,
        keep=args.keep or (),
        drop=args.drop or (),
        subjects=args.subject or (),
        split=args.split or (),
        remembered=remembered or {},
        problems=_Listed() if args.skip_bad else None,
        skipping_flag=_SKIP,
    )


def read_input(args: argparse.Namespace, options: ReadOptions | None = None) -> Iterator[Graph]:
    options = options or read_options(args)
    return some(read_graphs(args.input, args.format, options), args.input, options)


def some(graphs: Iterable[Graph], source: object, options: ReadOptions) -> Iterator[Graph]:
    """The same, but to skip every record is a mistake."""
    count = 0
    for count, graph in enumerate(graphs, start=1):  # noqa: B007
        yield graph
    if not count and options.problems:
        raise InputError(f"{source}: has no record that can be read")


def first_graph(graph: Graph | None, options: ReadOptions) -> Iterator[str]:
    """Shows how a table was understood."""
    if graph and options.notes.explanation:
        yield f"Read {options.notes.explanation}. The first graph:"
        lines = [*fact_lines(graph), *(f"text: {text}" for text in graph.references)]
        yield from (f"  {' '.join(line.split())}" for line in lines[:_MOST_LINES])
        yield from [f"  and {len(lines) - _MOST_LINES} more"] * (len(lines) > _MOST_LINES)


def whole_number(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text}")
    return int(text)
