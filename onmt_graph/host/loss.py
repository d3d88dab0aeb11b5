"""The loss of a model that copies or has a coverage term."""

from argparse import Namespace

import torch
from onmt.trainer import Trainer
from onmt.utils import Statistics
from onmt.utils.loss import LossCompute
from torch import Tensor, nn

from onmt_graph.host.copying import LEAST_PROBABILITY
from onmt_graph.host.seam import Record


class GraphLoss(nn.Module):
    """The host's copy loss ignores label smoothing, and its coverage loss ignores its weight."""

    def __init__(self, host: LossCompute, opt: Namespace) -> None:
        super().__init__()
        self.host = host
        self.padding_idx = host.padding_idx
        self.smoothing = opt.label_smoothing
        self.coverage_weight = opt.lambda_coverage
        host.lambda_coverage = 0.0

    def forward(
        self,
        batch: Record,
        output: Tensor,
        attentions: dict[str, Tensor],
        trunc_start: int = 0,
        trunc_size: int | None = None,
    ) -> tuple[Tensor, Statistics]:
        """[rows, steps, size] and [rows, steps, nodes] -> the sum over all target tokens"""
        target = batch["tgt"][:, trunc_start + 1 :, 0][:, : output.size(1)]  # [rows, steps]
        is_token = target != self.padding_idx
        if "copies" in batch:
            rows = is_token.nonzero()[:, 0]
            probabilities = self.host.generator(
                output[is_token],
                attentions["copy"][is_token],
                batch["copies"][rows],
                batch["output_size"],
            )
            loss = self._negative_log_likelihood(probabilities, target[is_token])
            texts = 0 if trunc_start else len(target)
            stats = self.host._stats(texts, loss.item(), probabilities, target[is_token])
        else:
            loss, stats = self.host(batch, output, attentions, trunc_start, trunc_size)
        if self.coverage_weight:
            loss = loss + self.coverage_weight * coverage_loss(attentions)[is_token].sum()
        return loss, stats

    def _negative_log_likelihood(self, probabilities: Tensor, target: Tensor) -> Tensor:
        """Smoothing spreads its share over the vocabulary, but not over a graph's own tokens."""
        loss = -(probabilities.gather(1, target[:, None]) + LEAST_PROBABILITY).log().sum()
        if not self.smoothing:
            return loss
        known = probabilities[:, : len(self.host.vocab)]
        spread = -(known + LEAST_PROBABILITY).log().mean(1).sum()
        return (1 - self.smoothing) * loss + self.smoothing * spread


def coverage_loss(attentions: dict[str, Tensor]) -> Tensor:
    """Σ_nodes min(attention, all earlier attention) (See et al. 2017): [rows, steps]"""
    attention = attentions["std"].float()
    coverage = attentions["coverage"] if "coverage" in attentions else attention.cumsum(1)
    return torch.minimum(attention, coverage - attention).sum(2)


def mend_losses(trainer: Trainer, opt: Namespace) -> None:
    trainer.train_loss = GraphLoss(trainer.train_loss, opt)
    trainer.valid_loss = GraphLoss(trainer.valid_loss, opt)
