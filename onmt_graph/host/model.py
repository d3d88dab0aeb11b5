"""Adjustments to a graph model as the host builds it."""

from argparse import Namespace
from copy import copy
from typing import Any

import onmt.model_builder
from onmt.constants import DefaultTokens
from torch import nn

from onmt_graph.errors import InputError
from onmt_graph.host.checkpoint import preparation_of
from onmt_graph.host.copying import enable_copying
from onmt_graph.host.seam import Host, Record, is_graph_run, wraps
from onmt_graph.nn.dropout import Dropout
from onmt_graph.prepare.preparer import NO_VALUE


@wraps(onmt.model_builder, "build_embeddings")
def _build_embeddings(
    host: Host, opt: Namespace, vocabs: Record, for_encoder: bool = True
) -> nn.Module:
    """The host sizes its feature tables by vocabularies, which only a text corpus has."""
    if is_graph_run(opt) and for_encoder:
        tables = [
            {DefaultTokens.PAD: NO_VALUE} | dict.fromkeys(range(len(values)))
            for values in preparation_of(opt).features.values()
        ]
        vocabs = vocabs | {"src_feats": tables}
        opt = copy(opt)
        opt.feat_vec_size, opt.feat_vec_exponent = opt.graph_feature_size, -1
        if opt.encoder_type == "transformer":  # it needs the concatenation back at its own size
            opt.feat_merge = "mlp"
    return host(opt, vocabs, for_encoder)


@wraps(onmt.model_builder, "build_base_model")
def _build_base_model(host: Host, model_opt: Namespace, vocabs: Record) -> nn.Module:
    model = host(model_opt, vocabs)
    if is_graph_run(model_opt) and model_opt.copy_attn:
        enable_copying(model, vocabs["tgt"][DefaultTokens.UNK])
    return model


@wraps(onmt.model_builder, "build_model")
def _build_model(
    host: Host,
    model_opt: Namespace,
    opt: Namespace,
    vocabs: Record,
    checkpoint: Any,
    device_id: int,
) -> nn.Module:
    """The host's `param_init` overwrites LayerNorm gains, and its dropout is slow on a CPU."""
    if not is_graph_run(opt):
        return host(model_opt, opt, vocabs, checkpoint, device_id)
    _check_sizes(model_opt)
    model = host(model_opt, opt, vocabs, checkpoint, device_id)
    for module in list(model.modules()):
        if checkpoint is None and isinstance(module, nn.LayerNorm):
            module.reset_parameters()
        for name, child in module.named_children():
            if type(child) is nn.Dropout:
                setattr(module, name, Dropout(child.p))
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
