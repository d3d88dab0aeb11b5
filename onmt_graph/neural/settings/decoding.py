"""The options of a search, and those of them that a checkpoint stores as its defaults."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

from onmt_graph.errors import InputError, suggestion
from onmt_graph.neural.prepare.usage.record import Usage

_STORABLE: dict[str, Any] = {
    "length_penalty": ("none", "wu", "avg"),
    "coverage_penalty": ("none", "wu", "summary"),
    **dict.fromkeys(("beam_size", "block_ngram_repeat", "min_length", "max_length"), int),
    **dict.fromkeys(("alpha", "beta", "max_length_ratio", "graph_missing_penalty"), int | float),
    "graph_most_edges": int,
}
# With `graph_inflection`.
DEFAULTS_FOR_TREES = {"beam_size": 5, "length_penalty": "avg", "graph_missing_penalty": 10}


@dataclass(frozen=True, kw_only=True)
class DecodeOptions:
    """Each field is the option of onmt_translate with that name."""

    beam_size: int = 5
    n_best: int = 1
    min_length: int = 0
    max_length: int | None = None  # without this or the ratio, the graph's size sets the limit
    max_length_ratio: float = 0.0
    length_penalty: str = "avg"
    alpha: float = 1.0
    coverage_penalty: str = "none"
    beta: float = 0.0
    stepwise_penalty: bool = False
    ratio: float = 0.0
    block_ngram_repeat: int = 0
    ignore_when_blocking: Sequence[str] = ()
    random_sampling_topk: int = 0
    random_sampling_topp: float = 0.0
    random_sampling_temp: float = 1.0
    seed: int = -1
    ban_unk_token: bool = False
    replace_unk: bool = False
    phrase_table: str = ""
    tgt_file_prefix: bool = False
    avg_raw_probs: bool = False
    graph_missing_penalty: float = 0.0
    graph_most_edges: int = 0
    batch_size: int = 30
    batch_type: str = "sents"
    verbose: bool = False
    attn_debug: bool = False
    report_time: bool = False

    @classmethod
    def of(cls, given: Mapping[str, Any], stored: Mapping[str, Any]) -> "DecodeOptions":
        """Merge the given options over the checkpoint's, ignoring keys that are not fields."""
        names = {each.name for each in fields(cls)}
        chosen = {name: value for name, value in {**stored, **given}.items() if name in names}
        n_best, beam_size = chosen.get("n_best", cls.n_best), chosen.get("beam_size", cls.beam_size)
        if n_best > beam_size and "beam_size" in given:
            raise InputError(f"n_best {n_best} needs a beam at least as wide, not {beam_size}")
        return cls(**chosen | {"beam_size": max(beam_size, n_best)})


def check_decoding_defaults(defaults: Mapping[str, Any], place: str) -> None:
    """Check `graph_decoding`, so that a mistake shows before training and not after it."""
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


def defaults_for(usage: Usage, is_pretrained: bool = False) -> dict[str, Any]:
    """Return the default search options for a model with `graph_whole_values`."""
    return {
        "beam_size": 5,
        "length_penalty": "avg",
        # A pretrained model's names have many pieces, and may be said twice.
        "block_ngram_repeat": 0 if is_pretrained else usage.longest_repeat + 1,
        # Only a graph of facts must be said in full and can be split. An AMR or a tree cannot.
        "graph_missing_penalty": 6 if usage.has_values else 0,
        "graph_most_edges": usage.most_edges,
    }
