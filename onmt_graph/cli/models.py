"""The arguments of the commands that run a model."""

import argparse
import sys
from typing import TYPE_CHECKING

from onmt_graph.cli.inputs import whole_number
from onmt_graph.runtime.allocation import lasting_objects, tune_allocation

if TYPE_CHECKING:
    from onmt_graph.settings.decoding import DecodeOptions
    from onmt_graph.writing.writer import Writer


def add_device_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--device",
        default="auto",
        help="cpu, cuda, cuda:N, or auto for a GPU if there is one; default: auto",
    )


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-m",
        "--model",
        action="append",
        metavar="CHECKPOINT",
        help="given more than once, an ensemble; default: google/flan-t5-base, which is downloaded "
        "once (1 GB), and whose texts are always checked",
    )
    parser.add_argument("--beam-size", type=whole_number, help="default: the checkpoint's")
    parser.add_argument("--max-length", type=whole_number, help="in tokens; default: by the graph")
    parser.add_argument("--batch-size", type=whole_number, default=30, help="default: 30 graphs")
    add_device_argument(parser)
    parser.add_argument("--int8", action="store_true", help="faster on a CPU, and less exact")


def settle_device(device: str, needs_cpu: bool = False) -> str:
    """Says so if `auto` finds a GPU."""
    from onmt_graph.runtime.devices import choose_device, device_name  # imports torch

    chosen = choose_device(device, needs_cpu)
    if device == "auto" and chosen != "cpu":
        print(f"Running on {device_name(chosen)}; --device cpu would not.", file=sys.stderr)
    return chosen


def load_writer(
    args: argparse.Namespace, n_best: int | None = None
) -> tuple["Writer", "DecodeOptions"]:
    with lasting_objects():
        from onmt_graph.writing.writer import Writer

    tune_allocation()
    writer = Writer(args.model or [], settle_device(args.device, args.int8), args.int8)
    given = {name: getattr(args, name) for name in ("beam_size", "max_length", "batch_size")}
    given = {name: value for name, value in (given | {"n_best": n_best}).items() if value}
    return writer, writer.engine.options(**given)
