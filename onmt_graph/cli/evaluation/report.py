"""Write an HTML report with scores by kind of graph, errors by predicate, and the worst texts."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from onmt_graph.cli.evaluation.outputs import add_system_arguments, checker_of, read_single_runs
from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.graph import Graph
from onmt_graph.io.files import write_lines
from onmt_graph.show.training_log import read_curves


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_system_arguments(parser, checks=True)
    parser.add_argument(
        "-o", "--output", default="report.html", help="the HTML file to write; default: report.html"
    )
    parser.add_argument(
        "--log",
        nargs=2,
        action="append",
        default=[],
        metavar=("NAME", "LOG"),
        help="plot learning curves from this onmt_train log, labelled NAME; may be repeated",
    )
    parser.add_argument(
        "--model", metavar="CHECKPOINT", help="show this model's attention over each graph's nodes"
    )
    parser.add_argument(
        "--plots", type=Path, metavar="DIR", help="also save each plot as an SVG file in DIR"
    )


def run(args: argparse.Namespace) -> None:
    systems, graphs = read_single_runs(args)
    logs = {name: read_curves(Path(path)) for name, path in args.log}
    attention = list(_attention(args.model, graphs)) if args.model else []
    from onmt_graph.show.report import Report  # matplotlib is slow to import

    title = f"{(args.refs or args.graphs).name}: {len(graphs)} graphs"
    if any(graph.references for graph in graphs):
        title += f", protocol {args.protocol}"
    checker = checker_of(args, graphs)
    report = Report(title, systems, graphs, PROTOCOLS[args.protocol], logs, attention, checker)
    write_lines(args.output, [report.page()])
    for section in report.sections if args.plots else ():
        for name, svg in section.plots.items():
            write_lines(args.plots / f"{name}.svg", [svg])


def _attention(model: str, graphs: Sequence[Graph]) -> Iterator[dict[str, Any] | None]:
    from onmt_graph.api import Verbaliser
    from onmt_graph.neural.prepare.tokenizers.words import JOINER

    results = Verbaliser(model).generate(graphs, attention=True)
    for graph, [best] in zip(graphs, results, strict=True):
        if best.attention is None:
            yield None
            continue
        percent = (100 * best.attention.T).round().astype(int)
        nodes, tokens = [n.text for n in graph.nodes], [t.replace(JOINER, "·") for t in best.tokens]
        yield {"nodes": nodes, "tokens": tokens, "weights": percent.tolist()}
