"""The settings of the attention encoders."""

from dataclasses import dataclass
from typing import get_args

from onmt_graph.nn.encoders.relation_weights import Sharing

KINDS = ("gat-global", "gat-local", "pge", "cge", "pge-lw", "cge-lw")


@dataclass(frozen=True, kw_only=True)
class AttentionConfig:
    """docs/models.md gives the equations.

    For an ablation, turn off a flag that defaults to True.
    """

    kind: str
    size: int
    num_labels: int
    global_layers: int = 2
    local_layers: int = 2
    global_heads: int = 4
    local_heads: int = 4
    feed_forward_size: int = 2048
    relation_weights: Sharing = "full"
    num_bases: int = 16
    dropout: float = 0.0
    global_attention_dropout: float = 0.0
    local_attention_dropout: float = 0.0
    global_attention: bool = True
    feed_forward: bool = True
    local_attention: bool = True
    gru: bool = True
    as_in_code: bool = False  # follow the authors' program where it differs from their equations
    symmetric_labels: tuple[int, ...] = ()  # labels that share one matrix with their inverse

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise ValueError(f"unknown encoder {self.kind}; choose from {', '.join(KINDS)}")
        if self.relation_weights not in get_args(Sharing):
            raise ValueError(f"{self.kind} cannot have {self.relation_weights} relation weights")
        heads = {"gat-global": [self.global_heads], "gat-local": [self.local_heads]}
        for count in heads.get(self.kind, [self.global_heads, self.local_heads]):
            if count < 1 or self.size % count:
                raise ValueError(f"a hidden size of {self.size} cannot be split into {count} heads")
        if self.kind.endswith("-lw") and self.global_layers != self.local_layers:
            raise ValueError(
                f"{self.kind} pairs each global layer with a local one, so it cannot have "
                f"{self.global_layers} global and {self.local_layers} local layers"
            )
