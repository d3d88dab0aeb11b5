"""Adjustments to a graph model as the host builds it."""

from argparse import Namespace
from copy import copy
from typing import Any

import onmt.model_builder
from onmt.constants import DefaultTokens
from onmt.encoders import str2enc
from torch import nn
from torch.overrides import TorchFunctionMode

from onmt_graph.errors import InputError
from onmt_graph.host import own_encoders
from onmt_graph.host.checkpoint import preparation_of
from onmt_graph.host.copying import enable_copying
from onmt_graph.host.encoder import graph_encoders
from onmt_graph.host.fine_tuning import load_into_larger
from onmt_graph.host.progress import ProgressDecoder
from onmt_graph.host.recurrent import GraphRNNDecoder
from onmt_graph.host.seam import Host, Record, is_graph_run, wraps
from onmt_graph.host.transformer import GraphTransformerDecoder, is_plain_transformer
from onmt_graph.nn.dropout import Dropout
from onmt_graph.nn.packed_lstm import PackedLSTM
from onmt_graph.prepare.preparer import NO_VALUE


@wraps(onmt.model_builder, "build_embeddings")
def _build_embeddings(
    host: Host, opt: Namespace, vocabs: Record, for_encoder: bool = True
) -> nn.Module:
    """The host sizes its feature tables by vocabularies, which only a text corpus has."""
    if not is_graph_run(opt):
        return host(opt, vocabs, for_encoder)
    if for_encoder:
        tables = [
            {DefaultTokens.PAD: NO_VALUE} | dict.fromkeys(range(len(values)))
            for values in preparation_of(opt).features.values()
        ]
        vocabs = vocabs | {"src_feats": tables}
        opt = copy(opt)
        opt.feat_vec_size, opt.feat_vec_exponent = opt.graph_feature_size, -1
        if opt.encoder_type == "transformer":  # it needs the concatenation back at its own size
            opt.feat_merge = "mlp"
    with _WithoutEmptyDraws():
        return host(opt, vocabs, for_encoder)


class _WithoutEmptyDraws(TorchFunctionMode):
    """The host first builds its tables without storage. Drawing values for those achieves nothing,
    but imports torch's compiler, which takes two seconds."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func is nn.init.normal_ and kwargs["tensor"].is_meta:
            return kwargs["tensor"]
        return func(*args, **(kwargs or {}))


@wraps(onmt.model_builder, "build_decoder")
def _build_decoder(host: Host, opt: Namespace, embeddings: nn.Module) -> nn.Module:
    if not is_graph_run(opt):
        return host(opt, embeddings)
    if opt.decoder_type == "rnn" and opt.input_feed:
        return GraphRNNDecoder.from_opt(opt, embeddings)
    if getattr(opt, "graph_copy_progress", False):
        return ProgressDecoder.from_opt(opt, embeddings)
    build = GraphTransformerDecoder.from_opt if is_plain_transformer(opt) else host
    decoder = build(opt, embeddings)
    if opt.lambda_coverage:
        decoder._copy = True  # or a Transformer returns no attention
    return decoder


@wraps(onmt.model_builder, "build_base_model")
def _build_base_model(host: Host, model_opt: Namespace, vocabs: Record) -> nn.Module:
    if is_graph_run(model_opt) and model_opt.encoder_type not in (*graph_encoders(), *str2enc):
        raise InputError(
            f"the checkpoint's encoder {model_opt.encoder_type} is not registered; "
            f"{own_encoders.VARIABLE} must name the file that defines it"
        )
    model = host(model_opt, vocabs)
    if is_graph_run(model_opt):
        _use_faster_equivalents(model)
        if model_opt.copy_attn:
            enable_copying(model, vocabs["tgt"][DefaultTokens.UNK])
    return model


def _use_faster_equivalents(model: nn.Module) -> None:
    for module in list(model.modules()):
        for name, child in module.named_children():
            if type(child) is nn.Dropout:
                setattr(module, name, Dropout(child.p))
            elif type(child) is nn.LSTM:
                child.__class__ = PackedLSTM


@wraps(onmt.model_builder, "build_model")
def _build_model(
    host: Host,
    model_opt: Namespace,
    opt: Namespace,
    vocabs: Record,
    checkpoint: Any,
    device_id: int,
) -> nn.Module:
    """`param_init` overwrites LayerNorm gains, and the host cannot load into a larger model."""
    if not is_graph_run(opt):
        return host(model_opt, opt, vocabs, checkpoint, device_id)
    _check_sizes(model_opt)
    if checkpoint is not None and not opt._grown_from:
        return host(model_opt, opt, vocabs, checkpoint, device_id)
    model = host(model_opt, opt, vocabs, None, device_id)
    for module in model.modules():
        if isinstance(module, nn.LayerNorm):
            module.reset_parameters()
    if checkpoint is not None:
        load_into_larger(model, checkpoint, opt._grown_from, preparation_of(opt).num_labels)
    return model


def _check_sizes(opt: Namespace) -> None:
    if opt.decoder_type != "transformer":
        return
    if opt.dec_hid_size % opt.heads:
        raise InputError(
            f"a hidden size of {opt.dec_hid_size} cannot be split into {opt.heads} heads"
        )
    if opt.tgt_word_vec_size != opt.dec_hid_size:
        raise InputError(
            f"the Transformer decoder needs word_vec_size ({opt.tgt_word_vec_size}) "
            f"to equal hidden_size ({opt.dec_hid_size})"
        )
