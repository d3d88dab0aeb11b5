"""The loss of a graph model: label smoothing, copying and coverage, skipping padding."""

from argparse import Namespace

import torch
from onmt.utils import Statistics
from onmt.utils.loss import LossCompute
from torch import Tensor, nn

from onmt_graph.host.seam import Record
from onmt_graph.nn.decoders.copying import coverage_loss
from onmt_graph.nn.ops.output import log_softmax_at, sampled_logits

_ROUNDING = 1e-6


class GraphLoss(nn.Module):
    """Replaces the host's loss, which ignores label smoothing when copying, and lambda_coverage."""

    def __init__(self, host: LossCompute, opt: Namespace) -> None:
        super().__init__()
        self.host = host
        self.padding_idx = host.padding_idx
        self.smoothing, self.softmax_size = opt.label_smoothing, opt.graph_softmax_size
        self.coverage_weight = opt.lambda_coverage
        self.is_left_to_host = opt.lm_prior_model and not opt.copy_attn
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
        texts = batch["src"].texts.unless_other(target != self.padding_idx)
        if self.is_left_to_host:
            loss, stats = self.host(batch, output, attentions, trunc_start, trunc_size)
        else:
            hidden, tokens = texts.unpad(output), texts.unpad(target)
            if copies := batch["src"].copies:
                node_tokens = copies.tokens[texts.rows]
                attention = texts.unpad(attentions["copy"])
                log_p = self.host.generator.at(hidden, attention, node_tokens, tokens)
            elif self.softmax_size and torch.is_grad_enabled():
                layer, read = self.host.generator, batch["src"].graph.tokens
                logits, places = sampled_logits(layer, hidden, tokens, read, self.softmax_size)
                log_p = log_softmax_at(logits, places[:, None])
            else:
                log_p = log_softmax_at(self.host.generator(hidden), tokens[:, None])
            # Label smoothing covers the vocabulary, but not the tokens that can only be copied.
            loss = -torch.lerp(log_p.chosen.sum(), log_p.mean.sum(), self.smoothing)
            correct = (log_p.chosen[:, 0] >= log_p.highest - _ROUNDING).sum()
            total, correct = torch.stack([loss.detach(), correct]).tolist()  # sync with a GPU once
            stats = Statistics(
                loss=total,
                n_batchs=0 if trunc_start else 1,
                n_sents=0 if trunc_start else len(target),
                n_words=len(tokens),
                n_correct=int(correct),
            )
        if self.coverage_weight:
            loss = loss + self.coverage_weight * texts.unpad(coverage_loss(attentions)).sum()
        return loss, stats
