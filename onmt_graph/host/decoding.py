"""Decoding defaults, which a checkpoint carries, and the limit on a text's length."""

from argparse import Namespace
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from torch import Tensor

from onmt_graph.errors import InputError, suggestion
from onmt_graph.facts.usage import Usage
from onmt_graph.prepare.preparer import MOST_POSITIONS

_STORABLE: dict[str, Any] = {
    "beam_size": int,
    "length_penalty": ("none", "wu", "avg"),
    "alpha": int | float,
    "coverage_penalty": ("none", "wu", "summary"),
    "beta": int | float,
    "block_ngram_repeat": int,
    "min_length": int,
    "max_length": int,
    "max_length_ratio": int | float,
    "graph_missing_penalty": int | float,
    "graph_most_edges": int,
}


def check_decoding_defaults(defaults: Mapping[str, Any], place: str) -> None:
    """Fail before training, not after it."""
    for name, value in defaults.items():
        if name not in _STORABLE:
            hint = suggestion(str(name), _STORABLE) or f"; it takes {', '.join(_STORABLE)}"
            raise InputError(f"{place}: graph_decoding has no option {name}{hint}")
        legal = _STORABLE[name]
        if isinstance(legal, tuple):
            is_legal = value in legal
        else:
            is_legal = isinstance(value, legal) and value >= (name in ("beam_size", "max_length"))
        if not is_legal:
            raise InputError(f"{place}: graph_decoding cannot have {name} {value}")


def defaults_for(usage: Usage) -> dict[str, Any]:
    """The search that suits a model with `graph_whole_values`."""
    return {
        "beam_size": 5,
        "length_penalty": "avg",
        "block_ngram_repeat": usage.longest_repeat + 1,
        # Facts must all be said, and can be said in parts. Neither holds for an AMR or a tree.
        "graph_missing_penalty": 6 if usage.has_values else 0,
        "graph_most_edges": usage.most_edges,
    }


def apply_decoding_defaults(opt: Namespace, model_opt: Namespace) -> None:
    """Whatever onmt_translate was not told comes from the checkpoint."""
    stored = model_opt.graph_decoding or {}
    for name in stored.keys() - opt._given:
        setattr(opt, name, stored[name])
    if "beam_size" not in opt._given:
        opt.beam_size = max(opt.beam_size, opt.n_best)
    elif opt.n_best > opt.beam_size:
        raise InputError(f"n_best {opt.n_best} needs a beam at least as wide, not {opt.beam_size}")
    opt._given = sorted({*opt._given, *stored})


@dataclass(frozen=True)
class LengthLimit:
    """How many tokens a text may have. It depends on its own graph, never on the batch."""

    base: int
    per_node: float
    least: int
    most: int

    @classmethod
    def from_opt(cls, opt: Namespace, longest_training_text: int) -> "LengthLimit":
        most = min(
            opt.max_length if "max_length" in opt._given else MOST_POSITIONS, MOST_POSITIONS - 1
        )
        if "max_length_ratio" in opt._given and opt.max_length_ratio > 0:
            return cls(5, opt.max_length_ratio, opt.min_length, most)
        if "max_length" in opt._given:
            return cls(most, 0, opt.min_length, most)
        return cls(longest_training_text + 10, 3, opt.min_length, most)

    def __call__(self, num_nodes: Tensor) -> Tensor:
        return (self.base + self.per_node * num_nodes).long().clamp(self.least, self.most)
