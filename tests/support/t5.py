"""Tiny random models in the layout of T5 and of Flan-T5, and how to fine-tune them."""

import json
import string
from pathlib import Path

WORDS = [
    "The",
    "the",
    "is",
    "in",
    "a",
    "chases",
    "feeds",
    "cat",
    "dog",
    "fox",
    "hen",
    "was",
    "born",
    "Ulm",
    "of",
]
LETTERS = string.ascii_letters + string.digits + ".,;:|()-'é"
PIECES = [
    *([token, 0.0] for token in ("<pad>", "</s>", "<unk>")),
    *([f"▁{word}", -3.0] for word in WORDS),
    *([letter, -5.0] for letter in "▁" + LETTERS),
]
# As in Flan-T5-small, heads · head size differs from the size.
SHAPES = {
    "t5": {"feed_forward_proj": "relu", "tie_word_embeddings": True, "d_kv": 8},
    "flan": {"feed_forward_proj": "gated-gelu", "tie_word_embeddings": False, "d_kv": 6},
}
# Without `save_data` and `src_vocab`. A random model needs its embeddings to learn too.
FINE_TUNING = {
    "data": {"train": {"path_src": "train.jsonl"}},
    "save_model": "model",
    "graph_pretrained": "t5",
    "freeze_word_vecs_enc": False,
    "freeze_word_vecs_dec": False,
    "dropout": [0.0],
    "learning_rate": 0.05,
    "train_steps": 120,
    "seed": 1,
}


def save_random_t5(folder, shape="t5"):
    import torch
    from transformers import T5Config, T5ForConditionalGeneration

    torch.manual_seed(1)
    config = T5Config(
        vocab_size=len(PIECES) + 3,
        d_model=32,
        d_ff=48,
        num_heads=4,
        num_layers=2,
        num_decoder_layers=2 if shape == "t5" else 3,
        relative_attention_num_buckets=8,  # so that a short text has distances that share one
        relative_attention_max_distance=16,
        decoder_start_token_id=0,
        **SHAPES[shape],
    )
    model = T5ForConditionalGeneration(config).eval()
    for name, weight in model.named_parameters():
        if "layer_norm" in name or "relative_attention_bias" in name:
            weight.data += 0.3 * torch.randn_like(weight)
    model.save_pretrained(folder)
    tokenizer = {"model": {"type": "Unigram", "unk_id": 2, "vocab": PIECES}}
    Path(folder, "tokenizer.json").write_text(json.dumps(tokenizer))
    return model


def preparer(layout="line", **more):
    from dataclasses import asdict

    from onmt_graph.neural.prepare.preparer import Preparation
    from onmt_graph.neural.prepare.preparers import preparer_for
    from onmt_graph.neural.prepare.usage.record import Usage

    tokens, scores = map(list, zip(*PIECES, strict=True))
    tokens[0] = "<blank>"
    stored = {"tokenizer": "pieces", "piece_scores": scores, "layout": layout, "prompt": "{facts}"}
    stored |= {"usage": asdict(Usage(is_english=True))} | more
    return preparer_for(Preparation("levi", [], [], **stored), tokens, tokens)
