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

HELP = "the graphs to read: a file in any supported format, a folder, or - for standard input"
_SKIP, _MOST_LINES = "--skip-bad", 12


def input_path(name: str) -> Path:
    return Path("/dev/stdin" if name == "-" else name)


def add_format_arguments(parser: argparse.ArgumentParser, for_scores: bool = False) -> None:
    """Add the flags that control how graphs are read.

    `for_scores` omits --lang, --deep and --text. The scoring commands use --lang for METEOR, and
    their protocol decides --text.
    """
    group = parser.add_argument_group("reading graphs")
    group.add_argument(
        "--from",
        dest="format",
        choices=FORMATS,
        metavar="FORMAT",
        help=f"the input format, one of {', '.join(FORMATS)}; default: detect it",
    )
    add_row_arguments(group)
    group.add_argument(
        "--sheet",
        metavar="NAME|N",
        help="which sheet of a workbook, table of a Markdown file or list of a JSON file to read; "
        "default: the first sheet or table",
    )
    group.add_argument(
        "--encoding",
        metavar="NAME",
        help="the encoding of input files that are not Unicode; default: Windows-1252",
    )
    group.add_argument(
        "--subject",
        action="append",
        metavar="NAME|ID",
        help="read only the facts about the subject with this name or id; may be repeated",
    )
    group.add_argument(
        "--identifiers",
        action="store_true",
        help="keep Wikidata's external identifiers and media files as facts",
    )
    group.add_argument(
        _SKIP,
        action="store_true",
        help="warn about each bad record and skip it, instead of stopping",
    )
    if for_scores:
        parser.set_defaults(deep=False)
        return
    group.add_argument(
        "--lang",
        help="which language to keep from RDF or WebNLG input, or whose rules to use for --deep",
    )
    group.add_argument(
        "--deep",
        action="store_true",
        help="turn a CoNLL-U treebank's trees into SR'19-style deep graphs",
    )
    group.add_argument(
        "--text",
        choices=["raw", "tokens"],
        default="raw",
        help="how to read a treebank's sentences: as written (raw), or as tokens separated by "
        "spaces (tokens); default: raw",
    )


def add_row_arguments(group: argparse._ArgumentGroup) -> None:
    group.add_argument(
        "--columns",
        metavar="ROLE=COLUMN,...",
        help="assign roles to a table's columns, by header or number, as in subject=Name,text=3. "
        "The roles are subject, predicate, object, id and text",
    )
    repeatable = {
        "--keep": ("NAME,...", "use only these columns or predicates as facts"),
        "--drop": ("NAME,...", "leave out these columns or predicates"),
        "--split": (
            "NAME[=MARK]",
            "split each value of this column or predicate into several at MARK (default: a "
            "semicolon); may be repeated",
        ),
    }
    for flag, (metavar, help) in repeatable.items():
        group.add_argument(flag, action="append", metavar=metavar, help=help)


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", type=input_path, metavar="FILE", help=HELP)
    add_format_arguments(parser)


def add_schema_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--schema",
        metavar="YAML",
        help="a schema file that says what the columns mean; `onmt_graph schema` drafts one",
    )


class _Listed(list[InputError]):
    """A list of bad records that logs a warning as each one is added."""

    def append(self, problem: InputError) -> None:
        logger.warning("skipped %s", problem)
        super().append(problem)


def read_options(
    args: argparse.Namespace, remembered: Mapping[str, Any] | None = None
) -> ReadOptions:
    """`remembered` holds the options that a model's training file was read with."""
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
    """Yield the graphs, and raise an InputError if every record was skipped as bad."""
    count = 0
    for count, graph in enumerate(graphs, start=1):  # noqa: B007
        yield graph
    if not count and options.problems:
        raise InputError(f"{source}: has no record that can be read")


def first_graph(graph: Graph | None, options: ReadOptions) -> Iterator[str]:
    """Lines that show the user how a table was read, with its first graph as an example."""
    if graph and options.notes.explanation:
        yield f"Read {options.notes.explanation}. The first graph:"
        lines = [*fact_lines(graph), *(f"text: {text}" for text in graph.references)]
        yield from (f"  {' '.join(line.split())}" for line in lines[:_MOST_LINES])
        yield from [f"  and {len(lines) - _MOST_LINES} more"] * (len(lines) > _MOST_LINES)


def whole_number(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text}")
    return int(text)
