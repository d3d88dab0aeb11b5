"""Which graph encoders there are, and how each is built from the options."""

import os
import runpy
from argparse import Namespace
from functools import cache
from typing import Any

from torch import nn

from onmt_graph.errors import InputError
from onmt_graph.neural.settings import ENCODERS_VARIABLE, encoder_files
from onmt_graph.neural.settings.records import ModelSpec
from onmt_graph.nn import AttentionConfig, AttentionEncoder, ConvolutionConfig, ConvolutionEncoder
from onmt_graph.nn.encoders.config import KINDS
from onmt_graph.nn.encoders.convolution_encoder import CONVOLUTION_KINDS
from onmt_graph.nn.encoders.registry import DECLARED, REGISTERED, EncoderConfig

GRAPH_ENCODERS = (*CONVOLUTION_KINDS, *KINDS)


def graph_encoders() -> list[str]:
    for path in encoder_files():
        _load(path)
    return [*GRAPH_ENCODERS, *REGISTERED]


@cache
def _load(path: str) -> None:
    if not os.path.isfile(path):
        raise InputError(f"{ENCODERS_VARIABLE} names {path}, but there is no such file")
    runpy.run_path(path)


def is_levi_by_default(opt: Namespace) -> bool:
    return opt.encoder_type not in CONVOLUTION_KINDS and opt.graph_relation_weights != "basis"


def build_encoder(opt: Namespace) -> nn.Module:
    """Build the encoder's layers, without embeddings. Raise ValueError for unfit options."""

    def given_or(name: str, otherwise: Any) -> Any:
        return otherwise if getattr(opt, name, None) is None else getattr(opt, name)

    kind, layers, attention_dropout = opt.encoder_type, opt.enc_layers, first(opt.attention_dropout)
    common: dict[str, Any] = {"size": opt.enc_hid_size, "dropout": encoder_dropout(opt)}
    preparation = ModelSpec.of(opt).preparation
    common["num_labels"] = preparation.num_labels
    if kind in REGISTERED:
        common |= {"heads": opt.heads, "feed_forward_size": opt.transformer_ff}
        options = DECLARED[kind] | given_or("graph_encoder_options", {})
        return REGISTERED[kind](EncoderConfig(layers=layers, options=options, **common))
    common |= {"relation_weights": opt.graph_relation_weights, "num_bases": opt.graph_bases}
    if kind in CONVOLUTION_KINDS:
        common["connections"] = opt.graph_connections
        return ConvolutionEncoder(ConvolutionConfig(kind=kind, layers=layers, **common))
    config = AttentionConfig(
        kind=kind,
        global_layers=given_or("graph_global_layers", layers),
        local_layers=given_or("graph_local_layers", layers),
        global_heads=given_or("graph_global_heads", opt.heads),
        local_heads=given_or("graph_local_heads", opt.heads),
        feed_forward_size=opt.transformer_ff,
        global_attention_dropout=attention_dropout,
        local_attention_dropout=given_or("graph_local_attention_dropout", attention_dropout),
        global_attention=opt.graph_global_attention,
        feed_forward=opt.graph_feed_forward,
        local_attention=opt.graph_local_attention,
        gru=opt.graph_gru,
        as_in_code=given_or("graph_variant", "equations") == "code",
        symmetric_labels=preparation.undirected_labels,
        **common,
    )
    return AttentionEncoder(config)


def encoder_dropout(opt: Namespace) -> float:
    own = getattr(opt, "graph_encoder_dropout", None)
    return first(opt.dropout) if own is None else own


def first(schedule: list[float] | float) -> float:
    return schedule[0] if isinstance(schedule, list) else schedule
