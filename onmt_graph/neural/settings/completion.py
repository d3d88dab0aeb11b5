"""Fills in the defaults that suit graphs, and refuses options that do not fit together."""

import os
from argparse import Namespace
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

import yaml

from onmt_graph.errors import InputError, suggestion
from onmt_graph.neural.settings.decoding import check_decoding_defaults
from onmt_graph.neural.settings.encoders import graph_encoders, is_levi_by_default
from onmt_graph.neural.settings.records import state_of
from onmt_graph.nn.encoders.convolution_encoder import CONVOLUTION_KINDS
from onmt_graph.nn.encoders.registry import DECLARED

_CRITERIA = ("BLEU", "ppl", "accuracy")
# With any of these, a Transformer layer is left to the host's own code.
_VARIANTS = (
    *("max_relative_positions", "relative_positions_buckets", "num_kv", "num_experts"),
    *("sliding_window", "parallel_residual", "use_ckpting"),
)


def is_plain_transformer(opt: Namespace) -> bool:
    has_variant = opt.self_attn_type == "average" or any(getattr(opt, name) for name in _VARIANTS)
    return opt.decoder_type == "transformer" and not has_variant


def can_attend(opt: Namespace) -> bool:
    """Whether the decoder gives the attention that copying and coverage need."""
    is_fed = opt.decoder_type == "rnn" and opt.input_feed and opt.global_attention != "none"
    return opt.decoder_type == "transformer" or bool(is_fed)


def corpora(opt: Namespace) -> dict[str, dict[str, Any]]:
    """The `data` option, which the host parses only later. Empty if it is malformed."""
    try:
        data = yaml.safe_load(getattr(opt, "data", ""))
    except yaml.YAMLError:
        return {}
    is_sound = isinstance(data, dict) and all(isinstance(each, dict) for each in data.values())
    return data if is_sound else {}


def complete(opt: Namespace, encoders: Collection[str], decoders: Collection[str]) -> None:
    settings = _Settings(opt, state_of(opt).given)
    if hasattr(opt, "data"):
        settings.complete_data()
    if not hasattr(opt, "encoder_type"):
        return
    if opt.graph_pretrained or opt.graph_preset == "pretrained":
        settings.complete_pretrained()
    else:
        settings.complete_model(encoders, decoders)
        settings.complete_attention()
    settings.complete_training()


@dataclass(frozen=True)
class _Settings:
    opt: Namespace
    given: Mapping[str, str]

    def default(self, name: str, value: object, unless: tuple[str, ...] = ()) -> None:
        if self.given.keys().isdisjoint((name, *unless)):
            setattr(self.opt, name, value)

    def refuse_if(self, is_wrong: object, name: str, cause: str) -> None:
        if is_wrong:
            raise InputError(f"{self.given.get(name, 'options')}: {name} {cause}")

    def needs(self, name: str, what: str, is_met: object) -> None:
        """Refuse the option `name` if it is on and `is_met` is false."""
        self.refuse_if(getattr(self.opt, name) and not is_met, name, f"needs {what}")

    def complete_data(self) -> None:
        opt, data = self.opt, corpora(self.opt)
        for name, corpus in data.items():
            cause = f"gives {name} transforms, which graphs do not take"
            self.refuse_if(corpus.get("transforms"), "data", cause)
            weight = corpus.setdefault("weight", 1)
            cause = f"gives {name} weight {weight}, not a whole number > 0"
            self.refuse_if(not isinstance(weight, int) or weight < 1, "data", cause)
            for path in filter(None, (corpus["path_src"], corpus.get("path_tgt"))):
                cause = f"names {path}, but there is no such file"
                self.refuse_if(not os.path.isfile(path), "data", cause)
        self.refuse_if(data.keys() == {"valid"}, "data", "names no corpus to train on")
        if opt.graph_whole_values or opt.graph_inflection:
            self.default("graph_bpe_merges", 0)
        has_words = not (opt.graph_bpe_merges or opt.graph_lemma_marks)
        self.needs("graph_whole_values", "graph_bpe_merges 0, and no graph_lemma_marks", has_words)
        others = "graph_bpe_merges 0, and neither graph_lemma_marks nor graph_whole_values"
        self.needs("graph_inflection", others, has_words and not opt.graph_whole_values)
        for name in ("graph_whole_values", "graph_inflection", "graph_lemma_marks"):
            self.needs(name, "a model without graph_lower_case", not opt.graph_lower_case)
        opt.data = yaml.safe_dump(data, sort_keys=False)
        is_shared = opt.tgt_vocab in (None, opt.src_vocab) and not opt.graph_inflection
        self.default("share_vocab", is_shared)
        self.needs("graph_inflection", "share_vocab false", not opt.share_vocab)
        if not opt.share_vocab:
            self.default("tgt_vocab", f"{opt.src_vocab}.tgt")

    def complete_pretrained(self) -> None:
        opt = self.opt
        cause = f"{opt.graph_preset} is for a model from scratch, and not for graph_pretrained"
        self.refuse_if(opt.graph_preset != "pretrained", "graph_preset", cause)
        self.needs(
            "graph_preset", "graph_pretrained or train_from", opt.graph_pretrained or opt.train_from
        )
        opt.encoder_type = opt.decoder_type = "transformer"
        opt.share_vocab = True

    def complete_model(self, encoders: Collection[str], decoders: Collection[str]) -> None:
        opt, encoder, decoder = self.opt, self.opt.encoder_type, self.opt.decoder_type
        for part, name, known in (("encoder", encoder, encoders), ("decoder", decoder, decoders)):
            hint = suggestion(name, known) or f"; choose from {', '.join(known)}"
            self.refuse_if(name not in known, f"{part}_type", f"{name} is unknown{hint}")
        cause = "transformer needs decoder_type transformer"
        self.refuse_if((encoder, decoder) == ("transformer", "rnn"), "encoder_type", cause)
        self.refuse_if(encoder == "ggnn", "encoder_type", "ggnn reads a format of its own")
        if encoder in graph_encoders():  # the host's default of 500 is not divisible by 8 heads
            self.default("hidden_size", 256, unless=("enc_hid_size", "dec_hid_size"))
            self.refuse_if(decoder == "cnn", "decoder_type", "cnn needs encoder_type cnn")
        declared, chosen = DECLARED.get(encoder, {}), opt.graph_encoder_options or {}
        for name, value in chosen.items():
            kind = type(declared.get(name, ()))
            fits = type(value) is kind or (type(value), kind) == (int, float)
            cause = f"cannot have {name} {value}; the defaults of {encoder} are {declared}"
            self.refuse_if(not fits, "graph_encoder_options", cause)
        opt.graph_encoder_options = declared | chosen

        size = opt.hidden_size if opt.hidden_size > 0 else opt.enc_hid_size
        self.default("word_vec_size", size, unless=("src_word_vec_size", "tgt_word_vec_size"))
        if decoder == "transformer":
            self.default("position_encoding", True, unless=("max_relative_positions",))
        if opt.share_embeddings and not opt.share_vocab:
            state_of(opt).warnings.append("share_embeddings is off, because share_vocab is off")
            opt.share_embeddings = False
        self.default("param_init", 0.0)
        self.default("param_init_glorot", opt.param_init == 0)
        convolves = encoder in CONVOLUTION_KINDS
        self.default("graph_relation_weights", "direction" if convolves else "full")
        self.default("graph_levi", is_levi_by_default(opt) and not opt.graph_inflection)

    def complete_attention(self) -> None:
        opt, needs = self.opt, self.needs
        self.default("copy_attn", opt.graph_whole_values or opt.graph_inflection)
        self.default("coverage_attn", opt.lambda_coverage != 0)
        copies_all = opt.copy_attn and opt.graph_delexicalise == "none"
        needs("graph_whole_values", "copy_attn, and no graph_delexicalise", copies_all)
        needs("lambda_coverage", "coverage_attn", opt.coverage_attn)
        can_follow = opt.copy_attn and is_plain_transformer(opt)
        if not opt.train_from:  # otherwise the checkpoint's preset may supply what is needed
            needs("graph_copy_progress", "copy_attn and a plain Transformer decoder", can_follow)
            needs("graph_copy_neighbours", "graph_copy_progress", opt.graph_copy_progress)
            needs("graph_swap_labels", "graph_swap_words", opt.graph_swap_words)
        needs("graph_inflection", "copy_attn and a plain Transformer decoder", can_follow)
        reads_nodes = opt.encoder_type in graph_encoders() and not opt.graph_levi
        needs("graph_inflection", "a graph encoder, and graph_levi false", reads_nodes)
        needs("graph_lower_case", "no graph_delexicalise", opt.graph_delexicalise == "none")
        for name in ("graph_copy_progress", "graph_swap_words", "graph_row_positions"):
            needs(name, "a model without graph_inflection", not opt.graph_inflection)
        needs("graph_inflection", "a model without graph_delexicalise", copies_all)
        if opt.decoder_type == "transformer":
            needs("coverage_attn", "lambda_coverage in a Transformer decoder", opt.lambda_coverage)
        for name in ("copy_attn", "coverage_attn"):
            needs(name, "a Transformer, or input_feed and global_attention", can_attend(opt))

    def complete_training(self) -> None:
        opt, needs, has_valid = self.opt, self.needs, "valid" in corpora(self.opt)
        cause = "belongs to onmt_build_vocab; give it as a flag there"
        self.refuse_if(opt.n_sample, "n_sample", cause)
        self.default("num_workers", 0)  # making a batch takes far less time than learning from it
        if opt.batch_type == "tokens":
            self.default("valid_batch_size", opt.batch_size)
        is_short = opt.decay_method == "linear" and not 0 <= opt.warmup_steps < opt.train_steps
        self.refuse_if(is_short, "decay_method", "linear needs warmup_steps below train_steps")
        needs("graph_weight_decay", "optim muon", opt.optim == "muon")
        needs("graph_softmax_size", "a model without copy_attn", not opt.copy_attn)
        has_edges = opt.graph_adapter == "none" or opt.graph_layout != "phrases"
        needs("graph_adapter", "another graph_layout than phrases", has_edges)
        needs("graph_bfloat16", "model_dtype fp32", opt.model_dtype == "fp32")
        if opt.graph_decoding:
            check_decoding_defaults(opt.graph_decoding, self.given["graph_decoding"])

        needs("early_stopping", "a corpus named valid", has_valid or opt.early_stopping < 0)
        may_stop = has_valid and not opt.early_stopping
        needs("graph_stop_on_overfitting", "a corpus named valid, and no early_stopping", may_stop)
        if "BLEU" in opt.valid_metrics:
            self.default("early_stopping_criteria", ["BLEU"])
        elif "BLEU" in (opt.early_stopping_criteria or []):
            opt.valid_metrics = [*opt.valid_metrics, "BLEU"]
        for name in opt.early_stopping_criteria or []:
            cause = f"{name} is unknown; choose from {', '.join(_CRITERIA)}"
            self.refuse_if(name not in _CRITERIA, "early_stopping_criteria", cause)

        if opt.world_size > 1 and not opt.gpu_ranks:  # the host would exit, having done nothing
            state_of(opt).has_cpu_ranks = True
            opt.gpu_ranks, opt.gpu_backend = list(range(opt.world_size)), "gloo"
        self.default("timeout", 3600)  # the other processes wait while the first validates
        needs("graph_minutes", "world_size 1, since processes' clocks differ", opt.world_size <= 1)
        needs("single_pass", "world_size 1, or some data would be skipped", opt.world_size <= 1)
