"""T5's encoder, which can take its relative positions from a graph and have graph layers added."""

import torch
from torch import Tensor, nn

from onmt_graph.nn.batch import GraphBatch, padding_of
from onmt_graph.nn.encoders.config import AttentionConfig
from onmt_graph.nn.encoders.convolutions import RelationalConv
from onmt_graph.nn.encoders.local_layer import LocalAttention
from onmt_graph.nn.pretrained.t5_layers import (
    Embedding,
    FeedForward,
    RMSNorm,
    SelfAttention,
    Stack,
    T5Config,
    widened,
)
from onmt_graph.nn.source import DistinctNodes, Source

ADAPTERS = ("none", "rgcn", "gat-local")
_LABELS = 2  # subject to predicate, and predicate to object
_NARROWING, _ADAPTER_HEADS = 8, 2


class T5Encoder(Stack):
    """With `Source.distances`, it is the Graph Language Model of Plenz and Frank 2024.

    Two tokens of one triple are as far apart as in that triple's text. Any other pair gets a
    learned bias for each head, or if `is_local` no attention at all.
    """

    def __init__(self, config: T5Config, adapter: str = "none", is_local: bool = False) -> None:
        layers: list[nn.Module] = [_Layer(config, adapter) for _ in range(config.encoder_layers)]
        super().__init__(config, layers, is_two_way=True)
        self.embeddings = Embedding(config.vocabulary_size, config.size)
        self.unrelated_bias = nn.Parameter(torch.empty(config.heads))
        self.is_local = is_local

    def forward(self, src: Source, src_len: Tensor) -> tuple[Tensor, DistinctNodes, Tensor]:
        """-> [rows, most nodes, size], the same with each graph once, [rows]"""
        graph, bias = src.graph, self._bias(src)
        x = self.dropout(widened(self.embeddings(graph.tokens)))
        for layer in self.layers:
            x = layer(x, graph, bias)
        x = self.dropout(self.norm(x))
        places = padding_of(graph).items[graph.row_graph]  # [rows, most nodes]
        return x[places], DistinctNodes(x, places), src_len

    def _bias(self, src: Source) -> Tensor:
        """-> [graphs, heads, most nodes, most nodes]"""
        is_node = src.graph.mask
        if src.distances is None:
            places = torch.arange(is_node.size(1), device=is_node.device)
            bias = self.position_bias(places - places[:, None])[None]
        else:
            steps, is_related = src.distances
            other = self.unrelated_bias - (torch.inf if self.is_local else 0)
            bias = torch.where(is_related[..., None], self.position_bias(steps), other)
        # A finite value, because -inf would make the softmax of a padding row NaN.
        least = torch.finfo(torch.float16).min
        return bias.permute(0, 3, 1, 2).masked_fill(~is_node[:, None, None], least).contiguous()


class _Layer(nn.Module):
    def __init__(self, config: T5Config, adapter: str) -> None:
        super().__init__()
        self.attention, self.feed_forward = SelfAttention(config), FeedForward(config)
        self.adapter = None if adapter == "none" else GraphAdapter(config, adapter)

    def forward(self, x: Tensor, graph: GraphBatch, bias: Tensor) -> Tensor:
        """[nodes, size] -> the same"""
        rows = padding_of(graph)
        query, key, value = (rows.pad_heads(y, bias.size(1)) for y in self.attention.project(x))
        x = self.attention.add(x, rows.unpad_heads(self.attention.attend(query, key, value, bias)))
        x = self.feed_forward(x)
        return x if self.adapter is None else self.adapter(x, graph)


class GraphAdapter(nn.Module):
    """h' = h + W_up ReLU(G(W_down norm(h))), with a graph layer G (Ribeiro et al. 2021).

    W_up starts at zero, so a new adapter leaves the pretrained model as it is.
    """

    def __init__(self, config: T5Config, kind: str) -> None:
        super().__init__()
        size = _ADAPTER_HEADS * -(-config.size // (_NARROWING * _ADAPTER_HEADS))
        self.norm, self.down = RMSNorm(config), nn.Linear(config.size, size, bias=False)
        self.graph_layer: nn.Module
        if kind == "rgcn":
            self.graph_layer = RelationalConv(size, size, _LABELS, "full", num_bases=0)
        else:
            heads = {"global_heads": _ADAPTER_HEADS, "local_heads": _ADAPTER_HEADS}
            local = AttentionConfig(kind=kind, size=size, num_labels=_LABELS, **heads)  # type: ignore[arg-type]
            self.graph_layer = LocalAttention(local)
        self.up = nn.Linear(size, config.size, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, x: Tensor, graph: GraphBatch) -> Tensor:
        """[nodes, size] -> the same"""
        normed = self.norm(x)
        return x + self.up(self.graph_layer(self.down(normed).to(normed.dtype), graph).relu())
