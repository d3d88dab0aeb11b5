"""Each `paper` config has the published settings, and no other that would change the model."""

import pytest
import yaml

from support import ROOT

HOUSEKEEPING = {
    *("data", "save_data", "src_vocab", "save_model", "save_checkpoint_steps", "keep_checkpoint"),
    *("valid_metrics", "graph_valid_protocol", "valid_steps", "report_every"),
}
# From the program and the scripts of Ribeiro et al. 2020.
RIBEIRO = {
    "graph_preset": "none",
    "graph_variant": "code",
    "graph_lower_case": True,
    "graph_row_positions": True,
    "decoder_type": "transformer",
    "transformer_ff": 2048,
    "share_embeddings": True,
    "share_decoder_embeddings": True,
    "graph_local_attention_dropout": 0.6,
    "label_smoothing": 0.1,
    "optim": "adam",
    "adam_beta2": 0.98,
    "decay_method": "noam",
    "learning_rate": 0.5,
    "batch_type": "tokens",
    "normalization": "tokens",
    "max_grad_norm": 0,
}
WEBNLG = RIBEIRO | {
    "encoder_type": "cge-lw",
    "graph_bpe_merges": 2000,
    "hidden_size": 256,
    "heads": 4,
    "enc_layers": 2,
    "dec_layers": 4,
    "dropout": [0.4],
    "attention_dropout": [0.1],
    "warmup_steps": 8000,
    "train_steps": 250_000,
    "batch_size": 1024,
    "graph_decoding": {"beam_size": 3, "length_penalty": "wu", "alpha": 3},
}
AGENDA = RIBEIRO | {
    "graph_bpe_merges": 20_000,
    "graph_features": ["none"],
    "graph_levi": False,
    "graph_symmetric_labels": ["COMPARE", "CONJUNCTION"],
    "graph_label_dropout": 0,
    "hidden_size": 512,
    "heads": 8,
    "graph_global_layers": 6,
    "dec_layers": 6,
    "dropout": [0.3],
    "attention_dropout": [0.3],
    "warmup_steps": 16_000,
    "train_steps": 50_000,  # the paper's 30 epochs
    "batch_size": 4096,
    "graph_decoding": {"beam_size": 5, "length_penalty": "wu", "alpha": 5, "max_length": 430},
}
# From Hong et al. 2019 and their program.
HONG = {
    "graph_preset": "none",
    "graph_bpe_merges": 0,
    "src_words_min_frequency": 6,  # which they do not state
    "graph_delexicalise": "all",
    "encoder_type": "rgcn",
    "graph_relation_weights": "direction",
    "graph_connections": "dense",
    "decoder_type": "rnn",
    "hidden_size": 512,
    "enc_layers": 4,
    "dec_layers": 2,
    "copy_attn": True,
    "reuse_copy_attn": True,
    "dropout": [0.5],
    "graph_encoder_dropout": 0,
    "optim": "adam",
    "learning_rate": 0.001,
    "learning_rate_decay": 0.5,
    "batch_size": 64,
    "early_stopping": 3,  # their script has no stopping rule
    "early_stopping_criteria": ["ppl"],
    "graph_decoding": {"beam_size": 5, "block_ngram_repeat": 3},
}
LOCAL_LAYERS = {"pge": 3, "cge": 3, "pge-lw": 6, "cge-lw": 6}
PUBLISHED = {
    "webnlg/paper": WEBNLG,
    "sr19/paper": HONG,
    "agenda/paper": AGENDA | {"encoder_type": "cge", "graph_local_layers": 3},
    **{
        f"agenda/paper-{kind}": AGENDA | {"encoder_type": kind, "graph_local_layers": layers}
        for kind, layers in LOCAL_LAYERS.items()
    },
}


def read(name):
    return yaml.safe_load((ROOT / "recipes" / f"{name}.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", PUBLISHED)
def test_the_settings(name):
    settings = {key: value for key, value in read(name).items() if key not in HOUSEKEEPING}
    assert settings == PUBLISHED[name]


@pytest.mark.parametrize("lang", ["en", "fr", "es"])
def test_a_language_adds_only_its_twenty_epochs(lang):
    added = read(f"sr19/paper.{lang}")
    epoch = added["valid_steps"]
    schedule = {"train_steps": 20 * epoch, "start_decay_steps": 8 * epoch + 1, "decay_steps": epoch}
    assert {key: added[key] for key in added.keys() - HOUSEKEEPING} == schedule


def test_the_fast_config_changes_only_how_the_published_model_is_trained():
    paper, fast = read("webnlg/paper"), read("webnlg/paper-fast")
    changed = {key for key in paper | fast if paper.get(key) != fast.get(key)} - HOUSEKEEPING
    assert changed <= {
        *("optim", "learning_rate", "decay_method", "warmup_steps", "graph_weight_decay"),
        *("train_steps", "batch_size", "max_grad_norm", "graph_bfloat16"),
        *("dropout", "attention_dropout", "graph_local_attention_dropout"),
    }
