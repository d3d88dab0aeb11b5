"""Ends a run whose loss is no longer a number, before the optimiser acts on it."""

import math

from onmt.trainer import Trainer
from onmt.utils import Statistics
from torch import Tensor, nn

from onmt_graph.errors import InputError

ADVICE = "checkpoints from before this step are sound; try a lower learning_rate"


def stop_on_divergence(trainer: Trainer) -> None:
    """The optimiser's step raises the error, since the host prints a traceback for the loss's."""
    total = 0.0
    host_step = trainer.optim.step

    def note(_: nn.Module, args: object, result: tuple[Tensor, Statistics]) -> None:
        nonlocal total
        total += result[1].loss

    def step() -> None:
        if not math.isfinite(total):
            raise InputError(f"step {trainer.optim.training_step}: the loss is {total}; {ADVICE}")
        host_step()

    trainer.train_loss.register_forward_hook(note)
    trainer.optim.step = step
