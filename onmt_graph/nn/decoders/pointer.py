"""The pointer-generator's output distribution (See et al. 2017), with nodes as its sources."""

import torch
import torch.nn.functional as F
from torch import Tensor

from onmt_graph.nn.ops.output import LogProbabilities, log_softmax_at

LEAST_PROBABILITY = 1e-20  # keeps logarithms finite


def copy_or_generate(
    logits: Tensor, gate: Tensor, attention: Tensor, node_tokens: Tensor, size: int
) -> Tensor:
    """log p(w), where p(w) = (1 − σ(gate)) softmax(logits)_w + σ(gate) Σ attention on w's nodes

    [n, vocabulary], [n, 1], [n, nodes], [n, nodes] -> [n, size], for a search. Ids from the end of
    the vocabulary up to `size` can only be copied, and get -inf in a row where no node has them.
    """
    gate = gate.to(torch.promote_types(gate.dtype, torch.float32))
    generated = logits.log_softmax(1, dtype=gate.dtype).add_(F.logsigmoid(-gate))
    generated = F.pad(generated, (0, size - logits.size(1)), value=-torch.inf)
    # Mix only the nodes' tokens, since a logarithm over the whole vocabulary is slow.
    copied = torch.zeros_like(generated).scatter_add_(1, node_tokens, attention * gate.sigmoid())
    copied = (copied.gather(1, node_tokens) + LEAST_PROBABILITY).log()
    mixed = torch.logaddexp(generated.gather(1, node_tokens), copied)
    return generated.scatter_(1, node_tokens, mixed)


def copy_or_generate_at(
    logits: Tensor, gate: Tensor, attention: Tensor, node_tokens: Tensor, target: Tensor
) -> LogProbabilities:
    """Compute only those parts of `copy_or_generate` that the loss needs.

    [n, vocabulary], [n, 1], [n, nodes], [n, nodes], [n]. Only the tokens that a node spells are
    mixed; for all others, p(w) is the softmax times the gate.
    """
    known = logits.size(1)
    tokens = torch.cat([target[:, None], node_tokens], dim=1)  # [n, 1 + nodes]
    is_known = tokens < known
    softmax = log_softmax_at(logits, tokens.clamp(max=known - 1))
    gate = gate.to(softmax.chosen.dtype)
    stays = F.logsigmoid(-gate)
    generated = softmax.chosen + stays

    # Attention is pooled in the first of the columns that hold the same token.
    ordered, columns = tokens.sort(dim=1, stable=True)
    first = columns.gather(1, torch.searchsorted(ordered, tokens))
    is_first = first == torch.arange(first.size(1), device=first.device)
    copied = torch.zeros_like(generated).scatter_add_(1, first[:, 1:], attention * gate.sigmoid())
    mixed = torch.logaddexp(
        generated.masked_fill(~is_known, -torch.inf), (copied + LEAST_PROBABILITY).log()
    )
    raised = ((mixed - generated) * (is_first & is_known)).sum(1) / known
    highest = torch.maximum(softmax.highest + stays[:, 0], mixed.amax(1)).detach()
    return LogProbabilities(mixed[:, :1], softmax.mean + stays[:, 0] + raised, highest)
