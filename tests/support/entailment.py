"""Tiny random entailment models, and the real ones from the hub."""

from onmt_graph.errors import InputError

LABELS = {0: "contradiction", 1: "entailment", 2: "neutral"}
SIZES = {"hidden_size": 32, "intermediate_size": 48, "num_attention_heads": 4, "vocab_size": 260}
DEBERTA_V3 = {
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "position_buckets": 16,  # so that a short text already has distances that share a bucket
    "norm_rel_ebd": "layer_norm",
    "pos_att_type": ["p2c", "c2p"],
    "pooler_hidden_size": 32,
}


def random_model(family="deberta-v2", window=128, labels=LABELS):
    import torch
    from transformers import AutoConfig, AutoModelForSequenceClassification

    torch.manual_seed(1)
    options = SIZES | (DEBERTA_V3 if family == "deberta-v2" else {})
    options |= {"num_hidden_layers": 3, "max_position_embeddings": window, "initializer_range": 0.2}
    config = AutoConfig.for_model(family, id2label=labels, **options)
    return AutoModelForSequenceClassification.from_config(config).eval()


def save_random_model(folder, **options):
    """Its tokens are bytes."""
    from tokenizers import Tokenizer, models, pre_tokenizers, processors
    from transformers import PreTrainedTokenizerFast

    tokens = ["[PAD]", "[CLS]", "[SEP]", *sorted(pre_tokenizers.ByteLevel.alphabet())]
    tokenizer = Tokenizer(models.BPE({token: n for n, token in enumerate(tokens)}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token="[PAD]").save_pretrained(folder)
    random_model(**options).save_pretrained(folder)
    return str(folder)


def from_hub(load, *args):
    import pytest  # tools/try_install.sh uses this file without it

    try:
        return load(*args)
    except InputError as error:
        if "could not be downloaded" not in str(error):
            raise
        pytest.skip(f"needs the Hugging Face hub: {error}")
