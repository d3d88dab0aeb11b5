"""The host's options in a run on graphs: defaults that suit graphs, and what cannot work."""

import os
from argparse import Namespace
from collections.abc import Mapping
from typing import Any

import yaml
from onmt.decoders import str2dec
from onmt.encoders import str2enc

from onmt_graph.errors import InputError, suggestion
from onmt_graph.host.decoding import check_decoding_defaults
from onmt_graph.host.encoder import graph_encoders
from onmt_graph.host.seam import Record, logger
from onmt_graph.host.transformer import is_plain_transformer
from onmt_graph.nn.convolution_encoder import CONVOLUTION_KINDS

# Options that would be ignored or give wrong results, and the values at which they do nothing.
_UNSUPPORTED: dict[str, Any] = {
    "transforms": [],
    "n_src_feats": 0,
    "learn_subwords": False,
    "dump_samples": False,
    "src_seq_length_trunc": None,
    "tgt_seq_length_trunc": None,
    "model_task": "seq2seq",
    "copy_attn_force": False,
    "feat_merge": "concat",
    "feat_vec_size": -1,
    "lambda_align": 0,
    "zero_out_prompt_loss": False,
    "update_vocab": False,
    "lora_layers": [],
    "lora_embedding": False,
    "save_format": "pytorch",
    "parallel_mode": "data_parallel",
    "report_align": False,
}


def corpora(opt: Namespace) -> dict[str, Record]:
    """The `data` option, which the host parses only later. Empty if it is malformed."""
    try:
        data = yaml.safe_load(getattr(opt, "data", ""))
    except yaml.YAMLError:
        return {}
    is_sound = isinstance(data, dict) and all(isinstance(each, dict) for each in data.values())
    return data if is_sound else {}


def complete(opt: Namespace, given: Mapping[str, str]) -> None:
    """Check and fill in a command's options. `given` holds the place of each one the user set."""
    settings = _Settings(opt, given)
    for name, harmless in _UNSUPPORTED.items():
        if getattr(opt, name, harmless) != harmless:
            raise settings.mistake(name, "is not supported for graphs")
    if hasattr(opt, "data"):
        settings.complete_data()
    if hasattr(opt, "encoder_type"):
        settings.complete_model()
        settings.complete_attention()
        settings.complete_training()
        settings.complete_processes()


class _Settings:
    def __init__(self, opt: Namespace, given: Mapping[str, str]) -> None:
        self.opt, self.given = opt, given

    def default(self, name: str, value: object, unless: tuple[str, ...] = ()) -> None:
        if self.given.keys().isdisjoint((name, *unless)):
            setattr(self.opt, name, value)

    def mistake(self, name: str, cause: str) -> InputError:
        return InputError(f"{self.given.get(name, 'options')}: {name} {cause}")

    def complete_data(self) -> None:
        opt, data = self.opt, corpora(self.opt)
        for name, corpus in data.items():
            if corpus.get("transforms"):
                raise self.mistake("data", f"gives {name} transforms, which graphs do not take")
            weight = corpus.setdefault("weight", 1)
            if not isinstance(weight, int) or weight < 1:
                raise self.mistake("data", f"gives {name} weight {weight}, not a whole number > 0")
            for path in filter(None, (corpus["path_src"], corpus.get("path_tgt"))):
                if not os.path.isfile(path):
                    raise self.mistake("data", f"names {path}, but there is no such file")
        if data.keys() == {"valid"}:
            raise self.mistake("data", "names no corpus to train on")
        if opt.graph_whole_values:
            self.default("graph_bpe_merges", 0)
            if opt.graph_bpe_merges or opt.graph_lemma_marks:
                cause = "needs graph_bpe_merges 0, and no graph_lemma_marks"
                raise self.mistake("graph_whole_values", cause)
        opt.data = yaml.safe_dump(data, sort_keys=False)
        self.default("share_vocab", opt.tgt_vocab in (None, opt.src_vocab))
        if not opt.share_vocab:
            self.default("tgt_vocab", f"{opt.src_vocab}.tgt")

    def complete_model(self) -> None:
        opt = self.opt
        graph_encoders()  # registers the user's own
        for name, known in (("encoder_type", str2enc), ("decoder_type", str2dec)):
            if (kind := getattr(opt, name)) not in known:
                hint = suggestion(kind, known) or f"; choose from {', '.join(known)}"
                raise self.mistake(name, f"{kind} is unknown{hint}")
        if opt.encoder_type == "transformer" and opt.decoder_type == "rnn":
            raise self.mistake("encoder_type", "transformer needs decoder_type transformer")
        if opt.encoder_type in graph_encoders():  # the host's 500 does not split into its 8 heads
            self.default("hidden_size", 256, unless=("enc_hid_size", "dec_hid_size"))
        size = opt.hidden_size if opt.hidden_size > 0 else opt.enc_hid_size
        self.default("word_vec_size", size, unless=("src_word_vec_size", "tgt_word_vec_size"))
        if opt.decoder_type == "transformer":
            self.default("position_encoding", True, unless=("max_relative_positions",))
        if opt.share_embeddings and not opt.share_vocab:
            logger.warning("share_embeddings is off, because share_vocab is")
            opt.share_embeddings = False
        self.default("param_init", 0.0)
        self.default("param_init_glorot", opt.param_init == 0)
        convolves = opt.encoder_type in CONVOLUTION_KINDS
        self.default("graph_relation_weights", "direction" if convolves else "full")
        self.default("graph_levi", not convolves and opt.graph_relation_weights != "basis")

    def complete_attention(self) -> None:
        opt = self.opt
        if opt.graph_whole_values:
            self.default("copy_attn", True)
            if not opt.copy_attn or opt.graph_delexicalise != "none":
                raise self.mistake(
                    "graph_whole_values", "needs copy_attn, and no graph_delexicalise"
                )
        self.default("coverage_attn", opt.lambda_coverage != 0)
        if opt.lambda_coverage and not opt.coverage_attn:
            raise self.mistake("lambda_coverage", "needs coverage_attn")
        if opt.graph_copy_progress and not (opt.copy_attn and is_plain_transformer(opt)):
            raise self.mistake(
                "graph_copy_progress", "needs copy_attn and a plain Transformer decoder"
            )
        if opt.graph_copy_neighbours and not opt.graph_copy_progress:
            raise self.mistake("graph_copy_neighbours", "needs graph_copy_progress")
        if opt.decoder_type == "transformer":
            if opt.coverage_attn and not opt.lambda_coverage:
                raise self.mistake(
                    "coverage_attn", "needs lambda_coverage with a Transformer decoder"
                )
            return
        is_attentive = (
            opt.decoder_type == "rnn" and opt.input_feed and opt.global_attention != "none"
        )
        for name in ("copy_attn", "coverage_attn"):
            if getattr(opt, name) and not is_attentive:
                raise self.mistake(name, "needs a Transformer, or input_feed and global_attention")

    def complete_training(self) -> None:
        opt = self.opt
        if opt.n_sample != 0:
            raise self.mistake("n_sample", "belongs to onmt_build_vocab; give it as a flag there")
        self.default("num_workers", 0)  # making a batch takes far less time than learning from it
        if opt.batch_type == "tokens":
            self.default("valid_batch_size", opt.batch_size)
        if opt.decay_method == "linear" and not 0 <= opt.warmup_steps < opt.train_steps:
            raise self.mistake("decay_method", "linear needs warmup_steps below train_steps")
        if opt.graph_weight_decay and opt.optim != "muon":
            raise self.mistake("graph_weight_decay", "needs optim muon")
        if opt.graph_swap_labels and not opt.graph_swap_words:
            raise self.mistake("graph_swap_labels", "needs graph_swap_words")
        if opt.graph_bfloat16 and opt.model_dtype != "fp32":
            raise self.mistake("graph_bfloat16", "needs model_dtype fp32")
        if opt.graph_decoding:
            check_decoding_defaults(opt.graph_decoding, self.given["graph_decoding"])

        if opt.early_stopping > 0 and "valid" not in corpora(opt):
            raise self.mistake("early_stopping", "needs a corpus named valid")
        if opt.graph_stop_on_overfitting and (opt.early_stopping or "valid" not in corpora(opt)):
            cause = "needs a corpus named valid, and no early_stopping"
            raise self.mistake("graph_stop_on_overfitting", cause)
        if "BLEU" in opt.valid_metrics:
            self.default("early_stopping_criteria", ["BLEU"])
        elif "BLEU" in (opt.early_stopping_criteria or []):
            opt.valid_metrics = [*opt.valid_metrics, "BLEU"]
        for criterion in opt.early_stopping_criteria or []:
            if criterion not in ("BLEU", "ppl", "accuracy"):
                cause = f"{criterion} is unknown; choose from BLEU, ppl, accuracy"
                raise self.mistake("early_stopping_criteria", cause)

    def complete_processes(self) -> None:
        opt = self.opt
        opt._has_cpu_ranks = opt.world_size > 1 and not opt.gpu_ranks
        if opt._has_cpu_ranks:  # the host would exit, having done nothing
            opt.gpu_ranks, opt.gpu_backend = list(range(opt.world_size)), "gloo"
        self.default("timeout", 3600)  # the others wait while the first process validates
        if opt.world_size > 1 and opt.graph_minutes:
            raise self.mistake("graph_minutes", "needs world_size 1, since clocks differ")
        if opt.world_size > 1 and opt.single_pass:
            raise self.mistake("single_pass", "needs world_size 1, or some shards would be cut")
