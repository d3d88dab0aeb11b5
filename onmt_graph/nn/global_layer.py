"""The global layer of Ribeiro et al. 2020: every node attends to all nodes of its graph."""

import torch.nn.functional as F
from torch import Tensor, nn

from onmt_graph.nn.batch import GraphBatch
from onmt_graph.nn.config import AttentionConfig
from onmt_graph.nn.dropout import Dropout


class GlobalAttention(nn.Module):
    """Per head, Σ_u softmax_u(Q h_v · K h_u / √head size) V h_u; ablated, the mean of V h_u.

    Only the attention itself is padded. Time is O(nodes·d² + graphs·most nodes²·d).
    """

    def __init__(self, config: AttentionConfig) -> None:
        super().__init__()
        self.heads = config.global_heads
        self.dropout_rate = config.global_attention_dropout
        self.is_uniform = not config.global_attention
        parts = 1 if self.is_uniform else 3
        self.project = nn.Linear(config.size, parts * config.size, bias=False)

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, size] -> [nodes, size]"""
        projected = self.project(x)
        if self.is_uniform:
            return graph.mean(projected).repeat_interleave(graph.sizes, dim=0, output_size=len(x))
        padded = graph.pad(projected).unflatten(2, (3, self.heads, -1))
        query, key, value = padded.permute(2, 0, 3, 1, 4)  # [graphs, heads, most nodes, head size]
        attended = F.scaled_dot_product_attention(
            query,
            key,
            value,
            attn_mask=graph.mask[:, None, None, :],
            dropout_p=self.dropout_rate if self.training else 0.0,
        )
        return graph.unpad(attended.transpose(1, 2).flatten(2))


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
        inner = self.dropout(self.expand(self.norm(x)).relu())
        return x + self.dropout(self.contract(inner))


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
        return self.feed_forward(x + self.dropout(attended))
