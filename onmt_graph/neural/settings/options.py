"""The `graph_` options. docs/options.md describes them for users."""

import argparse
import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, get_args

import yaml

from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.neural.prepare.pretrained.layouts import LAYOUTS
from onmt_graph.neural.settings.presets import PRESETS
from onmt_graph.nn.encoders.convolution_encoder import Connections
from onmt_graph.nn.pretrained.t5_encoder import ADAPTERS


def _switch(text: str) -> bool:
    value = yaml.safe_load(text) if text.isalnum() else None
    if value not in (True, False):
        raise argparse.ArgumentTypeError(f"expected true or false, not {text}")
    return bool(value)


def _at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"expected a whole number from {least}, not {text}")
        return int(text)

    return whole_number


def _below(bound: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        with suppress(ValueError):
            if 0 <= float(text) < bound:
                return float(text)
        end = f" to below {bound}" if bound < math.inf else ""
        raise argparse.ArgumentTypeError(f"expected a number from 0{end}, not {text}")

    return number


def _mapping(text: str) -> dict[str, Any]:
    with suppress(yaml.YAMLError):
        if isinstance(value := yaml.safe_load(text), dict):
            return value
    raise argparse.ArgumentTypeError(f"expected a mapping such as {{beam_size: 3}}, not {text}")


def _option(kind: Callable[[str], Any], default: Any, help: str, **more: Any) -> dict[str, Any]:
    return {"type": kind, "default": default, "help": help, **more}


_flag = partial(_option, _switch, nargs="?", const=True, metavar="true|false")
_names = partial(_option, str, None, nargs="+", metavar="NAME")
_count, _size = partial(_option, _at_least(0)), partial(_option, _at_least(1))
_share, _amount = partial(_option, _below(1)), partial(_option, _below(math.inf))


def _choice(default: str | None, help: str, choices: Iterable[str]) -> dict[str, Any]:
    return _option(str, default, help, choices=list(choices))


VOCABULARY_OPTIONS = {
    "graph_pretrained": _option(str, None, "The T5 model to start from: a hub name or a folder."),
    "graph_preset": _choice(
        None, "A named set of option defaults. Graphs of facts get copying by default.", PRESETS
    ),
    "graph_whole_values": _flag(False, "Copy each name, number or date as one token."),
    "graph_bpe_merges": _count(2000, "BPE merges to learn; 0 keeps words whole."),
    "graph_lower_case": _flag(False, "Read and write everything in lower case."),
    "graph_lemma_marks": _flag(False, "Write words as the graph's lemmas plus marks for endings."),
    "graph_inflection": _flag(False, "Write each node of a tree once, inflected by a lexicon."),
}
# These are stored in a checkpoint, and a run that starts from it keeps them.
MODEL_OPTIONS = {
    "graph_features": _names("The node features to embed: all by default, or none."),
    "graph_feature_size": _size(16, "The size of each feature's embedding."),
    "graph_delexicalise": _choice(
        "none", "Which names to replace with placeholders.", ["none", "rare", "all"]
    ),
    "graph_connections": _choice("dense", "How gcn and rgcn link layers.", get_args(Connections)),
    "graph_levi": _flag(None, "Turn edge labels into nodes. Default for attention encoders."),
    "graph_symmetric_labels": _names(
        "Labels that mean the same both ways; needs graph_levi false."
    ),
    "graph_relation_weights": _choice(
        None, "How relations share their matrices.", ["full", "basis", "direction", "shared"]
    ),
    "graph_bases": _size(16, "The number of bases for graph_relation_weights basis."),
    "graph_copy_progress": _flag(False, "Show the decoder how much of each name it has said."),
    "graph_copy_neighbours": _flag(False, "Show the decoder the neighbours of its latest names."),
    "graph_row_positions": _flag(False, "Number subwords across entities, not within each."),
    "graph_variant": _choice(
        "equations",
        "Follow the equations of Ribeiro et al. 2020, or their code.",
        ["equations", "code"],
    ),
    "graph_global_layers": _count(None, "The number of global layers; by default enc_layers."),
    "graph_local_layers": _count(None, "The number of local layers; by default enc_layers."),
    "graph_global_heads": _size(None, "Attention heads in a global layer; by default heads."),
    "graph_local_heads": _size(None, "Attention heads in a local layer; by default heads."),
    "graph_encoder_dropout": _share(None, "Dropout in a graph encoder; by default dropout."),
    "graph_local_attention_dropout": _share(
        None, "Dropout on local attention; by default attention_dropout."
    ),
    "graph_global_attention": _flag(True, "Ablation: false averages all nodes, with no attention."),
    "graph_feed_forward": _flag(True, "Ablation: false drops the encoder's feed-forward layers."),
    "graph_local_attention": _flag(True, "Ablation: false averages neighbours, with no attention."),
    "graph_gru": _flag(True, "Ablation: false replaces the local layers' GRU with a sum."),
    "graph_encoder_options": _option(_mapping, None, "Your own encoder's options, as a mapping."),
}
# These are chosen when a pretrained model is first fine-tuned, and cannot change later.
PRETRAINED_OPTIONS = {
    "graph_layout": _choice(None, "A pretrained model's input format; by default line.", LAYOUTS),
    "graph_adapter": _choice("none", "A graph layer to add to each encoder layer.", ADAPTERS),
}
TRAINING_OPTIONS = {
    "graph_softmax_size": _count(0, "Tokens to sample for the softmax in training; 0 uses all."),
    "graph_label_dropout": _share(0.02, "Share of edge labels that training shows as unknown."),
    "graph_swap_words": _share(0.0, "Share of examples whose words are swapped, to teach copying."),
    "graph_swap_labels": _share(0.0, "Share of labels that graph_swap_words swaps as well."),
    "graph_bfloat16": _flag(False, "Train with bfloat16 products, if the CPU or GPU has them."),
    "graph_weight_decay": _share(0.0, "Decoupled weight decay of optim muon."),
    "graph_stop_on_overfitting": _flag(False, "Stop once training accuracy passes validation's."),
    "graph_minutes": _amount(0.0, "A time limit for training, in minutes; 0 is no limit."),
    "graph_valid_protocol": _choice("default", "Scoring protocol of validation BLEU.", PROTOCOLS),
    "graph_decoding": _option(_mapping, None, "onmt_translate defaults to store in checkpoints."),
}
OPTIONS = VOCABULARY_OPTIONS | MODEL_OPTIONS | PRETRAINED_OPTIONS | TRAINING_OPTIONS
TRANSLATION_OPTIONS = {
    "graph_missing_penalty": _amount(
        0.0, "Log-probability penalty for each entity that a text omits."
    ),
    "graph_most_edges": _count(
        0, "Split graphs with more edges than this into parts; 0 never does."
    ),
}
