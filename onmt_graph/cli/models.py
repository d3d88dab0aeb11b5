"""The arguments of the commands that run a model."""

import argparse
import sys
from dataclasses import replace
from typing import TYPE_CHECKING

from onmt_graph.cli.inputs import whole_number
from onmt_graph.jobs.setup import load_model
from onmt_graph.runtime.allocation import lasting_objects, tune_allocation

if TYPE_CHECKING:
    from onmt_graph.neural.search.writer import ModelWriter


def add_device_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--device",
        default="auto",
        help="where to run models: cpu, cuda, cuda:N, or auto (a GPU if there is one); default: "
        "auto",
    )


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-m",
        "--model",
        action="append",
        metavar="CHECKPOINT",
        help="a trained model to write the texts with; repeat it for an ensemble. By default no "
        "model is used, and the texts come from the schema and the built-in phrasebook",
    )
    parser.add_argument(
        "--beam-size",
        type=whole_number,
        help="the width of the model's beam search; default: the value in the checkpoint",
    )
    parser.add_argument(
        "--max-length",
        type=whole_number,
        help="the most tokens that the model may write for a text; default: a limit that grows "
        "with the graph",
    )
    parser.add_argument(
        "--batch-size",
        type=whole_number,
        default=30,
        help="how many graphs the model takes at once; default: 30",
    )
    add_device_argument(parser)
    parser.add_argument(
        "--int8",
        action="store_true",
        help="run the model on the CPU with 8-bit weights, which is faster but less exact",
    )


def settle_device(device: str, needs_cpu: bool = False) -> str:
    """Choose the device, and tell the user if `auto` picked a GPU."""
    from onmt_graph.runtime.devices import choose_device, device_name  # imports torch

    chosen = choose_device(device, needs_cpu)
    if device == "auto" and chosen != "cpu":
        print(f"Running on {device_name(chosen)}; --device cpu uses the CPU.", file=sys.stderr)
    return chosen


def model_of(args: argparse.Namespace, n_best: int | None = None) -> "ModelWriter | None":
    if not args.model:
        return None
    with lasting_objects():
        device = settle_device(args.device, args.int8)
        import onmt_graph.host.search.loading  # noqa: F401

    tune_allocation()
    model = load_model(args.model, device, args.int8)
    given = {name: getattr(args, name) for name in ("beam_size", "max_length", "batch_size")}
    given = {name: value for name, value in (given | {"n_best": n_best}).items() if value}
    return replace(model, options=model.engine.options(**given))


def checker_device(args: argparse.Namespace, is_entailed: bool) -> str:
    """The device for the checker. Only an entailment model needs one, so others avoid torch."""
    is_entailed = args.checker != "values" and bool(is_entailed or args.checker)
    return settle_device(args.device) if is_entailed else "cpu"
