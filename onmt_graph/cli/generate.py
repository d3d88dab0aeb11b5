"""Write a text for each graph of any readable file, as JSON Lines with id, text and score."""

import argparse
import json
from typing import Any

from onmt_graph.cli.inputs import add_input_arguments, read_input, whole_number
from onmt_graph.errors import at
from onmt_graph.files import print_or_write
from onmt_graph.prepare.size import check_words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument(
        "-m",
        "--model",
        required=True,
        action="append",
        metavar="CHECKPOINT",
        help="given more than once, an ensemble",
    )
    parser.add_argument("-o", "--output", metavar="OUT", help="default: standard output")
    parser.add_argument("--n-best", type=whole_number, metavar="N", help="also list N texts")
    parser.add_argument("--missing", action="store_true", help="list the entities a text lacks")
    parser.add_argument("--beam-size", type=whole_number, help="default: the checkpoint's")
    parser.add_argument("--max-length", type=whole_number, help="in tokens; default: by the graph")
    parser.add_argument("--batch-size", type=whole_number, default=30, help="default: 30 graphs")
    parser.add_argument("--device", default="cpu", help="cpu (the default), cuda or cuda:N")
    parser.add_argument("--int8", action="store_true", help="faster on a CPU, and less exact")


def run(args: argparse.Namespace) -> None:
    graphs = list(read_input(args))
    for graph in graphs:  # before torch is imported, so that a mistake shows at once
        with at(graph.place):
            check_words(graph)
    from onmt_graph.api import Verbaliser
    from onmt_graph.host.allocation import tune_allocation

    tune_allocation()
    results = Verbaliser(*args.model, device=args.device, int8=args.int8).generate(
        graphs,
        n_best=args.n_best or 1,
        beam_size=args.beam_size,
        max_length=args.max_length,
        batch_size=args.batch_size,
    )
    records = []
    for number, (graph, hypotheses) in enumerate(zip(graphs, results, strict=True), start=1):
        texts: list[dict[str, Any]] = [
            {"text": h.text, "score": h.score} | ({"missing": h.missing} if args.missing else {})
            for h in hypotheses
        ]
        records.append({"id": graph.id or str(number), **texts[0]})
        if args.n_best:
            records[-1]["n_best"] = texts
    print_or_write(args.output, (json.dumps(record, ensure_ascii=False) for record in records))
