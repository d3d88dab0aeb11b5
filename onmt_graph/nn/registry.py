"""Encoders from outside the package."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from torch import nn

from onmt_graph.nn.config import KINDS
from onmt_graph.nn.convolution_encoder import CONVOLUTION_KINDS


@dataclass(frozen=True, kw_only=True)
class EncoderConfig:
    """The options of a run that an encoder of your own is built from."""

    size: int
    num_labels: int
    layers: int
    heads: int
    feed_forward_size: int
    dropout: float


_Build = TypeVar("_Build", bound=Callable[[EncoderConfig], nn.Module])

REGISTERED: dict[str, Callable[[EncoderConfig], nn.Module]] = {}


def register_encoder(name: str) -> Callable[[_Build], _Build]:
    """Make `encoder_type: name` build the decorated class from an EncoderConfig.

    Its `forward(x, graph)` takes [nodes, size] and a GraphBatch, and returns [nodes, size].
    """
    if name in (*KINDS, *CONVOLUTION_KINDS):
        raise ValueError(f"the encoder name {name} is taken")

    def register(build: _Build) -> _Build:
        REGISTERED[name] = build
        return build

    return register
