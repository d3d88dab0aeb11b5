"""A batch that does not fit into a GPU's memory is split. The host would drop it."""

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
    """The host's step catches every error and reads its traceback. Only here can one get out."""
    if "out of memory" in (trace := traceback.format_exc()):
        raise _OutOfMemoryError
    return trace


_TRACEBACK = SimpleNamespace(format_exc=_format_or_raise, print_exc=traceback.print_exc)


def in_parts_that_fit(
    take_step: Callable[[Iterator[Record]], Statistics], batches: list[Record]
) -> Statistics:
    """The whole step starts again, since a backward pass may have left half its gradients."""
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
