"""The pointer-generator's output distribution (See et al. 2017), with nodes as its sources."""

import torch.nn.functional as F
from torch import Tensor


def copy_or_generate(
    logits: Tensor, gate: Tensor, attention: Tensor, node_tokens: Tensor, size: int
) -> Tensor:
    """p(w) = (1 − σ(gate)) softmax(logits)_w + σ(gate) Σ attention on the nodes that spell w

    [n, vocabulary], [n, 1], [n, nodes], [n, nodes] -> [n, size]. Ids from the vocabulary's
    end up to `size` are tokens that only a node has.
    """
    gate = gate.float()
    generated = logits.softmax(1, dtype=gate.dtype) * (-gate).sigmoid()
    if size > logits.size(1):
        generated = F.pad(generated, (0, size - logits.size(1)))
    return generated.scatter_add_(1, node_tokens, attention * gate.sigmoid())
