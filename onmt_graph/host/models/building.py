"""Passes the host's model-building calls to the model's family: from scratch, or T5."""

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
    """A kind of model. Each method receives the host's function of the same name as `host`."""

    def build_base_model(self, host: Host, opt: Namespace, vocabs: Record) -> nn.Module:
        """Build the model's layers, without loading any weights."""

    def build_model(
        self,
        host: Host,
        model_opt: Namespace,
        opt: Namespace,
        vocabs: Record,
        checkpoint: Any,
        device_id: int,
    ) -> nn.Module:
        """Build the model that a training run starts with."""


FAMILIES: dict[str, ModelFamily] = {"scratch": Scratch(), "t5": T5()}


def _ask_family(host: Host, opt: Namespace, *args: Any, **kwargs: Any) -> nn.Module:
    if (name := ModelSpec.of(opt).family) not in FAMILIES:
        raise InputError(f"the checkpoint's model family {name} is unknown; upgrade onmt_graph")
    return getattr(FAMILIES[name], host.__name__)(host, opt, *args, **kwargs)


# The last two are called only if the family lets the host build the base model.
for _part in ("build_model", "build_base_model", "build_embeddings", "build_decoder"):
    wraps_for_graphs(onmt.model_builder, _part)(_ask_family)
