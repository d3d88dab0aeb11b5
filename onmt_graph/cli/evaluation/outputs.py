"""Arguments shared by the evaluation commands, and reading generated texts with their graphs."""

import argparse
import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from onmt_graph.checking.reading import refuse_trees, states_facts
from onmt_graph.checking.verdicts import Checker
from onmt_graph.cli.checking.arguments import add_checker_arguments
from onmt_graph.cli.inputs import add_format_arguments, input_path, read_options
from onmt_graph.errors import InputError, counted, listed
from onmt_graph.evaluate import meteor
from onmt_graph.evaluate.faithfulness import warn_of_languages
from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.graph import Graph, is_corpus_name
from onmt_graph.jobs.setup import declared_schema, phrase_book
from onmt_graph.neural.models.checkers import load_checker
from onmt_graph.readers import read_graphs
from onmt_graph.readers.outputs import aligned, read_texts
from onmt_graph.readers.references import read_references

logger = logging.getLogger(__name__)


def add_reference_arguments(parser: argparse.ArgumentParser, checks: bool = False) -> None:
    """Add --refs. With `checks`, also add --graphs, for checking texts without references."""
    group = parser.add_mutually_exclusive_group(required=True) if checks else parser
    group.add_argument(
        "--refs",
        action=_Parallel,
        required=not checks,
        type=input_path,
        metavar="FILE",
        help="the reference texts: graphs with texts in any supported format, or plain text with "
        "one reference a line. Repeat the flag to add more references for each graph",
    )
    if checks:
        group.add_argument(
            "--graphs",
            type=input_path,
            metavar="FILE",
            help="the graphs to check the texts against, when there are no references",
        )
        add_checker_arguments(
            parser, default="values if there are references, otherwise entailment"
        )
    parser.add_argument(
        "--protocol",
        choices=PROTOCOLS,
        default="default",
        help="tokenise and score as this benchmark does; default: sacreBLEU's standard "
        "tokenisation",
    )
    parser.set_defaults(more_refs=[])
    add_format_arguments(parser, for_scores=True)


class _Parallel(argparse.Action):
    """Stores the first --refs file in `refs`, which messages cite, and the rest in `more_refs`."""

    def __call__(self, _: object, args: argparse.Namespace, path: object, *__: object) -> None:
        if args.refs:
            args.more_refs = [*args.more_refs, path]
        else:
            args.refs = path


def checker_of(args: argparse.Namespace, graphs: Sequence[Graph]) -> Checker | None:
    """The checker to use, or None for graphs that state no facts, such as dependency trees.

    With references the default is `values`, so that scoring downloads nothing unless asked to.
    """
    has_references = any(graph.references for graph in graphs)
    if args.checker or args.phrases or not has_references:
        if not any(graph.nodes for graph in graphs):
            raise InputError(
                f"{args.refs or args.graphs}: has no graphs to check the texts against"
            )
    elif not (any(graph.nodes for graph in graphs) and all(map(states_facts, graphs))):
        return None
    refuse_trees(graphs)
    book = phrase_book(declared_schema(None, args.phrases), graphs)
    return load_checker(args.checker or ("values" if has_references else "entailment"), book)


def add_meteor_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        choices=meteor.LANGUAGES,
        default="en",
        help="the language of the texts, for METEOR; default: en",
    )
    parser.add_argument(
        "--no-meteor",
        dest="lang",
        action="store_const",
        const=None,
        help="skip METEOR, which is slow to start",
    )


def add_system_arguments(parser: argparse.ArgumentParser, checks: bool = False) -> None:
    parser.add_argument(
        "outputs",
        nargs="*",
        metavar="HYP",
        help="a file of one system's generated texts; the system is named after the file",
    )
    parser.add_argument(
        "--system",
        nargs="+",
        action="append",
        default=[],
        metavar=("NAME", "HYP"),
        help="a system's name, followed by its file of texts (for compare, one file for each run); "
        "may be repeated",
    )
    add_reference_arguments(parser, checks)


def read_systems(args: argparse.Namespace) -> tuple[dict[str, list[list[str]]], list[Graph]]:
    """The texts of each run of each system, and their graphs."""
    stems = [Path(path).stem for path in args.outputs]
    given = [[s if stems.count(s) == 1 else p, p] for s, p in zip(stems, args.outputs, strict=True)]
    paths: dict[str, list[Path]] = {}
    for name, *files in given + args.system:
        if name in paths or not files:
            cause = "is given twice" if files else "has no files; give --system NAME FILE..."
            raise InputError(f"the system {name} {cause}")
        paths[name] = list(map(input_path, files))
    if not paths:
        raise InputError("name at least one file of generated texts")
    texts, graphs = read_aligned([path for runs in paths.values() for path in runs], args)
    return {name: [texts[path] for path in runs] for name, runs in paths.items()}, graphs


def read_single_runs(args: argparse.Namespace) -> tuple[dict[str, list[str]], list[Graph]]:
    """Like `read_systems`, but each system must have one run, and each reference a graph."""
    systems, graphs = read_systems(args)
    for name, runs in systems.items():
        if len(runs) > 1:
            raise InputError(
                f"the system {name} has {len(runs)} files, but only compare accepts more than one"
            )
    if not all(graph.nodes for graph in graphs):
        raise InputError(f"{args.refs}: needs a graph for each reference, and not only texts")
    return {name: runs[0] for name, runs in systems.items()}, graphs


def read_aligned(
    paths: Sequence[Path], args: argparse.Namespace
) -> tuple[Mapping[Path, list[str]], list[Graph]]:
    """Each file's texts, and the graphs with their references. Lines empty in both are dropped."""
    files = {path: read_texts(path) for path in paths}
    options = read_options(args)
    if getattr(args, "graphs", None):
        return _without_references(
            files, args.graphs, list(read_graphs(args.graphs, args.format, options))
        )
    spacing = "tokens" if PROTOCOLS[args.protocol].takes_treebank_tokens else "raw"
    options = replace(options, text=spacing)  # type: ignore[arg-type]
    graphs, unit = read_references(
        [args.refs, *args.more_refs], args.format, options, len(files[paths[0]])
    )
    if not any(graph.references for graph in graphs):
        if "graphs" in args and any(graph.nodes for graph in graphs):
            logger.warning("%s: has no texts, so the scores go by its graphs alone", args.refs)
            return _without_references(files, args.refs, graphs)
        raise InputError(f"{args.refs}: has no texts to score against")
    for path, lines in files.items():
        if len(lines) != len(graphs):
            raise InputError(
                f"{path} has {counted(len(lines), 'line')}, "
                f"but {args.refs} has {counted(len(graphs), unit)}"
            )

    blank = [index for index, graph in enumerate(graphs) if not graph.references]
    for index in blank:
        if graphs[index].nodes or any(lines[index].strip() for lines in files.values()):
            by_line = unit == "line" or is_corpus_name(args.refs)
            place = f"{args.refs}:{index + 1}:" if by_line else f"{args.refs}: graph {index + 1}"
            raise InputError(f"{place} has no texts to score against")
    if blank:
        numbers = listed([index + 1 for index in blank])
        logger.warning("%s: not scored, being empty in both files: line %s", paths[0], numbers)
    kept = [index for index, graph in enumerate(graphs) if graph.references]
    texts = {path: [lines[n] for n in kept] for path, lines in files.items()}
    warn_of_languages(texts[paths[0]], graphs := [graphs[n] for n in kept])
    return texts, graphs


def _without_references(
    files: Mapping[Path, list[str]], source: Path, graphs: Sequence[Graph]
) -> tuple[Mapping[Path, list[str]], list[Graph]]:
    texts = {path: aligned(path, lines, source, graphs)[0] for path, lines in files.items()}
    kept = [number for number, graph in enumerate(graphs) if graph.nodes]
    for path, lines in texts.items():
        for number, line in enumerate(lines):
            if line.strip() and not graphs[number].nodes:
                raise InputError(f"{source}:{number + 1}: has no graph for that line of {path}")
    warn_of_languages([next(iter(texts.values()))[n] for n in kept], [graphs[n] for n in kept])
    return (
        {path: [lines[number] for number in kept] for path, lines in texts.items()},
        [replace(graphs[number], texts=()) for number in kept],
    )
