"""The useful arithmetic of onmt_train's steps, against the machine's fastest matrix product.

Useful are the products with weights, forward and backward, for real tokens and distinct nodes.
Attention, the optimiser and making the batch count as time, but not as arithmetic.
"""

import logging
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any

import torch
from onmt.bin.train import main as onmt_train
from onmt.trainer import Trainer
from torch.utils.flop_counter import FlopCounterMode

from benchmarks.commands import Contest
from benchmarks.results import Comparison, interleaved, milliseconds
from benchmarks.workload import Workload
from onmt_graph.runtime.precision import has_bfloat16

_WARM_UP = 40  # steps, until the heap has stopped growing
_STEPS, _ROUNDS, _SIDE = 8, 5, 2048


def run(workload: Workload) -> Iterator[Comparison]:
    os.chdir(workload.folder)
    logging.disable(logging.INFO)
    for dtype in (torch.float32, torch.bfloat16)[: 1 + has_bfloat16(torch.device("cpu"))]:
        config = Contest(workload).config("flops", graph_bfloat16=dtype == torch.bfloat16)
        train, batches = start_training(config)
        train(islice(batches, _WARM_UP))
        turns = {
            "matrix-product peak": partial(_peak, dtype),
            "training step": partial(_useful, train, batches),
        }
        yield Comparison(f"cge-lw on WebNLG, {dtype}", "GFLOP/s", interleaved(turns, _ROUNDS))


def start_training(config: str) -> tuple[Callable[[Iterable[Any]], Any], Iterator[Any]]:
    """Run onmt_train up to its loop, and hand that loop over."""
    host_train, started = Trainer.train, []

    def hand_over(trainer: Trainer, batches: Iterable[Any], *_: Any, **__: Any) -> None:
        trainer.model_saver = None
        started.append((partial(host_train, trainer, train_steps=0), iter(batches)))

    Trainer.train, sys.argv = hand_over, ["onmt_train", "-config", config]
    onmt_train()
    Trainer.train = host_train
    return started[0]


def _useful(train: Callable[[Iterable[Any]], Any], batches: Iterator[Any]) -> float:
    taken: list[Any] = []

    def steps() -> None:
        taken.extend(islice(batches, _STEPS))
        train(taken)

    elapsed = milliseconds(steps)
    with FlopCounterMode(display=False) as counter:  # slow, so on a second pass
        train(taken)
    counts = counter.get_flop_counts()["Global"]
    return (counts[torch.ops.aten.mm] + counts[torch.ops.aten.addmm]) / elapsed / 1e6


def _peak(dtype: torch.dtype) -> float:
    """The best of a few large products, in the faster of torch's two libraries."""
    x, weight = torch.randn(2, _SIDE, _SIDE).to(dtype)
    operands = [(x, weight)]
    if torch.backends.mkldnn.is_available():
        operands.append((x.to_mkldnn(), weight.to_mkldnn()))
    products = [partial(torch.nn.functional.linear, *each) for each in operands]
    return 2 * _SIDE**3 / min(map(milliseconds, products * 4)) / 1e6
