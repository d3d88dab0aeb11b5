"""`train_from`: which options come from the checkpoint, and which from the new run."""

import logging
from argparse import Namespace
from collections.abc import Collection
from typing import Any

from onmt_graph.errors import InputError
from onmt_graph.neural.settings.options import MODEL_OPTIONS, PRETRAINED_OPTIONS, VOCABULARY_OPTIONS
from onmt_graph.neural.settings.presets import left_to
from onmt_graph.neural.settings.records import ModelSpec, state_of

logger = logging.getLogger(__name__)

_OPTIMISER = (
    *("optim", "learning_rate", "max_grad_norm", "adam_beta1", "adam_beta2", "graph_weight_decay"),
    *("decay_method", "warmup_steps", "learning_rate_decay", "start_decay_steps", "decay_steps"),
)
_VOCABULARY = (
    *("share_vocab", "src_vocab_size", "tgt_vocab_size", "decoder_start_token"),
    *("src_words_min_frequency", "tgt_words_min_frequency", "vocab_size_multiple"),
)
# These affect no weight's shape, so a resumed run may change them.
_CHANGEABLE = (
    *("dropout", "attention_dropout", "graph_local_attention_dropout", "lambda_coverage"),
    *("freeze_word_vecs_enc", "freeze_word_vecs_dec"),
)
_FREEZING = ("freeze_encoder", "freeze_decoder")
_PRIOR = ("lm_prior_model", "lm_prior_lambda", "lm_prior_tau")
_OF_THE_RUN = (*_FREEZING, *_PRIOR, "graph_preset", "graph_features")


def take_up(opt: Namespace, checkpoint: dict[str, Any]) -> None:
    earlier, run = checkpoint["opt"], state_of(opt)
    opt.graph_preparation, run.longest_text = earlier.graph_preparation, earlier.graph_longest_text
    opt.graph_decoding = opt.graph_decoding or earlier.graph_decoding
    if not opt.graph_preset and vars(earlier).get("graph_preset") == "copying":
        # This preset is a default, so the config may not name it. Without its swapped words, the
        # model would forget how to copy.
        opt.graph_preset = "copying"
        for name in left_to("copying", run.given):
            setattr(opt, name, getattr(earlier, name))
    # The host insists on vocabulary files, though it takes the checkpoint's vocabulary.
    opt.src_vocab = opt.tgt_vocab = opt.train_from
    if opt.reset_optim != "all" and checkpoint["optim"]:
        run.first_step = checkpoint["optim"]["training_step"]
        run.bucket = 0 if opt.single_pass else earlier.graph_bucket


def reconcile(opt: Namespace, checkpoint: dict[str, Any], of_model: Collection[str]) -> None:
    """Copy the user's allowed changes into the checkpoint's options, and warn of the others."""
    earlier, given = checkpoint["opt"], state_of(opt).given
    differing = [
        n for n in given if hasattr(earlier, n) and getattr(earlier, n) != vars(opt).get(n)
    ]
    if checkpoint["optim"] and opt.reset_optim in ("none", "keep_states"):
        for name in _FREEZING:
            if getattr(opt, name) != getattr(earlier, name):
                place = given.get(name, opt.train_from)
                raise InputError(f"{place}: a change of {name} needs reset_optim all")

    fixed = {*_VOCABULARY, *VOCABULARY_OPTIONS}
    if not opt.override_opts:
        fixed |= {*of_model, *MODEL_OPTIONS}
    if ModelSpec.of(earlier).is_trained:
        fixed |= set(PRETRAINED_OPTIONS)
    else:
        fixed.remove("graph_whole_values")
    if opt.reset_optim in ("none", "states"):
        fixed |= set(_OPTIMISER)
    for name in differing:
        if name in _CHANGEABLE:
            setattr(earlier, name, getattr(opt, name))
        elif name in fixed and name not in _OF_THE_RUN:
            message = "%s: %s stays %s, as in %s"
            logger.warning(message, given[name], name, getattr(earlier, name), opt.train_from)
    opt.copy_attn = earlier.copy_attn
    # A run that resumes from this one reads these from its checkpoint.
    for name in ("train_steps", *(_OPTIMISER if opt.reset_optim == "all" else ())):
        setattr(earlier, name, getattr(opt, name))
