"""Splits a batch that does not fit into GPU memory, which the host would drop."""

import traceback
from collections.abc import Callable, Iterator
from functools import cache
from types import SimpleNamespace

import onmt.trainer
import torch
from onmt.utils import Statistics

from onmt_graph.errors import InputError
from onmt_graph.host.seam import Record, host_batch, logger


class _OutOfMemoryError(Exception):
    pass


def _format_or_raise() -> str:
    """Replace `traceback.format_exc`, so that an out-of-memory error escapes the host's step.

    The step catches every exception and then formats it, so this is the only place to raise from.
    """
    if "out of memory" in (trace := traceback.format_exc()):
        raise _OutOfMemoryError
    return trace


_TRACEBACK = SimpleNamespace(format_exc=_format_or_raise, print_exc=traceback.print_exc)


def in_parts_that_fit(
    take_step: Callable[[Iterator[Record]], Statistics], batches: list[Record]
) -> Statistics:
    """Take a training step, halving the batches until they fit.

    Each retry repeats the whole step, because a failed backward pass may have left partial
    gradients.
    """
    while True:
        pending, onmt.trainer.traceback = iter(batches), _TRACEBACK
        try:
            return take_step(pending)
        except _OutOfMemoryError:
            failed = batches[-1 - len(list(pending))]["batch"]
        finally:
            onmt.trainer.traceback = traceback
        if len(failed.rows) == 1:
            raise InputError(
                f"{failed.examples[0].record.place}: this graph alone does not fit into the GPU's "
                "memory; leave it out, or train a smaller model or on the CPU"
            )
        _warn_once()
        batches = [host_batch(half) for each in batches for half in each["batch"].halves()]
        torch.cuda.empty_cache()


@cache
def _warn_once() -> None:
    logger.warning("batches that overfill the GPU are split; a lower batch_size would be faster")
