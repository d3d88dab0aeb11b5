"""The wrapper around every graph encoder: embeds the tokens, and pads the output into rows."""

import math
from typing import Any

import torch
from torch import Tensor, nn

from onmt_graph.nn.batch import GraphBatch, padding_of
from onmt_graph.nn.encoders.attention_encoder import AttentionEncoder
from onmt_graph.nn.encoders.convolution_encoder import ConvolutionEncoder
from onmt_graph.nn.ops.dropout import Dropout
from onmt_graph.nn.source import DistinctNodes, Source


class NodeEncoder(nn.Module):
    """Encodes each distinct graph once, and then copies the result to every row that uses it."""

    recurrent_layers = 0  # the layers of an RNN decoder, which needs a start state
    has_cell_state = False
    own_dropout: float | None = None  # if it differs from the decoder's
    local_dropout: float | None = None  # on local attention, if it differs from the global rate

    def __init__(self, body: nn.Module, embeddings: Any, size: int, dropout: float) -> None:
        super().__init__()
        self.embeddings, width = embeddings, embeddings.embedding_size
        self.resize = nn.Identity() if width == size else nn.Linear(width, size, bias=False)
        self.dropout = Dropout(dropout)
        self.body = body

    def forward(self, src: Source, src_len: Tensor) -> tuple[Tensor, Any, Tensor]:
        """-> [rows, most nodes, size], the decoder's start state, [rows]"""
        graph, x = src.graph, self._embed(src.graph)
        x = self.body(self.resize(self.dropout(x)).to(x.dtype), graph)
        places = padding_of(graph).items[graph.row_graph]  # [rows, most nodes]
        rows = x.index_select(0, places.flatten()).unflatten(0, places.shape)
        if not self.recurrent_layers:
            return rows, DistinctNodes(x, places), src_len
        mean = graph.mean(x).index_select(0, graph.row_graph).repeat(self.recurrent_layers, 1, 1)
        return rows, (mean, mean) if self.has_cell_state else mean, src_len

    def _embed(self, graph: GraphBatch) -> Tensor:
        """[token + position in its entity ‖ first feature ‖ second ...]: [nodes, width]"""
        tokens, *tables = self.embeddings.emb_luts
        x = tokens(graph.tokens) * math.sqrt(tokens.embedding_dim)
        x = x + sinusoids(graph.position, tokens.embedding_dim).to(x.dtype)
        values = () if graph.features is None else graph.features.T
        return torch.cat([x, *(table(each) for table, each in zip(tables, values, strict=True))], 1)

    def update_dropout(self, dropout: float, attention_dropout: float) -> None:
        self.dropout.p = dropout = dropout if self.own_dropout is None else self.own_dropout
        if isinstance(self.body, AttentionEncoder):
            local = attention_dropout if self.local_dropout is None else self.local_dropout
            self.body.set_dropout(dropout, attention_dropout, local)
        elif isinstance(self.body, ConvolutionEncoder):
            self.body.dropout.p = dropout


def sinusoids(position: Tensor, size: int) -> Tensor:
    """[nodes] -> [nodes, size]: sin and cos of position / 10000^(2i / size), interleaved"""
    rates = 10000.0 ** (-torch.arange(0, size, 2, device=position.device) / size)
    angles = position[:, None] * rates
    return torch.stack([angles.sin(), angles.cos()], dim=-1).flatten(1)[:, :size]
