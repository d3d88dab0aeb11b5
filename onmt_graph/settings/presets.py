"""`graph_preset`: named sets of defaults. Whatever the user gives takes precedence."""

from argparse import Namespace
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from onmt_graph.settings.encoders import is_levi_by_default

PRESETS: dict[str, dict[str, Any]] = {
    "faithful": {
        "graph_whole_values": True,
        "graph_copy_progress": True,
        "graph_copy_neighbours": True,
        "graph_swap_words": 0.7,
        "graph_swap_labels": 0.1,
        "encoder_type": "pge-lw",
        "decoder_type": "transformer",
        "hidden_size": 128,
        "heads": 4,
        "transformer_ff": 256,
        "share_embeddings": True,
        "share_decoder_embeddings": True,
        "dropout": [0.1],
        "attention_dropout": [0.0],
        "label_smoothing": 0.1,
        "optim": "muon",
        "learning_rate": 0.006,
        "adam_beta2": 0.98,
        "graph_weight_decay": 0.1,
        "decay_method": "linear",
        "warmup_steps": 30,
        "train_steps": 1000,
        "batch_type": "tokens",
        "batch_size": 1000,
        "normalization": "tokens",
        "max_grad_norm": 1.0,
    },
    # For a run with graph_pretrained, or from a checkpoint of such a model.
    "pretrained": {
        "freeze_word_vecs_enc": True,
        "freeze_word_vecs_dec": True,
        "graph_softmax_size": 3000,
        "dropout": [0.1],
        "attention_dropout": [0.0],
        "optim": "relative_adam",
        "learning_rate": 0.005,
        "adam_beta2": 0.99,
        "decay_method": "linear",
        "warmup_steps": 10,
        "train_steps": 1000,
        "batch_type": "tokens",
        "batch_size": 1000,
        "normalization": "tokens",
        "max_grad_norm": 0.0,
    },
}


def apply_preset(opt: Namespace, given: Mapping[str, str]) -> dict[str, str]:
    """Returns the place of each option that the preset has set, which is that of the preset."""
    if getattr(opt, "graph_pretrained", None) and not opt.graph_preset:
        opt.graph_preset, given = "pretrained", {**given, "graph_preset": given["graph_pretrained"]}
    if not getattr(opt, "graph_preset", None):
        return {}
    preset = PRESETS[opt.graph_preset]
    taken = {name for name in preset if hasattr(opt, name) and name not in given}
    for name in taken:
        setattr(opt, name, deepcopy(preset[name]))
    if hasattr(opt, "encoder_type"):
        _give_way(opt, taken)
    return dict.fromkeys(taken, given["graph_preset"])


def _give_way(opt: Namespace, taken: set[str]) -> None:
    """Turn off the parts of a preset that the user's own choices rule out."""
    reads_labels = is_levi_by_default(opt) if opt.graph_levi is None else opt.graph_levi
    follows_progress = opt.graph_copy_progress and opt.decoder_type == "transformer"
    is_possible = {
        "graph_copy_progress": follows_progress,
        "graph_copy_neighbours": follows_progress,
        "graph_swap_labels": opt.graph_swap_words and reads_labels,
        "graph_weight_decay": opt.optim == "muon",
    }
    for name in taken & is_possible.keys():
        if not is_possible[name]:
            setattr(opt, name, type(getattr(opt, name))())
    if "warmup_steps" in taken:
        opt.warmup_steps = min(opt.warmup_steps, opt.train_steps // 3)
