"""The host's model builder asks a graph model's family for each part."""

from argparse import Namespace
from typing import Any, Protocol

import onmt.model_builder
from torch import nn

from onmt_graph.errors import InputError
from onmt_graph.host.models.scratch import Scratch
from onmt_graph.host.seam import Host, Record, wraps_for_graphs
from onmt_graph.models.fine_tuning import load_into_larger
from onmt_graph.settings.records import ModelSpec, state_of


class ModelFamily(Protocol):
    """A kind of model. Each method gets the host's function of its name, and its arguments."""

    def build_embeddings(
        self, host: Host, opt: Namespace, vocabs: Record, for_encoder: bool = True
    ) -> nn.Module: ...

    def build_decoder(self, host: Host, opt: Namespace, embeddings: nn.Module) -> nn.Module: ...

    def build_base_model(self, host: Host, opt: Namespace, vocabs: Record) -> nn.Module: ...


FAMILIES: dict[str, ModelFamily] = {"scratch": Scratch()}


def _ask_family(host: Host, opt: Namespace, *args: Any, **kwargs: Any) -> nn.Module:
    if (name := ModelSpec.of(opt).family) not in FAMILIES:
        raise InputError(f"the checkpoint's model family {name} is unknown; upgrade onmt_graph")
    return getattr(FAMILIES[name], host.__name__)(host, opt, *args, **kwargs)


for _part in ("build_embeddings", "build_decoder", "build_base_model"):
    wraps_for_graphs(onmt.model_builder, _part)(_ask_family)


@wraps_for_graphs(onmt.model_builder, "build_model")
def _build_model(
    host: Host,
    model_opt: Namespace,
    opt: Namespace,
    vocabs: Record,
    checkpoint: Any,
    device_id: int,
) -> nn.Module:
    """`param_init` overwrites LayerNorm gains, and the host cannot load into a larger model."""
    if checkpoint and not state_of(opt).grown_from:
        return host(model_opt, opt, vocabs, checkpoint, device_id)
    model = host(model_opt, opt, vocabs, None, device_id)
    for module in model.modules():
        if isinstance(module, nn.LayerNorm):
            module.reset_parameters()
    if checkpoint:
        labels = state_of(opt).grown_from, ModelSpec.of(opt).preparation.num_labels
        load_into_larger(model, checkpoint, *labels)
    return model
