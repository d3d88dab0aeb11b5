"""The options that a run on graphs cannot honour. It refuses them, or warns of them."""

from argparse import Namespace
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from onmt_graph.errors import InputError
from onmt_graph.neural.settings.encoders import graph_encoders
from onmt_graph.neural.settings.options import MODEL_OPTIONS, VOCABULARY_OPTIONS
from onmt_graph.nn.encoders.config import KINDS
from onmt_graph.nn.encoders.convolution_encoder import CONVOLUTION_KINDS


class Rule(NamedTuple):
    names: str  # separated by spaces
    cause: str
    applies: Callable[[Namespace], object] = lambda opt: True


def _has_graph_encoder(opt: Namespace) -> bool:
    return opt.encoder_type in graph_encoders()


def _is_pretrained(opt: Namespace) -> bool:
    """onmt_translate has no such option, and takes its model from the checkpoint."""
    return vars(opt).get("graph_preset") == "pretrained"


_FOR_PRETRAINED_TOO = {"graph_pretrained", "graph_preset", "graph_whole_values"}

REFUSED = (
    Rule(
        "transforms n_src_feats learn_subwords dump_samples src_seq_length_trunc "
        "tgt_seq_length_trunc model_task copy_attn_force feat_merge feat_vec_size lambda_align "
        "zero_out_prompt_loss update_vocab lora_layers lora_embedding save_format parallel_mode "
        "report_align",
        "is not supported for graphs",
    ),
    Rule(
        "encoder_type decoder_type hidden_size enc_hid_size dec_hid_size word_vec_size layers "
        "src_word_vec_size tgt_word_vec_size enc_layers dec_layers heads transformer_ff copy_attn "
        "coverage_attn lambda_coverage position_encoding max_relative_positions layer_norm "
        "self_attn_type src_embeddings tgt_embeddings both_embeddings pre_word_vecs_enc "
        "pre_word_vecs_dec src_vocab_size tgt_vocab_size src_words_min_frequency use_ckpting "
        "tgt_words_min_frequency graph_swap_words graph_swap_labels graph_label_dropout "
        + " ".join(sorted({*MODEL_OPTIONS, *VOCABULARY_OPTIONS} - _FOR_PRETRAINED_TOO)),
        "is for a model from scratch, and not for a pretrained one",
        _is_pretrained,
    ),
    Rule(
        "graph_layout graph_adapter",
        "needs graph_pretrained, or graph_preset pretrained with train_from",
        lambda opt: not _is_pretrained(opt),
    ),
    Rule("generator_function", "crashes in OpenNMT-py's loss", lambda opt: not opt.copy_attn),
    Rule(
        "dump_beam",
        "does not work in OpenNMT-py's beam search",
        lambda opt: not (opt.random_sampling_topk or opt.random_sampling_topp),
    ),
)
WARNED = (
    Rule(
        "batch_size_multiple bucket_size_init bucket_size_increment copy_loss_by_seqlength "
        "feat_vec_exponent align_debug gold_align dump_beam",
        "has no effect on graphs",
    ),
    Rule(
        "skip_empty_level",
        "cannot turn off the warning about skipped graphs",
        lambda opt: opt.skip_empty_level != "error",
    ),
    Rule("self_attn_type", "is taken from the checkpoint", lambda opt: hasattr(opt, "models")),
    Rule("bridge", "has no effect with a graph encoder", _has_graph_encoder),
    Rule(
        "layer_norm norm_eps pos_ffn_activation_fn add_qkvbias add_ffnbias parallel_residual "
        "max_relative_positions relative_positions_buckets position_encoding_type use_ckpting "
        "num_kv multiquery",
        "applies to the decoder alone, and not to a graph encoder",
        _has_graph_encoder,
    ),
    Rule(
        "generator_function lm_prior_model", "has no effect with copy_attn", lambda o: o.copy_attn
    ),
    Rule(
        "graph_global_layers graph_local_layers graph_global_heads graph_local_heads graph_gru "
        "graph_local_attention_dropout graph_global_attention graph_feed_forward "
        "graph_local_attention graph_variant",
        "is for the attention encoders",
        lambda opt: opt.encoder_type not in KINDS,
    ),
    Rule(
        "graph_row_positions graph_encoder_dropout",
        "is for graph encoders",
        lambda opt: not _has_graph_encoder(opt),
    ),
    Rule(
        "graph_connections",
        "is for gcn and rgcn",
        lambda o: o.encoder_type not in CONVOLUTION_KINDS,
    ),
)


def audit(
    opt: Namespace, changed: Mapping[str, str], of_transforms: Collection[str]
) -> Iterator[str]:
    """Refuse unsupported options, and yield warnings for ineffective ones.

    `changed` maps each option that differs from its default to where the user set it.
    """
    transforms = Rule(" ".join(of_transforms), "belongs to a transform, which graphs do not take")
    for rule in (*REFUSED, *WARNED, transforms):
        for name in rule.names.split():
            if name in changed and rule.applies(opt):
                if rule in REFUSED:
                    raise InputError(f"{changed[name]}: {name} {rule.cause}")
                yield f"{changed[name]}: {name} {rule.cause}"
