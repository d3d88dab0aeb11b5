"""`graph_variant: code`: the layers as Ribeiro et al. 2020 programmed them."""

import math
from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from onmt_graph.nn.batch import GraphBatch, routes_of
from onmt_graph.nn.encoders.config import AttentionConfig
from onmt_graph.nn.encoders.local_layer import LEAKY_SLOPE, attention_vector
from onmt_graph.nn.encoders.relation_weights import RelationWeights
from onmt_graph.nn.ops.dropout import Dropout
from onmt_graph.nn.ops.padding import send


class NeighbourAttention(nn.Module):
    """Per head, over v's incoming edges (u, r) alone, with one matrix Q for all receivers:

        e_vu = LeakyReLU(aᵀ [Q h_v ‖ W_r h_u])        m_v = b + Σ softmax(e)_vu W_r h_u

    Q takes the place of the self edge's matrix, so both variants use the same routes.
    """

    def __init__(self, config: AttentionConfig) -> None:
        super().__init__()
        self.heads, size = config.local_heads, config.size
        self.matrix_of = [0]  # each relation's index among the matrices
        for label in range(config.num_labels):
            forward = self.matrix_of[-1] + 1
            self.matrix_of += [forward, forward + (label not in config.symmetric_labels)]
        count = self.matrix_of[-1] + 1
        self.weights = RelationWeights(size, size, count, config.relation_weights, config.num_bases)
        self.bias = nn.Parameter(torch.zeros(size))
        self.is_uniform = not config.local_attention
        if not self.is_uniform:
            self.target_vector, self.source_vector = (attention_vector(config) for _ in range(2))
            self.dropout = Dropout(config.local_attention_dropout)

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, size] -> [nodes, size]"""
        routes, nodes = routes_of(graph), len(x)
        numbers = torch.tensor([self.matrix_of[each] for each in routes.relation_list])
        used, places = (send(each, x.device) for each in numbers.unique(return_inverse=True))
        projected = routes.project(x, self.weights(used).index_select(0, places))
        # Self pairs come first, and give the queries [nodes, heads, head size].
        projected = projected.to(x.dtype).unflatten(1, (self.heads, -1))
        queries, messages = projected[:nodes], F.pad(projected[nodes:], (0, 0, 0, 0, nodes, 0))
        logits = x.new_zeros(len(routes.pair), self.heads)
        if not self.is_uniform:
            logits = (messages * self.source_vector).sum(-1).index_select(0, routes.pair)
            from_target = (queries * self.target_vector).sum(-1)[routes.inboxes.index]
            logits = F.leaky_relu(logits + from_target, LEAKY_SLOPE)
        # A self edge gets weight only where there is no other, and its message is zero.
        logits = logits.masked_fill((routes.pair < nodes)[:, None], -math.sqrt(torch.finfo().max))
        attention = routes.inboxes.softmax(logits)
        attention = attention if self.is_uniform else self.dropout(attention)
        summed = routes.deliver(messages, attention)
        return summed.flatten(1) + self.bias


class GatedSteps(nn.Module):
    """For each step in turn, h = before(h), and then h'_v = GRU(h_v, message(h)_v).

    One GRU serves all steps. Ablated, h'_v = h_v + message(h)_v.
    """

    def __init__(
        self,
        config: AttentionConfig,
        messages: Sequence[nn.Module],
        before: Sequence[nn.Module] = (),
    ) -> None:
        super().__init__()
        self.before, self.messages = nn.ModuleList(before), nn.ModuleList(messages)
        self.gru = nn.GRUCell(config.size, config.size) if config.gru and messages else None

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, size] -> [nodes, size]"""
        for number, message_of in enumerate(self.messages):
            x = self.before[number](x, graph) if self.before else x
            message = message_of(x, graph)
            x = x + message if self.gru is None else self.gru(message, x).to(x.dtype)
        return x
