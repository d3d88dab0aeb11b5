"""Reads T5 or Flan-T5, as `transformers` stores it, into the parts of a checkpoint."""

import json
import re
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from torch import Tensor, nn

from onmt_graph.errors import InputError, first_line
from onmt_graph.io.files import read_bytes
from onmt_graph.neural.models.checkpoint import Record
from onmt_graph.neural.models.hub import folder_of, weight_files
from onmt_graph.neural.prepare.preparer import Preparation
from onmt_graph.neural.prepare.tokenizers import END, PADDING
from onmt_graph.neural.prepare.tokenizers.vocabulary import UNKNOWN
from onmt_graph.neural.prepare.usage.record import Usage
from onmt_graph.neural.settings.decoding import defaults_for
from onmt_graph.nn.pretrained.t5_decoder import T5Decoder
from onmt_graph.nn.pretrained.t5_encoder import T5Encoder
from onmt_graph.nn.pretrained.t5_layers import T5Config

DEFAULT_MODEL, DEFAULT_SIZE = "google/flan-t5-base", "1 GB"

# Before fine-tuning, the model is prompted to reword template sentences for a few facts at a time.
_PROMPT = "Sentence that describes the following data: {facts}"
_FACTS_AT_ONCE = 3
_SEARCH = {"beam_size": 4, "max_length_ratio": 1.1}  # a text much longer than its input is rambling

_SPECIALS = ("<pad>", END, UNKNOWN)
# Applied in turn to each weight's name. Those that then start with `unused` are left out.
_RENAMINGS = (
    (r"^(en|de)coder\.embed_tokens|.*EncDecAttention\.relative_attention_bias", "unused"),
    (r"block\.0\.layer\.0\.SelfAttention\.relative_attention_bias", "position_bias"),
    (r"^shared", "encoder.embeddings"),
    (r"^encoder\.block\.(\d+)\.layer\.0", r"encoder.layers.\1.attention"),
    (r"^decoder\.block\.(\d+)\.layer\.0", r"decoder.layers.\1.text_attention"),
    (r"^decoder\.block\.(\d+)\.layer\.1", r"decoder.layers.\1.node_attention"),
    (r"block\.(\d+)\.layer\.\d", r"layers.\1.feed_forward"),
    (r"\.(SelfAttention|EncDecAttention|DenseReluDense)", ""),
    (r"(final_)?layer_norm", "norm"),
    *((rf"\.{old}\.", f".{new}.") for old, new in (("q", "query"), ("k", "key"), ("v", "value"))),
    *((rf"\.{old}\.", f".{new}.") for old, new in (("o", "output"), ("wo", "down"))),
    (r"\.wi_0\.", ".gate."),
    (r"\.wi(_1)?\.", ".up."),
)


def locate(name: str, advice: str) -> Path:
    """Downloads the model if need be. `advice` says how to do without it."""
    return folder_of(name, "pretrained model", ("config.json", "tokenizer.json"), advice)


def convert(name: str, folder: Path, opt: Namespace) -> Record:
    """Make a checkpoint from a published T5. `opt` holds onmt_train's options, and is updated."""
    try:
        stored = json.loads(read_bytes(folder / "config.json"))
        config = _config(stored)
        tokens, scores = _pieces(json.loads(read_bytes(folder / "tokenizer.json")), config)
        weights = dict(_weights(folder))
        table, bias = weights["encoder.embeddings.weight"], weights["encoder.position_bias.weight"]
        # Start unrelated tokens at the mean of the biases for the largest distance in each
        # direction.
        weights["encoder.unrelated_bias"] = (bias[config.buckets // 2 - 1] + bias[-1]) / 2
        if config.is_tied:  # transformers 5 marks every model as tied
            output = weights.pop("lm_head.weight", table)
        else:
            output = weights.pop("lm_head.weight")
        _check_shapes(weights, config)
    except InputError:
        raise
    except Exception as error:  # each library raises its own kind
        cause = f"it lacks {error}" if isinstance(error, KeyError) else first_line(error)
        raise InputError(f"{name}: cannot be loaded as T5: {cause}") from None
    is_scaled = stored.get("scale_decoder_outputs", config.is_tied)
    config = replace(config, is_tied=config.is_tied and output.equal(table))
    output = table if config.is_tied else output
    # Our decoder divides its output by √size only if it is tied. If the stored model does
    # otherwise, the difference is folded into the last norm.
    rest = config.size ** ((config.is_tied - is_scaled) / 2)
    weights["decoder.norm.weight"] = weights["decoder.norm.weight"] * rest

    usage = Usage(most_edges=_FACTS_AT_ONCE, is_english=True)
    preparation = Preparation(
        *("levi", [], []),
        usage=asdict(usage),
        tokenizer="pieces",
        piece_scores=scores,
        layout="phrases",
        prompt=_PROMPT,
    )
    vars(opt).update(
        graph_family="t5",
        graph_t5=asdict(config),
        graph_pretrained=name,
        graph_preparation=asdict(preparation),
        graph_decoding=defaults_for(usage, is_pretrained=True) | _SEARCH,
        graph_seen_labels=[],
        graph_phrases=None,
        graph_adapter="none",
        graph_longest_text=0,
        graph_bucket=0,
        share_vocab=True,
    )
    vocab = {"src": tokens, "tgt": tokens, "data_task": "seq2seq", "decoder_start_token": PADDING}
    generator = {"weight": output}
    return {"model": weights, "generator": generator, "vocab": vocab, "opt": opt, "optim": None}


def _config(stored: dict[str, Any]) -> T5Config:
    if (kind := stored["model_type"]) != "t5":
        raise ValueError(f"it is a model of the type {kind}")
    if (activation := stored.get("feed_forward_proj", "relu")) not in ("relu", "gated-gelu"):
        raise ValueError(f"its feed-forward layers are {activation}")
    return T5Config(
        vocabulary_size=stored["vocab_size"],
        size=stored["d_model"],
        heads=stored["num_heads"],
        head_size=stored["d_kv"],
        feed_forward_size=stored["d_ff"],
        encoder_layers=stored["num_layers"],
        decoder_layers=stored.get("num_decoder_layers") or stored["num_layers"],
        is_gated=activation != "relu",
        is_tied=stored.get("tie_word_embeddings", True),
        buckets=stored.get("relative_attention_num_buckets", T5Config.buckets),
        max_distance=stored.get("relative_attention_max_distance", T5Config.max_distance),
        epsilon=stored.get("layer_norm_epsilon", T5Config.epsilon),
    )


def _pieces(tokenizer: dict[str, Any], config: T5Config) -> tuple[list[str], list[float]]:
    """Return a token and a score for each embedding row, with dummies for the unused rows."""
    tokens, scores = map(list, zip(*tokenizer["model"]["vocab"], strict=True))
    if tuple(tokens[: len(_SPECIALS)]) != _SPECIALS or len(tokens) > config.vocabulary_size:
        raise ValueError("its tokenizer.json is not that of this model")
    spare = [f"<unused_{number}>" for number in range(len(tokens), config.vocabulary_size)]
    return [PADDING, *tokens[1:], *spare], scores + [0.0] * len(spare)


def _weights(folder: Path) -> Iterator[tuple[str, Tensor]]:
    from safetensors import SafetensorError
    from safetensors.torch import load_file

    for file in weight_files(folder):
        try:
            stored = load_file(folder / file)
        except SafetensorError:
            raise InputError(f"{folder / file}: is damaged") from None
        for name, weight in stored.items():
            for old, new in _RENAMINGS:
                name = re.sub(old, new, name)
            if not name.startswith("unused"):
                yield name, weight.float()


def _check_shapes(weights: dict[str, Tensor], config: T5Config) -> None:
    encoder = T5Encoder(config)
    decoder = T5Decoder(config, encoder.embeddings.weight, padding_id=0)
    wanted = nn.ModuleDict({"encoder": encoder, "decoder": decoder}).state_dict()
    for name in sorted(wanted | weights):
        if name not in wanted or weights[name].shape != wanted[name].shape:
            raise ValueError(f"its weight {name} does not fit its config.json")
