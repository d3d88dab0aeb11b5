"""The global layer of Ribeiro et al. 2020: every node attends to all nodes of its graph."""

import torch.nn.functional as F
from torch import Tensor, nn

from onmt_graph.nn.batch import GraphBatch, padding_of
from onmt_graph.nn.encoders.config import AttentionConfig
from onmt_graph.nn.ops.attention import attend
from onmt_graph.nn.ops.dropout import Dropout


class GlobalAttention(nn.Module):
    """Per head, Σ_u softmax_u(Q h_v · K h_u / √head size) V h_u; ablated, the mean of V h_u.

    Only the attention itself is padded. Time is O(nodes·d² + graphs·most nodes²·d).
    """

    def __init__(self, config: AttentionConfig) -> None:
        super().__init__()
        self.heads = config.global_heads
        self.dropout = Dropout(config.global_attention_dropout)
        self.is_uniform = not config.global_attention
        parts = 1 if self.is_uniform else 3
        self.project = nn.Linear(config.size, parts * config.size, bias=False)

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, size] -> [nodes, size]"""
        if self.is_uniform:
            means = graph.mean(self.project(x))
            return means.repeat_interleave(graph.sizes, dim=0, output_size=len(x))
        padding = padding_of(graph)
        # Project q, k and v separately, or attention would have to copy each of them.
        parts = (F.linear(x, weight) for weight in self.project.weight.chunk(3))
        query, key, value = (padding.pad_heads(part, self.heads) for part in parts)
        return padding.unpad_heads(attend(query, key, value, padding.mask, self.dropout))


class FeedForward(nn.Module):
    """h + W₂ ReLU(W₁ LayerNorm(h))"""

    def __init__(self, config: AttentionConfig) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(config.size)
        self.expand = nn.Linear(config.size, config.feed_forward_size)
        self.contract = nn.Linear(config.feed_forward_size, config.size)
        self.dropout = Dropout(config.dropout)

    def forward(self, x: Tensor) -> Tensor:
        """[nodes, size] -> [nodes, size]"""
        inner = self.dropout(self.expand(self.norm(x)).relu_())
        return self.dropout.add(x, self.contract(inner))


class GlobalLayer(nn.Module):
    """A pre-norm Transformer layer over the nodes of each graph. It ignores the edges.

    ĥ_v = h_v + W_o attention(LayerNorm(h))_v        h'_v = ĥ_v + FFN(LayerNorm(ĥ_v))
    """

    def __init__(self, config: AttentionConfig) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(config.size)
        self.attention = GlobalAttention(config)
        self.output = nn.Linear(config.size, config.size, bias=False)
        self.dropout = Dropout(config.dropout)
        self.feed_forward = FeedForward(config) if config.feed_forward else nn.Identity()

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, size] -> [nodes, size]"""
        attended = self.output(self.attention(self.norm(x), graph))
        return self.feed_forward(self.dropout.add(x, attended))
