"""Train a model on graphs with texts, score it on held-out graphs, and save it as one file."""

import argparse
import textwrap
import time
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from onmt_graph.cli.inputs import (
    add_input_arguments,
    add_schema_argument,
    first_graph,
    read_input,
    read_options,
    whole_number,
)
from onmt_graph.cli.models import add_device_argument, settle_device
from onmt_graph.errors import counted
from onmt_graph.graph import Graph, fact_lines
from onmt_graph.io.files import print_or_write
from onmt_graph.jobs.setup import as_declared
from onmt_graph.schema.files import load_schema

_EXAMPLES, _COLUMN = 4, 46


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    add_schema_argument(parser)
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="MODEL", help="the model file to write"
    )
    parser.add_argument(
        "--work",
        type=Path,
        metavar="DIR",
        help="the folder for the data split, settings and log, from which a stopped run resumes; "
        "default: a folder inside MODEL.work",
    )
    parser.add_argument(
        "--start",
        metavar="scratch|CHECKPOINT|NAME",
        help="what to start from: `scratch` for a new model, a checkpoint to fine-tune, or a T5 "
        "model's Hugging Face name or folder. The default is google/flan-t5-base (downloaded once, "
        "1 GB) for up to 2,000 English texts, and otherwise scratch",
    )
    parser.add_argument(
        "--minutes",
        type=float,
        metavar="N",
        help="a time limit: train for fewer steps if needed to finish in N minutes",
    )
    parser.add_argument(
        "--seed", type=whole_number, default=1, metavar="N", help="the random seed; default: 1"
    )
    parser.add_argument(
        "--config",
        type=Path,
        metavar="YAML",
        help="train with these settings, an edited copy of the work folder's config.yaml",
    )
    add_device_argument(parser)


def run(args: argparse.Namespace) -> None:
    started = time.monotonic()
    declared = load_schema(args.schema)
    options = read_options(args).for_schema(bool(declared.subject), is_for_model=True)
    # Read the input before importing torch, so that a mistake in it is reported at once.
    graphs = list(as_declared(list(read_input(args, options)), declared))
    from onmt_graph.pipeline.training import Request, train_model
    from onmt_graph.show.progress import Reporter, duration

    names = ("output", "work", "start", "config", "minutes", "seed")
    given = {name: getattr(args, name) for name in names}
    given["device"] = settle_device(args.device)
    given["preview"] = list(first_graph(graphs[0], options))
    request = Request(
        source=str(args.input), reading=options.as_stored(declared.source), started=started, **given
    )
    outcome = train_model(graphs, request, Reporter())

    lines = ["", "Graphs that the model has not seen, and what it wrote:"]
    for graph, text in zip(outcome.graphs[:_EXAMPLES], outcome.texts, strict=False):
        lines += ["", *_side_by_side(graph, text)]
    lines += ["", f"Scores on {counted(len(outcome.graphs), 'held-out graph')}:"]
    lines += map(str, outcome.scores.values())
    if outcome.incomplete:
        lines.append(
            f"Texts that omit a value which the training texts would mention: {outcome.incomplete}."
        )
    elif outcome.scores["coverage"].value < 100:
        lines.append("Coverage also counts as missing what the training texts reword or omit.")
    lines += ["", f"Wrote {args.output} after {duration(time.monotonic() - started)}."]
    print_or_write(None, lines)


def _side_by_side(graph: Graph, text: str) -> Iterator[str]:
    facts = [" ".join(line.split()) for line in fact_lines(graph)]
    width = max(_COLUMN, *map(len, facts))
    for fact, words in zip_longest(facts, textwrap.wrap(text, _COLUMN), fillvalue=""):
        yield f"{fact:<{min(width, 2 * _COLUMN)}}  {words}".rstrip()
