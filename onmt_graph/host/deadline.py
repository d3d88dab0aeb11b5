"""`graph_minutes`: a run that takes fewer steps if its time does not allow for all."""

import time
from argparse import Namespace
from collections.abc import Iterable, Iterator
from typing import Any

from onmt.trainer import Trainer

from onmt_graph.host.optimiser import linear_schedule
from onmt_graph.host.seam import logger

_LEAST_STEPS = 5  # for a pace to be known


def keep_deadline(trainer: Trainer, opt: Namespace, deadline: float) -> None:
    """The linear schedule shrinks with the run, so that the last step still has a rate near 0."""
    host_train, optim = trainer.train, trainer.optim

    def in_time(batches: Iterable[Any]) -> Iterator[Any]:
        first, started = optim.training_step, 0.0
        for batch in batches:
            step, now = optim.training_step, time.monotonic()
            if step <= first + 1:  # the first step also prepares data and memory
                started = now
            elif step >= first + _LEAST_STEPS:
                last = step - 1 + int((deadline - now) * (step - first - 1) / (now - started))
                if last < step:
                    logger.info("Stopping after step %d, to keep to graph_minutes", step - 1)
                    return
                if opt.decay_method == "linear":
                    last = min(last, opt.train_steps)
                    warm_up = opt.warmup_steps * last // opt.train_steps
                    optim._learning_rate_decay_fn = linear_schedule(warm_up, last)
            yield batch

    def train(batches: Iterable[Any], *args: Any, valid_iter: Any, **kwargs: Any) -> Any:
        stats = host_train(in_time(batches), *args, valid_iter=valid_iter, **kwargs)
        if valid_iter is not None and optim.training_step <= opt.train_steps:
            trainer.validate(valid_iter, trainer.moving_average)  # the last model may be the best
        return stats

    trainer.train = train
