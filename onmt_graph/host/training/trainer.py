"""The host's Trainer for graphs. Its loop is unchanged."""

import math
import time
from argparse import Namespace
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import takewhile
from typing import Any

import onmt.trainer
from onmt.trainer import Trainer
from onmt.utils import Statistics
from torch import Tensor

from onmt_graph.errors import InputError
from onmt_graph.host.datasets import HostBatches
from onmt_graph.host.seam import Host, logger, specialise, wraps_for_graphs
from onmt_graph.host.training.distributed import in_step
from onmt_graph.host.training.loss import GraphLoss
from onmt_graph.host.training.optimiser import linear_schedule
from onmt_graph.host.training.saving import ADVICE, BestSaver
from onmt_graph.host.training.splitting import in_parts_that_fit
from onmt_graph.host.training.validation import Validation
from onmt_graph.neural.settings.records import state_of
from onmt_graph.runtime.precision import choose_products

_LEAST_STEPS = 5  # before the training speed is estimated
_MOST_OVERFLOWS = 5  # steps in a row


class GraphTrainer(Trainer):
    """Adds a deadline, validation on finished texts, a best checkpoint and a stop on divergence."""

    train_loss: Any
    valid_loss: Any
    _overflows = 0

    def set_up(self, opt: Namespace) -> "GraphTrainer":
        self._opt, self._best = opt, BestSaver(self.model_saver)
        self.train_loss = GraphLoss(self.train_loss, opt)
        self.valid_loss = GraphLoss(self.valid_loss, opt)
        self.scoring_preparator = Validation(opt, self.model_saver.vocabs)
        if "BLEU" in self.valid_scorers:
            self.valid_scorers["BLEU"]["scorer"] = self.scoring_preparator
        self._recent, self._is_overfit = Statistics(), False  # training since the last validation
        if opt.graph_stop_on_overfitting:
            self.train_loss.register_forward_hook(lambda _, __, out: self._recent.update(out[1]))
        choose_products([self.model, self.train_loss], opt.graph_bfloat16)
        return self

    def train(self, batches: Iterable[Any], train_steps: int, **more: Any) -> Any:
        if 0 < train_steps < state_of(self._opt).first_step:  # the host would take one more
            return logger.info("The checkpoint has all %d steps already", train_steps)
        batches = takewhile(lambda _: not self._is_overfit, batches)
        if self._opt.world_size > 1:
            with in_step(self, batches) as shared:
                return super().train(shared, train_steps, **more)
        if not self._opt.graph_minutes:
            return super().train(batches, train_steps, **more)
        stats = super().train(self._in_time(batches), train_steps, **more)
        was_cut_short = not 0 < train_steps < self.optim.training_step
        if more["valid_iter"] and not self._is_overfit and was_cut_short:
            self.validate(more["valid_iter"], self.moving_average)  # the last model may be the best
        return stats

    def _in_time(self, batches: Iterable[Any]) -> Iterator[Any]:
        """Yield batches until `graph_minutes` is up.

        A linear schedule is shortened to match, so that the last step has a learning rate near 0.
        """
        opt, first, started = self._opt, self.optim.training_step, 0.0
        deadline = state_of(opt).started + 60 * opt.graph_minutes
        for batch in batches:
            step, now = self.optim.training_step, time.monotonic()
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
                    self.optim._learning_rate_decay_fn = linear_schedule(warm_up, last)
            yield batch

    def _gradient_accumulation(
        self, batches: Any, norm: Any, total: Statistics, report: Statistics
    ) -> None:
        """Take a step, and stop if the loss is not finite.

        With fp16 a few overflows are allowed, because the host's gradient scaler skips those steps.
        """
        step = self.optim.training_step
        stats = in_parts_that_fit(partial(self._take_step, norm), batches)
        report.update(stats, update_n_src_words=True)
        if math.isfinite(stats.loss):
            total.update(stats, update_n_src_words=True)
            self._overflows = 0
            return
        self._overflows += 1
        if not self.optim.amp or self._overflows > _MOST_OVERFLOWS:
            raise InputError(f"step {step}: the loss is {stats.loss}; {ADVICE}")
        logger.warning("step %d: the loss overflows in fp16, so the step is skipped", step)

    def _take_step(self, norm: Any, batches: Iterable[Any]) -> Statistics:
        self.accum_count = 2  # with 1, the host clears the gradients between a step's batches
        super()._gradient_accumulation(batches, norm, stats := Statistics(), Statistics())
        return stats

    def validate(self, valid_iter: HostBatches, moving_average: list[Tensor] | None = None) -> Any:
        assert valid_iter.validation is not None
        self.scoring_preparator.data = valid_iter.validation
        stats = super().validate(valid_iter, moving_average)
        if self._opt.graph_stop_on_overfitting:  # the rule of Hong et al. 2019
            step, training = self.optim.training_step - 1, self._recent.accuracy()
            self._recent, self._is_overfit = Statistics(), training > stats.accuracy()
            if self._is_overfit:
                message = "Stopping at step %d: training accuracy %.2f is above validation's %.2f"
                logger.info(message, step, training, stats.accuracy())
            # Keep the last before overfitting.
            if self._best.valid_score is None or not self._is_overfit:
                self._best.offer("step", step, moving_average)
        elif "BLEU" in self.valid_scorers:
            self._best.offer("BLEU", stats.computed_metrics["BLEU"], moving_average)
        else:
            self._best.offer("log-likelihood", -stats.xent(), moving_average)
        return stats


@wraps_for_graphs(onmt.trainer, "build_trainer")
def _build_trainer(host: Host, opt: Namespace, *args: Any, **more: Any) -> Trainer:
    return specialise(host(opt, *args, **more), GraphTrainer).set_up(opt)
