"""Compare the scores of several systems, and test whether each differs from the first."""

import argparse
import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

from onmt_graph.cli.evaluation.outputs import (
    add_meteor_arguments,
    add_system_arguments,
    read_systems,
)
from onmt_graph.errors import at
from onmt_graph.evaluate import meteor
from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.io.files import print_or_write
from onmt_graph.show.tables import STYLES

if TYPE_CHECKING:
    from onmt_graph.evaluate.comparison import Cell, Comparison

_SHOWN = ("bleu", "meteor", "meteor_stem", "chrf", "parent", "coverage", "invented")
_SHOWN_FOR_TREES = ("bleu", "nist", "dist", "meteor", "meteor_stem", "chrf")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_system_arguments(parser)
    add_meteor_arguments(parser)
    parser.add_argument(
        "--by",
        choices=("triples", "diameter", "nodes", "category"),
        help="group the graphs by this property, and show BLEU for each group instead of all "
        "metrics",
    )
    parser.add_argument(
        "--format",
        dest="style",
        choices=[*STYLES, "json"],
        default="text",
        help="the format of the table; default: text",
    )
    parser.add_argument(
        "-o", "--output", metavar="OUT", help="the file to write; default: standard output"
    )


def run(args: argparse.Namespace) -> None:
    from onmt_graph.evaluate.comparison import compare, compare_by  # numpy is slow to import

    (systems, graphs), protocol = read_systems(args), PROTOCOLS[args.protocol]
    if args.by:
        with at(str(args.refs)):
            comparison = compare_by(args.by, systems, graphs, protocol)
        keys: Iterable[str] = comparison.names
    else:
        if args.lang:
            meteor.warn_if_lacking()
        comparison = compare(systems, graphs, protocol, args.lang)
        keys = _SHOWN_FOR_TREES if args.protocol == "sr19" else _SHOWN
    if args.style == "json":
        print_or_write(args.output, [json.dumps(asdict(comparison), ensure_ascii=False)])
    else:
        shown = [key for key in keys if key in comparison.names]
        print_or_write(args.output, _lines(comparison, shown, args.style))


def _lines(comparison: "Comparison", keys: list[str], style: str) -> Iterator[str]:
    rows = [["system", "runs", *(comparison.names[key] for key in keys), "p (BLEU)"]]
    for name, cells in comparison.systems.items():
        first = cells[keys[0]]
        p = "" if first.p is None else f"{first.p:.3f}"
        rows.append([name, str(len(first.runs)), *(_shown(cells[key]) for key in keys), p])
    yield from STYLES[style](rows if rows[-1][-1] else [row[:-1] for row in rows])
    yield ""
    mark = {"text": "", "markdown": "    ", "latex": "% "}[style]
    for key, signature in comparison.signatures.items():
        if key in keys or key not in comparison.names:
            yield f"{mark}{comparison.names.get(key, key)}: {signature}"


def _shown(cell: "Cell") -> str:
    return f"{cell.mean:.2f}" + ("" if cell.deviation is None else f" ± {cell.deviation:.2f}")
