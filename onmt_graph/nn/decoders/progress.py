"""Attention that knows how far the text has got with each node's name."""

from dataclasses import dataclass, replace

import torch
import torch.nn.functional as F
from torch import Tensor, nn

_PLACES, _LEVELS = 6, 4
STATES = _PLACES * _LEVELS
SAID = 2  # the level from which a text has had a whole name


@dataclass(frozen=True)
class Progress:
    """Follows texts token by token. A name is an entity or a label. Fields are [rows, nodes].

    A node's state is 4 × its place + its name's level.

    place   1, 2   the text ends in the one token, or several, that precede the node in its name
            3, 4   likewise, and they are all that precede it
            5      the text ends in the whole name, of which this node is the last
    level   1      the text has at least half of the name's tokens
            2      it has had the whole name
            3      and no other whole name since
    """

    tokens: Tensor
    name: Tensor  # the number of the node's name
    position: Tensor  # within it
    size: Tensor  # of it
    run: Tensor  # how many of the text's last tokens are those of the name up to this node
    is_said: Tensor  # the node's token
    level: Tensor

    @classmethod
    def start(cls, tokens: Tensor, is_first: Tensor) -> "Progress":
        """The nodes of a name lie side by side, and `is_first` marks the first of each."""
        places = torch.arange(tokens.size(1), device=tokens.device)
        name, zeros = is_first.cumsum(1) - 1, torch.zeros_like(tokens)
        position = places - (places * is_first).cummax(1).values
        return cls(tokens, name, position, _sum_by(name, zeros + 1), zeros, zeros.bool(), zeros)

    def select(self, rows: Tensor) -> "Progress":
        return Progress(**{field: value[rows] for field, value in vars(self).items()})

    def after(self, token: Tensor) -> "Progress":
        """[rows], the next token of each text"""
        run = (self._run_before() + 1) * (self.tokens == token[:, None])
        is_said = self.is_said | (run > 0)
        has_ended = _sum_by(self.name, (run == self.size).long()) > 0
        level = torch.maximum(self.level, 2 * _sum_by(self.name, is_said.long()) >= self.size)
        level = torch.where(has_ended.any(1, keepdim=True), level.clamp(max=SAID), level)
        return replace(self, run=run, is_said=is_said, level=level.masked_fill(has_ended, 3))

    def states(self) -> Tensor:
        """[rows, nodes], below STATES"""
        before = self._run_before()
        place = before.clamp(max=2) + 2 * ((before > 0) & (before == self.position))
        return _LEVELS * place.masked_fill(self.run == self.size, 5) + self.level

    def _run_before(self) -> Tensor:
        return F.pad(self.run, (1, -1)) * (self.position > 0)


def _sum_by(name: Tensor, values: Tensor) -> Tensor:
    """For each node, the sum over the nodes of its name."""
    return torch.zeros_like(values).scatter_add_(1, name, values).gather(1, name)


class ProgressAttention(nn.Module):
    """The relative attention of Shaw et al. 2018, with a node's state s in place of a distance.

        α_tv = softmax_v(q_t · (k_v + K_s(t,v)) / √head size)      o_t = Σ_v α_tv (v_v + V_s(t,v))

    A node may have states of several kinds, whose K and V add up. Queries meet each state once, so
    no [steps, nodes, head size] tensor is made.
    """

    def __init__(self, size: int, heads: int, states: int) -> None:
        super().__init__()
        self.heads = heads
        self.keys, self.values = nn.Embedding(states, size), nn.Embedding(states, size)

    def scores(self, query: Tensor, key: Tensor, states: Tensor) -> Tensor:
        """[rows, heads, steps or nodes, size] -> [rows, heads, steps, nodes]

        `states` is [kinds, rows, steps, nodes]. Given fewer heads than it has, it takes them for
        the first.
        """
        query, heads = query * query.size(3) ** -0.5, query.size(1)
        by_state = query @ self._by_head(self.keys)[:heads].mT
        scores = query @ key.mT
        for kind in states:
            scores = scores + by_state.gather(3, kind[:, None].expand_as(scores))
        return scores

    def forward(
        self,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        is_node: Tensor,
        states: Tensor,
        dropout: nn.Module,
    ) -> Tensor:
        """As `scores`, with `is_node` [rows, nodes] -> [rows, heads, steps, size]"""
        scores = self.scores(query, key, states).masked_fill(~is_node[:, None, None], -torch.inf)
        weights = dropout(scores.softmax(3))
        by_state = weights.new_zeros(*weights.shape[:3], self.values.num_embeddings)
        for kind in states:
            by_state = by_state.scatter_add(3, kind[:, None].expand_as(weights), weights)
        return weights @ value + by_state @ self._by_head(self.values)

    def _by_head(self, table: nn.Embedding) -> Tensor:
        """[heads, states, head size]"""
        return table.weight.unflatten(1, (self.heads, -1)).transpose(0, 1)
