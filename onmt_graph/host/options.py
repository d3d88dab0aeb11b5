"""The `graph_` options. docs/options.md describes them for users."""

import argparse
import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any, get_args

import onmt.opts
import yaml

from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.host.presets import PRESETS
from onmt_graph.host.seam import Host, wraps
from onmt_graph.nn.convolution_encoder import Connections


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


_fraction = _below(1)


def _mapping(text: str) -> dict[str, Any]:
    try:
        if isinstance(value := yaml.safe_load(text), dict):
            return value
    except yaml.YAMLError:
        pass
    raise argparse.ArgumentTypeError(f"expected a mapping such as {{beam_size: 3}}, not {text}")


def _option(kind: Callable[[str], Any], default: Any, help: str, **more: Any) -> dict[str, Any]:
    if kind is _switch:
        more |= {"nargs": "?", "const": True, "metavar": "true|false"}
    return {"type": kind, "default": default, "help": help, **more}


VOCABULARY_OPTIONS = {
    "graph_preset": _option(
        str, None, "Good defaults for all options that are not given.", choices=list(PRESETS)
    ),
    "graph_whole_values": _option(
        _switch, False, "Read and copy each name, number or date as one token, and make up no word."
    ),
    "graph_bpe_merges": _option(
        _at_least(0), 2000, "BPE merges that onmt_build_vocab learns; 0 keeps words whole."
    ),
    "graph_lemma_marks": _option(
        _switch, False, "Write a text's words as the graph's lemmas plus marks for case and ending."
    ),
}

TRAINING_OPTIONS = {
    "graph_features": _option(
        str, None, "The node features to embed: all by default, or none.", nargs="+", metavar="NAME"
    ),
    "graph_feature_size": _option(_at_least(1), 16, "The size of each feature's embedding."),
    "graph_delexicalise": _option(
        str,
        "none",
        "Which PROPN, NUM and X nodes become placeholders; rare ones are not a whole token.",
        choices=["none", "rare", "all"],
    ),
    "graph_connections": _option(
        str, "dense", "How gcn and rgcn join their layers.", choices=get_args(Connections)
    ),
    "graph_levi": _option(
        _switch, None, "Make a node of each edge's label. On for attention, but for basis weights."
    ),
    "graph_symmetric_labels": _option(
        str,
        None,
        "Without Levi graphs: labels that are their own inverse.",
        nargs="+",
        metavar="LABEL",
    ),
    "graph_relation_weights": _option(
        str,
        None,
        "A matrix for each relation (attention's default), a mix of a few bases, a matrix for "
        "each direction (rgcn's default), or one for all.",
        choices=["full", "basis", "direction", "shared"],
    ),
    "graph_bases": _option(_at_least(1), 16, "Matrices to mix for basis weights."),
    "graph_label_dropout": _option(
        _fraction, 0.02, "Without Levi graphs: share of edges that train the unknown relation."
    ),
    "graph_swap_words": _option(
        _fraction,
        0.0,
        "Share of texts in which words of the graph become others, in graph and text.",
    ),
    "graph_swap_labels": _option(
        _fraction, 0.0, "In those texts, the share of labels whose words are swapped too."
    ),
    "graph_copy_progress": _option(
        _switch, False, "Show a copying Transformer decoder how much of each name it has said."
    ),
    "graph_copy_neighbours": _option(
        _switch, False, "With that, also show it which nodes are linked to the names it just said."
    ),
    "graph_global_layers": _option(_at_least(0), None, "Global layers, if not enc_layers."),
    "graph_local_layers": _option(_at_least(0), None, "Local layers, if not enc_layers."),
    "graph_global_heads": _option(_at_least(1), None, "Heads of a global layer, if not heads."),
    "graph_local_heads": _option(_at_least(1), None, "Heads of a local layer, if not heads."),
    "graph_local_attention_dropout": _option(
        _fraction, None, "Dropout on local attention, if not attention_dropout."
    ),
    "graph_global_attention": _option(_switch, True, "Ablation: false takes a mean of all nodes."),
    "graph_feed_forward": _option(_switch, True, "Ablation: false drops the encoder's FFNs."),
    "graph_local_attention": _option(_switch, True, "Ablation: false takes a mean of neighbours."),
    "graph_gru": _option(_switch, True, "Ablation: false adds a local message to the node."),
    "graph_bfloat16": _option(
        _switch, False, "Train with bfloat16 matrix products, if the CPU or GPU has them."
    ),
    "graph_weight_decay": _option(_fraction, 0.0, "Decoupled weight decay of optim muon."),
    "graph_stop_on_overfitting": _option(
        _switch, False, "Stop once training accuracy passes validation accuracy."
    ),
    "graph_minutes": _option(
        _below(math.inf), 0.0, "Take fewer steps if train_steps would take longer; 0 is no limit."
    ),
    "graph_valid_protocol": _option(
        str, "default", "Scoring protocol of validation BLEU.", choices=list(PROTOCOLS)
    ),
    "graph_decoding": _option(
        _mapping, None, "onmt_translate options to store as the checkpoint's defaults."
    ),
}

OPTIONS = VOCABULARY_OPTIONS | TRAINING_OPTIONS

TRANSLATION_OPTIONS = {
    "graph_missing_penalty": _option(
        _below(math.inf), 0.0, "What each entity that a text lacks takes from its log probability."
    ),
    "graph_most_edges": _option(
        _at_least(0), 0, "Write a graph with more edges in parts, and join them; 0 never does."
    ),
}

# Values that the plugin adds to the host's closed lists; see optimiser.py.
_MORE_CHOICES = {"optim": "muon", "decay_method": "linear"}


@wraps(onmt.opts, "data_prepare_opts")
def _data_prepare_opts(
    host: Host, parser: argparse.ArgumentParser, build_vocab_only: bool = False
) -> None:
    """The host's own hook, a transform, would also offer these to onmt_translate."""
    host(parser, build_vocab_only)
    _add(parser, VOCABULARY_OPTIONS if build_vocab_only else OPTIONS)


@wraps(onmt.opts, "translate_opts")
def _translate_opts(host: Host, parser: argparse.ArgumentParser) -> None:
    host(parser)
    _add(parser, TRANSLATION_OPTIONS)


def _add(parser: argparse.ArgumentParser, options: dict[str, dict[str, Any]]) -> None:
    group = parser.add_argument_group("Graphs (onmt_graph)")
    for name, settings in options.items():
        group.add_argument(f"--{name}", f"-{name}", **settings)


@wraps(onmt.opts, "train_opts")
def _train_opts(host: Host, parser: argparse.ArgumentParser) -> None:
    host(parser)
    for action in parser._actions:
        if action.dest in _MORE_CHOICES:
            action.choices = [*(action.choices or []), _MORE_CHOICES[action.dest]]
