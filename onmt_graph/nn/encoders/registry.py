"""Encoders from outside the package."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from torch import nn

from onmt_graph.nn.encoders.config import KINDS
from onmt_graph.nn.encoders.convolution_encoder import CONVOLUTION_KINDS


@dataclass(frozen=True, kw_only=True)
class EncoderConfig:
    """The options of a run that an encoder of your own is built from."""

    size: int
    num_labels: int
    layers: int
    heads: int
    feed_forward_size: int
    dropout: float
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)  # the encoder's own


_Build = TypeVar("_Build", bound=Callable[[EncoderConfig], nn.Module])

REGISTERED: dict[str, Callable[[EncoderConfig], nn.Module]] = {}
DECLARED: dict[str, dict[str, Any]] = {}


def register_encoder(name: str, **options: bool | int | float | str) -> Callable[[_Build], _Build]:
    """Make `encoder_type: name` build the decorated class from an EncoderConfig.

    Its `forward(x, graph)` takes [nodes, size] and a GraphBatch, and returns [nodes, size].
    `options` declares its own options and their defaults, which `graph_encoder_options` overrides.
    """
    if name in (*KINDS, *CONVOLUTION_KINDS):
        raise ValueError(f"the encoder name {name} is taken")

    def register(build: _Build) -> _Build:
        REGISTERED[name], DECLARED[name] = build, options
        return build

    return register
