"""Score generated texts against their graphs, and against references if there are any."""

import argparse
import json
from dataclasses import asdict
from itertools import starmap, zip_longest

from onmt_graph.checking.verdicts import Verdict
from onmt_graph.cli.evaluation.outputs import (
    add_meteor_arguments,
    add_reference_arguments,
    checker_of,
    read_aligned,
)
from onmt_graph.cli.inputs import input_path
from onmt_graph.errors import InputError
from onmt_graph.evaluate import meteor
from onmt_graph.evaluate.faithfulness import Faithfulness
from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.evaluate.rightness import share_right
from onmt_graph.evaluate.systems import all_scores
from onmt_graph.graph import Graph
from onmt_graph.io.files import write_lines


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "hypotheses",
        type=input_path,
        metavar="HYP",
        help="the generated texts: one a line, the JSON Lines of `generate`, or an SR'19 "
        "submission",
    )
    add_reference_arguments(parser, checks=True)
    add_meteor_arguments(parser)
    parser.add_argument(
        "--json", action="store_true", help="print the unrounded scores as one JSON object"
    )
    parser.add_argument(
        "--examples",
        metavar="OUT",
        help="write each text's faithfulness details to this file, as JSON Lines",
    )


def run(args: argparse.Namespace) -> None:
    files, graphs = read_aligned([args.hypotheses], args)
    texts = files[args.hypotheses]
    if args.examples and not any(graph.nodes for graph in graphs):
        raise InputError(f"{args.refs}: --examples needs graphs, and not only texts")
    if args.lang and any(graph.references for graph in graphs):
        meteor.warn_if_lacking()
    scores = all_scores(texts, graphs, PROTOCOLS[args.protocol], args.lang)
    verdicts: list[Verdict] = []
    if checker := checker_of(args, graphs):
        verdicts = checker(texts, graphs)
        scores["right"] = share_right(verdicts, checker.signature)
    if args.examples:
        write_lines(args.examples, starmap(_example, zip_longest(texts, graphs, verdicts)))
    if args.json:
        print(json.dumps({key: score.value for key, score in scores.items()}))
    else:
        for score in scores.values():
            print(score)


def _example(text: str, graph: Graph, verdict: Verdict | None) -> str:
    found = Faithfulness.of(text, graph)
    missing = [graph.nodes[node].text for node in found.missing]
    record = {"id": graph.id or graph.place, "text": text, **asdict(found), "missing": missing}
    return json.dumps(record | (verdict.as_json() if verdict else {}), ensure_ascii=False)
