"""torch's LSTM, with a backward pass over packed sequences that is linear in their length."""

from collections.abc import Sequence
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence


class PackedLSTM(nn.LSTM):
    """Avoids torch's CPU backward pass, which fills a batch-sized gradient at every time step."""

    def forward(self, input: Any, hx: Any = None) -> Any:
        is_slow = isinstance(input, PackedSequence) and input.data.is_cpu and self.training
        if not is_slow or hx is not None:
            return super().forward(input, hx)
        x, sizes = input.data, input.batch_sizes.tolist()  # [tokens, size], the rows of each step
        weights: Any = iter(self.all_weights)
        states = []
        for layer in range(self.num_layers):
            x = F.dropout(x, self.dropout) if layer else x
            passes = [
                _run(x, sizes, way, next(weights)) for way in (1, -1)[: 1 + self.bidirectional]
            ]
            x = torch.cat([output for output, _ in passes], dim=1)
            states += [state for _, state in passes]
        hidden, cell = map(torch.stack, zip(*states, strict=True))
        return input._replace(data=x), self.permute_hidden((hidden, cell), input.unsorted_indices)


def _run(
    x: Tensor, sizes: list[int], way: int, weights: Sequence[Tensor]
) -> tuple[Tensor, tuple[Tensor, Tensor]]:
    """One layer, forwards (1) or backwards (-1) -> [tokens, size], and last states [rows, size]"""
    from_input, from_hidden, *biases = weights
    hidden = cell = from_hidden.new_zeros(sizes[0], from_hidden.size(1))
    outputs = []
    for step in F.linear(x, from_input, biases[0] + biases[1]).split(sizes)[::way]:
        rows = len(step)  # rows are sorted longest first, and finished ones keep their state
        write, keep, new, show = torch.addmm(step, hidden[:rows], from_hidden.T).chunk(4, dim=1)
        updated = keep.sigmoid() * cell[:rows] + write.sigmoid() * new.tanh()
        outputs.append(show.sigmoid() * updated.tanh())
        hidden, cell = torch.cat([outputs[-1], hidden[rows:]]), torch.cat([updated, cell[rows:]])
    return torch.cat(outputs[::way]), (hidden, cell)
