"""`graph_copy_progress`: attention that knows how much of each name has been written."""

from dataclasses import dataclass, replace

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from onmt_graph.nn.ops.attention import dot_products, softmax

_PLACES, _LEVELS = 6, 4
STATES = _PLACES * _LEVELS
SAID = 2  # the lowest level at which the text contains the whole name


@dataclass(frozen=True)
class Progress:
    """Tracks how much of each name a text has.

    A name is an entity or a label, and each of its tokens is a node. Fields are [rows, nodes].

    A node's state is 4 × its place + its name's level.

    place   1, 2   the text ends in the one token, or several, that precede the node in its name
            3, 4   likewise, and they are all that precede it
            5      the text ends in the whole name, of which this node is the last
    level   1      the text has at least half of the name's tokens
            2      it has had the whole name
            3      and no other whole name since
    """

    tokens: Tensor
    name: Tensor  # the index of the node's name
    position: Tensor  # the node's position in its name
    size: Tensor  # the number of tokens in its name
    run: Tensor  # how many of the text's last tokens match the name up to this node
    is_said: Tensor  # whether the text has the node's token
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
        """Advance each text by one token. `token` is [rows]."""
        run = (self._run_before() + 1) * (self.tokens == token[:, None])
        is_said = self.is_said | (run > 0)
        has_ended = _sum_by(self.name, (run == self.size).long()) > 0
        level = torch.maximum(self.level, 2 * _sum_by(self.name, is_said.long()) >= self.size)
        level = torch.where(has_ended.any(1, keepdim=True), level.clamp(max=SAID), level)
        return replace(self, run=run, is_said=is_said, level=level.masked_fill(has_ended, 3))

    def along(self, texts: Tensor) -> "Progress":
        """Compute `after` for all tokens of `texts` [rows, steps] at once, from the start.

        The result's rows are the steps of the first text, then those of the second, and so on.
        """
        (rows, steps), nodes = texts.shape, self.tokens.size(1)
        each = self.select(torch.arange(rows * steps, device=texts.device) // steps)
        is_match = self.tokens[:, None] == texts[:, :, None]  # [rows, steps, nodes]
        time = torch.arange(1, steps + 1, device=texts.device)[:, None]
        # A run lies on a diagonal, which becomes a column if each step is rolled by its number.
        # What rolls around, or belongs to the name before, is cut off by the node's position.
        place = torch.arange(nodes, device=texts.device)
        rolled = is_match.gather(2, ((place + time) % nodes).expand_as(is_match))
        since_miss = time - (time * ~rolled).cummax(1).values
        run = since_miss.gather(2, ((place - time) % nodes).expand_as(is_match)).flatten(0, 1)
        run = torch.minimum(run, each.position + 1)

        is_said = (is_match.cumsum(1) > 0).flatten(0, 1)
        has_ended = _sum_by(each.name, (run == each.size).long()) > 0
        ended = (time * has_ended.view_as(is_match)).cummax(1).values.flatten(0, 1)  # latest step
        has_half = 2 * _sum_by(each.name, is_said.long()) >= each.size
        level = torch.where(ended > 0, SAID + (ended == ended.amax(1, keepdim=True)), has_half)
        return replace(each, run=run, is_said=is_said, level=level)

    def states(self) -> Tensor:
        """-> [rows, nodes], each node's state, in range(STATES)"""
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

        `states` is [kinds, rows, steps, nodes]. If `query` has fewer heads than the module, they
        are taken to be the first ones.
        """
        query, heads = query * query.size(3) ** -0.5, query.size(1)
        by_state = _by_own_matrix(query, self._by_head(self.keys)[:heads].mT)
        # One gather for all kinds, since the gradient of each is as large as `by_state`.
        places = states.permute(1, 2, 0, 3).flatten(2)[:, None].expand(-1, heads, -1, -1)
        of_states = by_state.gather(3, places).unflatten(3, (len(states), -1)).sum(3)
        return dot_products(query, key) + of_states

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
        weights = dropout(softmax(scores))
        by_head = weights.transpose(0, 1)  # heads first, for the product with the states' values
        by_state = by_head.new_zeros(*by_head.shape[:3], self.values.num_embeddings)
        for kind in states:
            by_state.scatter_add_(3, kind.expand_as(by_head), by_head)
        of_states = _by_own_matrix(by_state.transpose(0, 1), self._by_head(self.values))
        return weights @ value + of_states

    def _by_head(self, table: nn.Embedding) -> Tensor:
        """[heads, states, head size]"""
        return table.weight.unflatten(1, (self.heads, -1)).transpose(0, 1)


def _by_own_matrix(x: Tensor, matrices: Tensor) -> Tensor:
    """[rows, heads, steps, in], [heads, in, out] -> [rows, heads, steps, out]

    `x @ matrices` would copy the matrices for each row.
    """
    products = torch.bmm(x.transpose(0, 1).flatten(1, 2), matrices)
    return products.unflatten(1, (len(x), -1)).transpose(0, 1)
