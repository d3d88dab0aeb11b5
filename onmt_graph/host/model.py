"""Adjustments to a graph model once the host has built it for training."""

from argparse import Namespace
from typing import Any

import onmt.model_builder
from torch import nn

from onmt_graph.errors import InputError
from onmt_graph.host.seam import Host, Record, is_graph_run, wraps
from onmt_graph.nn.dropout import Dropout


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
