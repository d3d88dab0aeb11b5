"""Draw one graph as SVG, either as it is in the file or as a model sees it."""

import argparse
from itertools import pairwise
from typing import TYPE_CHECKING

from onmt_graph.cli.inputs import add_input_arguments, read_input, read_options, whole_number
from onmt_graph.errors import InputError, at, counted
from onmt_graph.graph import Edge, Graph
from onmt_graph.io import limits
from onmt_graph.io.files import print_or_write
from onmt_graph.jobs.setup import stored_with

if TYPE_CHECKING:
    from onmt_graph.show.drawing import Drawing

_SEQUENCE_ROW = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument(
        "-o", "--output", metavar="OUT", help="the SVG file to write; default: standard output"
    )
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--graph", type=whole_number, default=1, metavar="N", help="draw the Nth graph; default: 1"
    )
    which.add_argument("--id", help="draw the graph with this id")
    parser.add_argument(
        "--model",
        metavar="CHECKPOINT",
        help="draw the graph as this model's encoder receives it, split into tokens",
    )


def run(args: argparse.Namespace) -> None:
    from onmt_graph.show.drawing import Drawing  # networkx is slow to import

    graph = _chosen(args)
    with at(graph.place):
        if not graph.nodes:
            raise InputError("the graph has no nodes to draw")
        limits.NODES.check(len(graph.nodes), "the graph")
    drawing = _as_seen(graph, args.model) if args.model else Drawing.of(graph)
    print_or_write(args.output, [drawing.to_svg()])


def _chosen(args: argparse.Namespace) -> Graph:
    number = 0
    for number, graph in enumerate(
        read_input(args, read_options(args, stored_with(args.model)[0])), start=1
    ):
        if number == args.graph if args.id is None else graph.id == args.id:
            return graph
    wanted = f"number {args.graph}" if args.id is None else f"with the id {args.id}"
    raise InputError(f"{args.input}: has {counted(number, 'graph')}, and none {wanted}")


def _as_seen(graph: Graph, model: str) -> "Drawing":
    from onmt_graph.neural.models.checkpoint import open_preparer
    from onmt_graph.neural.prepare.tokenizers.words import JOINER
    from onmt_graph.show.drawing import Box, Drawing

    preparer, _ = open_preparer(model)
    source, preparation = preparer(graph).source, preparer.preparation
    tokens = [preparer.source.tokens[each].replace(JOINER, "·") for each in source.tokens]
    if preparation.form == "linear":
        rows = [Box(tokens[n : n + _SEQUENCE_ROW]) for n in range(0, len(tokens), _SEQUENCE_ROW)]
        return Drawing(rows, [], ["The model reads these tokens as one sequence."])

    starts = [*(source.position == 0).nonzero()[0], len(tokens)]
    boxes = []
    for entity, (start, end) in enumerate(pairwise(starts)):
        features = zip(preparation.features.items(), source.features[start], strict=True)
        note = " ".join(f"{name}={values[id - 1]}" for (name, values), id in features if id)
        boxes.append(Box(tokens[start:end], note, is_label=entity >= len(graph.nodes)))
    names = ["(unknown)", *preparation.labels] if preparation.form == "labelled" else ["", ""]
    forward = slice(len(source.edge_label) // 2)  # the second half are the inverse edges
    ends = source.entity[source.edge_index[:, forward]].T.tolist()
    links = zip(source.edge_link[forward], ends, source.edge_label[forward], strict=True)
    arrows = {link: Edge(s, names[label], t) for link, (s, t), label in links}
    caption = (
        "Each cell is a node. An arrow joins every cell of one box to every cell of the other."
    )
    return Drawing(boxes, list(arrows.values()), [caption])
