"""`graph_preset`: named sets of defaults. Whatever the user gives takes precedence."""

import os
from argparse import Namespace
from collections.abc import Mapping, Set
from copy import deepcopy
from itertools import chain, islice
from typing import Any

from onmt_graph.checking.reading import states_facts
from onmt_graph.graph import read_corpus
from onmt_graph.neural.settings.completion import can_attend, corpora, is_plain_transformer
from onmt_graph.neural.settings.encoders import is_levi_by_default

BY_DEFAULT = "the defaults for graphs of facts"  # names the default preset in messages
_SAMPLE = 100  # graphs, from the start of each corpus

# What a model needs in order to copy names that it never saw in training.
_COPYING = {
    "copy_attn": True,
    "graph_whole_values": True,
    "graph_copy_progress": True,
    "graph_copy_neighbours": True,
    "graph_swap_words": 0.7,
    "graph_swap_labels": 0.1,
}
# The host's default, SGD at a rate of 1, diverges on these models.
_MUON = {
    "optim": "muon",
    "learning_rate": 0.006,
    "adam_beta2": 0.98,
    "graph_weight_decay": 0.1,
    "decay_method": "linear",
    "warmup_steps": 30,
}
_STEP_DECAY = ("learning_rate_decay", "start_decay_steps", "decay_steps")
PRESETS: dict[str, dict[str, Any]] = {
    "none": {},
    "copying": _COPYING | _MUON,
    "faithful": {
        **_COPYING,
        **_MUON,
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
    """Apply the run's preset. Map each option that it sets to where the preset was chosen."""
    if opt.graph_preset:
        place = given["graph_preset"]
    elif opt.graph_pretrained:
        opt.graph_preset, place = "pretrained", given["graph_pretrained"]
    elif not opt.train_from and _trains_on_facts(opt):
        opt.graph_preset, place = "copying", BY_DEFAULT
    else:
        return {}
    taken = left_to(opt.graph_preset, given)
    for name in taken:
        setattr(opt, name, deepcopy(PRESETS[opt.graph_preset][name]))
    _give_way(opt, given, taken)
    return dict.fromkeys(taken, place)


def left_to(preset: str, given: Mapping[str, str]) -> set[str]:
    """Return the options that the preset sets, because the user has not."""
    names = PRESETS[preset].keys() - given.keys()
    if preset == "copying" and given.keys() & {*_MUON, *_STEP_DECAY}:
        return names - _MUON.keys()  # a rate that suits one optimiser would ruin another
    return names


def _trains_on_facts(opt: Namespace) -> bool:
    """Whether the corpora hold facts, and not trees or AMR, whose texts reword their nodes."""
    paths = [corpus["path_src"] for name, corpus in corpora(opt).items() if name != "valid"]
    samples = (islice(read_corpus(path), _SAMPLE) for path in paths if os.path.isfile(path))
    return all(map(states_facts, chain.from_iterable(samples)))


def _give_way(opt: Namespace, given: Mapping[str, str], taken: Set[str]) -> None:
    """Turn off the parts of a preset that the user's own choices rule out."""

    def keep_if(name: str, is_possible: object) -> None:
        if name in taken and not is_possible:
            setattr(opt, name, type(getattr(opt, name))())

    needs_plain_softmax = opt.graph_softmax_size or opt.lm_prior_model
    keep_if("copy_attn", can_attend(opt) and not needs_plain_softmax)
    copies_words = opt.copy_attn and not opt.graph_inflection
    has_merges = "graph_bpe_merges" in given and opt.graph_bpe_merges
    respells = opt.graph_lemma_marks or opt.graph_lower_case or opt.graph_delexicalise != "none"
    keep_if("graph_whole_values", copies_words and not (has_merges or respells))
    keep_if("graph_copy_progress", copies_words and is_plain_transformer(opt))
    keep_if("graph_copy_neighbours", opt.graph_copy_progress)
    keep_if("graph_swap_words", copies_words)
    reads_labels = is_levi_by_default(opt) if opt.graph_levi is None else opt.graph_levi
    keep_if("graph_swap_labels", opt.graph_swap_words and reads_labels)
    keep_if("graph_weight_decay", opt.optim == "muon")
    if "hidden_size" in taken and given.keys() & {"enc_hid_size", "dec_hid_size"}:
        opt.hidden_size = -1  # or the host would use it for both sizes
    if "decay_method" in taken and opt.train_steps < 1:  # training has no step limit
        opt.decay_method = "none"
    if "warmup_steps" in taken:
        opt.warmup_steps = min(opt.warmup_steps, opt.train_steps // 3)
