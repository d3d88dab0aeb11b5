"""Registers the graph encoders with the host."""

import math
from argparse import Namespace
from typing import Any

import torch
from onmt.encoders import register_encoder, str2enc
from onmt.encoders.encoder import EncoderBase
from onmt.modules import Embeddings
from torch import Tensor, nn

from onmt_graph.errors import InputError
from onmt_graph.host.checkpoint import preparation_of
from onmt_graph.host.own_encoders import own_encoders
from onmt_graph.nn import (
    AttentionConfig,
    AttentionEncoder,
    ConvolutionConfig,
    ConvolutionEncoder,
    EncoderConfig,
    GraphBatch,
)
from onmt_graph.nn.batch import padding_of
from onmt_graph.nn.config import KINDS
from onmt_graph.nn.convolution_encoder import CONVOLUTION_KINDS
from onmt_graph.nn.dropout import Dropout
from onmt_graph.nn.positions import sinusoids
from onmt_graph.nn.registry import REGISTERED
from onmt_graph.nn.segments import back_end

GRAPH_ENCODERS = (*CONVOLUTION_KINDS, *KINDS)


class GraphEncoder(EncoderBase):
    """Embeds the flat nodes, encodes each graph once, and only then gathers the host's rows."""

    def __init__(self, body: nn.Module, embeddings: Embeddings, opt: Namespace) -> None:
        super().__init__()
        if embeddings.position_encoding:  # a node's place in the row must not matter
            embeddings.position_encoding = False
            del embeddings.make_embedding.pe
        self.embeddings = embeddings
        size, width = opt.enc_hid_size, embeddings.embedding_size
        self.resize = nn.Identity() if width == size else nn.Linear(width, size, bias=False)
        self.dropout = Dropout(_first(opt.dropout))
        self.body = body
        self.decoder_type, self.decoder_layers = opt.decoder_type, opt.dec_layers
        self.has_cell_state = opt.rnn_type == "LSTM"
        self.own_local_dropout = opt.graph_local_attention_dropout

    @classmethod
    def from_opt(cls, opt: Namespace, embeddings: Embeddings) -> "GraphEncoder":
        try:
            back_end()  # fail now, and not at the first batch
            if opt.encoder_type in REGISTERED:
                return cls(REGISTERED[opt.encoder_type](_own_config(opt)), embeddings, opt)
            if opt.encoder_type in CONVOLUTION_KINDS:
                return cls(ConvolutionEncoder(_convolution_config(opt)), embeddings, opt)
            return cls(AttentionEncoder(_attention_config(opt)), embeddings, opt)
        except ValueError as error:
            raise InputError(f"encoder_type {opt.encoder_type}: {error}") from None

    def forward(self, src: Tensor, src_len: Tensor) -> tuple[Tensor, Any, Tensor]:
        """[rows, most nodes, ·] -> [rows, most nodes, size], the decoder's start state, [rows]"""
        graph: GraphBatch = src.graph  # type: ignore[attr-defined]
        x = self._embed(graph)
        x = self.body(self.resize(self.dropout(x)).to(x.dtype), graph)
        row_nodes = padding_of(graph).items[graph.row_graph]  # [rows, most nodes]
        rows = x.index_select(0, row_nodes.flatten()).unflatten(0, row_nodes.shape)
        rows.distinct = x, row_nodes
        return rows, self._start_state(x, graph), src_len

    def _embed(self, graph: GraphBatch) -> Tensor:
        """[token + position in its entity ‖ first feature ‖ second ...]: [nodes, width]"""
        tokens, *features = self.embeddings.emb_luts
        width = tokens.embedding_dim
        x = tokens(graph.tokens) * math.sqrt(width)
        x = x + sinusoids(graph.position, width).to(x.dtype)
        values = () if graph.features is None else graph.features.T
        return torch.cat(
            [x, *(table(each) for table, each in zip(features, values, strict=True))], 1
        )

    def _start_state(self, x: Tensor, graph: GraphBatch) -> Tensor | tuple[Tensor, Tensor] | None:
        """A recurrent decoder starts from the mean node: [layers, rows, size]"""
        if self.decoder_type != "rnn":
            return None
        state = graph.mean(x).index_select(0, graph.row_graph).repeat(self.decoder_layers, 1, 1)
        return (state, state) if self.has_cell_state else state

    def update_dropout(self, dropout: float, attention_dropout: float) -> None:
        self.dropout.p = dropout
        if isinstance(self.body, AttentionEncoder):
            local = attention_dropout if self.own_local_dropout is None else self.own_local_dropout
            self.body.set_dropout(dropout, attention_dropout, local)
        elif isinstance(self.body, ConvolutionEncoder):
            self.body.dropout.p = dropout


def _own_config(opt: Namespace) -> EncoderConfig:
    return EncoderConfig(
        size=opt.enc_hid_size,
        num_labels=preparation_of(opt).num_labels,
        layers=opt.enc_layers,
        heads=opt.heads,
        feed_forward_size=opt.transformer_ff,
        dropout=_first(opt.dropout),
    )


def _convolution_config(opt: Namespace) -> ConvolutionConfig:
    return ConvolutionConfig(
        kind=opt.encoder_type,
        size=opt.enc_hid_size,
        num_labels=preparation_of(opt).num_labels,
        layers=opt.enc_layers,
        connections=opt.graph_connections,
        relation_weights=opt.graph_relation_weights,
        num_bases=opt.graph_bases,
        dropout=_first(opt.dropout),
    )


def _attention_config(opt: Namespace) -> AttentionConfig:
    def own(name: str, otherwise: Any) -> Any:
        return otherwise if getattr(opt, name) is None else getattr(opt, name)

    return AttentionConfig(
        kind=opt.encoder_type,
        size=opt.enc_hid_size,
        num_labels=preparation_of(opt).num_labels,
        global_layers=own("graph_global_layers", opt.enc_layers),
        local_layers=own("graph_local_layers", opt.enc_layers),
        global_heads=own("graph_global_heads", opt.heads),
        local_heads=own("graph_local_heads", opt.heads),
        feed_forward_size=opt.transformer_ff,
        relation_weights=opt.graph_relation_weights,
        num_bases=opt.graph_bases,
        dropout=_first(opt.dropout),
        global_attention_dropout=_first(opt.attention_dropout),
        local_attention_dropout=own("graph_local_attention_dropout", _first(opt.attention_dropout)),
        global_attention=opt.graph_global_attention,
        feed_forward=opt.graph_feed_forward,
        local_attention=opt.graph_local_attention,
        gru=opt.graph_gru,
    )


def _first(schedule: list[float] | float) -> float:
    return schedule[0] if isinstance(schedule, list) else schedule


def graph_encoders() -> list[str]:
    """The names of all graph encoders. The user's own enter the host's registry here."""
    for name in own_encoders():
        if str2enc.setdefault(name, GraphEncoder) is not GraphEncoder:
            raise InputError(f"the encoder name {name} is taken by OpenNMT-py")
    return [*GRAPH_ENCODERS, *REGISTERED]


for _kind in GRAPH_ENCODERS:
    register_encoder(_kind)(GraphEncoder)
