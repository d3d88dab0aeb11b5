"""The host's model builder asks a graph model's family for each part."""

from argparse import Namespace
from typing import Any, Protocol

import onmt.model_builder
from torch import nn

from onmt_graph.errors import InputError
from onmt_graph.host.models.pretrained import T5
from onmt_graph.host.models.scratch import Scratch
from onmt_graph.host.seam import Host, Record, wraps_for_graphs
from onmt_graph.neural.settings.records import ModelSpec


class ModelFamily(Protocol):
    """A kind of model. Each method gets the host's function of its name, and its arguments."""

    def build_base_model(self, host: Host, opt: Namespace, vocabs: Record) -> nn.Module:
        """The model without its weights."""

    def build_model(
        self,
        host: Host,
        model_opt: Namespace,
        opt: Namespace,
        vocabs: Record,
        checkpoint: Any,
        device_id: int,
    ) -> nn.Module:
        """The model that a training run starts with."""


FAMILIES: dict[str, ModelFamily] = {"scratch": Scratch(), "t5": T5()}


def _ask_family(host: Host, opt: Namespace, *args: Any, **kwargs: Any) -> nn.Module:
    if (name := ModelSpec.of(opt).family) not in FAMILIES:
        raise InputError(f"the checkpoint's model family {name} is unknown; upgrade onmt_graph")
    return getattr(FAMILIES[name], host.__name__)(host, opt, *args, **kwargs)


# The host calls the last two only for a family that lets it build the base model.
for _part in ("build_model", "build_base_model", "build_embeddings", "build_decoder"):
    wraps_for_graphs(onmt.model_builder, _part)(_ask_family)
