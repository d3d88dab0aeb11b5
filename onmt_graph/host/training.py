"""Starting or resuming onmt_train on graphs."""

import time
from argparse import Namespace
from dataclasses import asdict
from typing import Any

import onmt.train_single
import onmt.trainer
import torch
from onmt.constants import ModelTask
from onmt.trainer import Trainer
from torch import nn

from onmt_graph.errors import InputError
from onmt_graph.facts.usage import Usage
from onmt_graph.host.allocation import tune_allocation
from onmt_graph.host.checkpoint import open_graph_checkpoint
from onmt_graph.host.deadline import keep_deadline
from onmt_graph.host.decoding import defaults_for
from onmt_graph.host.distributed import train_in_step
from onmt_graph.host.divergence import stop_on_divergence
from onmt_graph.host.fine_tuning import learn_new_words, start_afresh
from onmt_graph.host.loss import mend_losses
from onmt_graph.host.precision import has_bfloat16, prefer_onednn, train_in_bfloat16
from onmt_graph.host.seam import Host, Record, is_graph_run, logger, wraps
from onmt_graph.host.validation import validate_on_graphs
from onmt_graph.host.vocab import load_preparation


@wraps(onmt.train_single, "_init_train")
def _init_train(host: Host, opt: Namespace) -> tuple[Record | None, Record, Record]:
    """Puts the preparation into `opt`, from where the encoder, the data and checkpoints take it."""
    if not is_graph_run(opt):
        checkpoint, vocabs, transforms = host(opt)
        if checkpoint and is_graph_run(checkpoint["opt"]):
            raise InputError(f"{opt.train_from}: was trained on graphs, but `data` names text")
        return checkpoint, vocabs, transforms

    opt._started = time.monotonic()
    tune_allocation()
    # An LSTM's tiniest gradients would cost an Intel CPU a seventh of each step.
    torch.set_flush_denormal(True)
    opt.graph_longest_text, opt.graph_bucket, opt._first_step, opt._grown_from = 0, 0, 1, 0
    if opt.train_from:
        _take_up(opt, open_graph_checkpoint(opt.train_from))
    else:
        preparation, opt.graph_seen_labels = load_preparation(opt)
        opt.graph_preparation = asdict(preparation)
        opt.default_specials = [*opt.default_specials, *preparation.reserved_tokens]
        if preparation.usage:
            opt.graph_decoding = defaults_for(Usage(**preparation.usage)) | (
                opt.graph_decoding or {}
            )
    checkpoint, vocabs, transforms = host(opt)
    # Without `path_tgt`, the host has concluded that this is a language model.
    opt.data_task = vocabs["data_task"] = ModelTask.SEQ2SEQ
    if checkpoint:  # or a longer run would go on at the linear schedule's final rate, zero
        checkpoint["opt"].train_steps = opt.train_steps
        if opt.reset_optim == "all":
            start_afresh(opt, checkpoint["opt"])
            vocabs = learn_new_words(opt, checkpoint) or vocabs
    return checkpoint, vocabs, transforms


def _take_up(opt: Namespace, checkpoint: Record) -> None:
    earlier = checkpoint["opt"]
    opt.graph_preparation = earlier.graph_preparation
    opt.copy_attn = earlier.copy_attn
    opt.graph_longest_text = earlier.graph_longest_text
    opt.graph_decoding = opt.graph_decoding or earlier.graph_decoding
    # The host insists on vocabulary files, though it takes the checkpoint's vocabulary.
    opt.src_vocab = opt.tgt_vocab = opt.train_from
    if opt.reset_optim != "all" and checkpoint["optim"]:
        opt._first_step = checkpoint["optim"]["training_step"]
        opt.graph_bucket = 0 if opt.single_pass else earlier.graph_bucket


@wraps(onmt.trainer, "build_trainer")
def _build_trainer(
    host: Host,
    opt: Namespace,
    device_id: int,
    model: nn.Module,
    vocabs: Record,
    *args: Any,
    **kwargs: Any,
) -> Trainer:
    """The host validates on one raw reference a line, keeps no best model, and has no bfloat16."""
    trainer = host(opt, device_id, model, vocabs, *args, **kwargs)
    if not is_graph_run(opt):
        return trainer
    mend_losses(trainer, opt)
    stop_on_divergence(trainer)
    validate_on_graphs(trainer, opt, vocabs)
    if (
        0 < opt.train_steps < opt._first_step and not opt.single_pass
    ):  # the host would take one more
        logger.info("The checkpoint has all %d steps already", opt.train_steps)
        trainer.train = lambda *_, **__: None
    elif opt.world_size > 1:
        train_in_step(trainer)
    elif opt.graph_minutes:
        keep_deadline(trainer, opt, opt._started + 60 * opt.graph_minutes)
    _choose_products(trainer, model, opt)
    return trainer


def _choose_products(trainer: Trainer, model: nn.Module, opt: Namespace) -> None:
    device = next(model.parameters()).device
    if opt.graph_bfloat16 and has_bfloat16(device):
        train_in_bfloat16(model, device)
        train_in_bfloat16(trainer.train_loss, device)
        return
    if opt.graph_bfloat16:
        logger.warning("graph_bfloat16: this %s has no fast bfloat16; using float32", device.type)
    if device.type == "cpu":
        prefer_onednn()
