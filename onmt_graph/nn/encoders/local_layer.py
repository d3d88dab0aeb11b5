"""The local layer of Ribeiro et al. 2020: every node attends to its incoming edges."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from onmt_graph.nn.batch import GraphBatch, routes_of
from onmt_graph.nn.encoders.config import AttentionConfig
from onmt_graph.nn.encoders.relation_weights import RelationWeights
from onmt_graph.nn.ops.dropout import Dropout
from onmt_graph.nn.ops.routes import Routes, num_relations

LEAKY_SLOPE = 0.2


def attention_vector(config: AttentionConfig) -> nn.Parameter:
    """Make one half of the attention vector a: [heads, head size]."""
    shape = (config.local_heads, config.size // config.local_heads)
    bound = math.sqrt(3 / (2 * shape[1]))
    return nn.Parameter(torch.empty(shape).uniform_(-bound, bound))


class LocalAttention(nn.Module):
    """Per head, over v's incoming edges (u, r) and v itself, which has a relation of its own:

        e_vu = LeakyReLU(aᵀ [W_r h_v ‖ W_r h_u])        m_v = Σ softmax(e)_vu W_r h_u

    Ablated, the weights are uniform. Only the (node, relation) pairs in use are projected, so
    time is O(pairs·d² + nodes·relations in use·heads·d + edges·d).
    """

    def __init__(self, config: AttentionConfig) -> None:
        super().__init__()
        self.heads = config.local_heads
        self.weights = RelationWeights(
            config.size,
            config.size,
            num_relations(config.num_labels),
            config.relation_weights,
            config.num_bases,
        )
        self.is_uniform = not config.local_attention
        if not self.is_uniform:
            self.target_vector, self.source_vector = (attention_vector(config) for _ in range(2))
            self.dropout = Dropout(config.local_attention_dropout)

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, size] -> [nodes, size]"""
        routes = routes_of(graph)
        matrices = self.weights(routes.relations)  # [relations, size, size]
        # Convert back to the precision of x, which sums over many edges need.
        messages = routes.project(x, matrices).to(x.dtype).unflatten(1, (self.heads, -1))
        if self.is_uniform:
            attention = routes.inboxes.softmax(x.new_zeros(len(routes.pair), self.heads))
        else:
            logits = self._logits(x, matrices, routes)
            attention = self.dropout(routes.inboxes.softmax(logits))
        return routes.deliver(messages, attention).flatten(1)

    def _logits(self, x: Tensor, matrices: Tensor, routes: Routes) -> Tensor:
        """-> [edges, heads], from one term for each sender and one for each receiver"""
        # aᵀ (W_r h) = (W_rᵀ a)ᵀ h, so the logits need no message, and no receiver's projection.
        halves = torch.stack([self.source_vector, self.target_vector], dim=1)
        probes = halves @ matrices.unflatten(1, (self.heads, -1))  # [relations, heads, 2, size]
        terms = F.linear(x, probes.transpose(1, 2).flatten(0, 2)).view(-1, self.heads)
        ends = routes.ends.flatten()  # indices into `terms` [nodes · relations · 2, heads]
        from_source, from_target = terms.index_select(0, ends).to(x.dtype).chunk(2)
        return F.leaky_relu(from_source + from_target, LEAKY_SLOPE)


class LocalLayer(nn.Module):
    """h'_v = GRU(h_v, m_v), with h_v as the state; ablated, h'_v = h_v + m_v."""

    def __init__(self, config: AttentionConfig) -> None:
        super().__init__()
        self.attention = LocalAttention(config)
        self.dropout = Dropout(config.dropout)
        self.gru = nn.GRUCell(config.size, config.size) if config.gru else None

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, size] -> [nodes, size]"""
        message = self.dropout(self.attention(x, graph))
        return x + message if self.gru is None else self.gru(message, x).to(x.dtype)
