"""The output layer in training, which needs only a few of each position's log probabilities."""

from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn


class LogProbabilities(NamedTuple):
    chosen: Tensor  # [n, k]
    mean: Tensor  # [n], over the vocabulary
    highest: Tensor  # [n], without a gradient


def log_softmax_at(logits: Tensor, tokens: Tensor) -> LogProbabilities:
    """[n, vocabulary], [n, k] -> the parts of log_softmax that a loss needs, in float32 or more

    Autograd would make five more tensors of the logits' size; this makes one.
    """
    return LogProbabilities(*_LogSoftmaxAt.apply(logits, tokens))


def sampled_logits(
    layer: nn.Linear, hidden: Tensor, targets: Tensor, rivals: Tensor, size: int
) -> tuple[Tensor, Tensor]:
    """[n, size], [n] -> logits [n, sample], and the targets' places [n] in the sample

    For a sampled softmax. The sample has the targets, the `rivals`, and about `size` more tokens.
    Two thirds of those are the commonest, from the start of the vocabulary, and the rest are
    random.
    """
    first = torch.arange(min(2 * size // 3, layer.out_features), device=targets.device)
    drawn = torch.randint(layer.out_features, (size // 3,), device=targets.device)
    sample, places = torch.cat([targets, rivals, first, drawn]).unique(return_inverse=True)
    bias = None if layer.bias is None else layer.bias[sample]
    return F.linear(hidden, layer.weight[sample], bias), places[: len(targets)]


class _LogSoftmaxAt(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, logits: Tensor, tokens: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        exact = torch.promote_types(logits.dtype, torch.float32)
        # In half precision, 1 − p would lose most of the gradient of a likely token.
        probabilities = logits.softmax(1, dtype=exact)
        highest = probabilities.amax(1).log()
        peak = logits.amax(1).to(exact)
        ctx.save_for_backward(probabilities, tokens)
        ctx.mark_non_differentiable(highest)
        chosen = logits.gather(1, tokens) - peak[:, None] + highest[:, None]
        return chosen, logits.mean(1, dtype=exact) - peak + highest, highest

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx: Any, chosen: Tensor, mean: Tensor, _: Tensor) -> tuple[Tensor, None]:
        """∂ log p_w / ∂ logit_v = [v = w] − p_v. The result overwrites the probabilities."""
        probabilities, tokens = ctx.saved_tensors
        total, spread = (chosen.sum(1) + mean)[:, None], (mean / probabilities.size(1))[:, None]
        gradient = torch.addcmul(spread, probabilities, -total, out=probabilities)
        return gradient.scatter_add_(1, tokens, chosen), None
