"""Score generated texts with BLEU, chrF++, NIST and DIST."""

import argparse
import json
import logging
from pathlib import Path

from onmt_graph.cli.inputs import input_path
from onmt_graph.errors import InputError, counted, listed
from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.graph import is_corpus_name
from onmt_graph.readers import read_references
from onmt_graph.readers.options import ReadOptions
from onmt_graph.readers.submission import read_texts

logger = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "hypotheses", type=input_path, metavar="HYP", help="one text a line, or an SR'19 submission"
    )
    parser.add_argument(
        "--refs",
        required=True,
        type=input_path,
        metavar="FILE",
        help="graphs with texts, in any format that convert reads; or one reference a line",
    )
    parser.add_argument("--protocol", choices=PROTOCOLS, default="default")
    parser.add_argument("--json", action="store_true", help="print one object of unrounded numbers")


def run(args: argparse.Namespace) -> None:
    protocol = PROTOCOLS[args.protocol]
    options = ReadOptions(text="tokens" if protocol.takes_treebank_tokens else "raw")
    scores = protocol.scores(*_read_pairs(args.hypotheses, args.refs, options))
    if args.json:
        print(json.dumps({key: score.value for key, score in scores.items()}))
    else:
        for score in scores.values():
            print(f"{score.name:<10} {score.value:6.2f}  {score.signature}")


def _read_pairs(
    hyp_path: Path, refs_path: Path, options: ReadOptions
) -> tuple[list[str], list[tuple[str, ...]]]:
    lines = read_texts(hyp_path)
    graphs, unit = read_references(refs_path, options)
    if not any(graph.references for graph in graphs):
        raise InputError(f"{refs_path}: has no texts to score against")
    if len(lines) != len(graphs):
        raise InputError(
            f"{hyp_path} has {counted(len(lines), 'line')}, "
            f"but {refs_path} has {counted(len(graphs), unit)}"
        )

    hypotheses, references, blank = [], [], []
    for number, (line, graph) in enumerate(zip(lines, graphs, strict=True), start=1):
        if graph.references:
            hypotheses.append(line)
            references.append(graph.references)
        elif graph.nodes or line.strip():
            by_line = unit == "line" or is_corpus_name(refs_path)
            place = f"{refs_path}:{number}:" if by_line else f"{refs_path}: graph {number}"
            raise InputError(f"{place} has no texts to score against")
        else:
            blank.append(number)
    if blank:
        logger.warning(
            "%s: not scored, being empty in both files: line %s", hyp_path, listed(blank)
        )
    return hypotheses, references
