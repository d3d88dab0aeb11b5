"""Starting, resuming or fine-tuning a model with onmt_train."""

from argparse import Namespace
from dataclasses import asdict

import onmt.opts
import onmt.train_single
import torch
from onmt.constants import ModelTask
from onmt.inputters.inputter import dict_to_vocabs
from onmt.utils.parse import ArgumentParser

from onmt_graph.errors import InputError
from onmt_graph.host.models.pretrained import converted
from onmt_graph.host.seam import Host, Record, log_warnings, wraps
from onmt_graph.neural.data.vocab import load_preparation
from onmt_graph.neural.models.checkpoint import open_graph_checkpoint
from onmt_graph.neural.models.fine_tuning import grow
from onmt_graph.neural.models.resuming import reconcile, take_up
from onmt_graph.neural.prepare.usage.record import Usage
from onmt_graph.neural.settings.decoding import DEFAULTS_FOR_TREES, defaults_for
from onmt_graph.neural.settings.records import is_graph_run
from onmt_graph.runtime.allocation import tune_allocation


@wraps(onmt.train_single, "_init_train")
def _init_train(host: Host, opt: Namespace) -> tuple[Record | None, Record, Record]:
    """Set up a run, and store its `Preparation` in `opt` for the model and its checkpoints."""
    if not is_graph_run(opt):
        checkpoint, vocabs, transforms = host(opt)
        if checkpoint and is_graph_run(checkpoint["opt"]):
            raise InputError(f"{opt.train_from}: was trained on graphs, but `data` names text")
        return checkpoint, vocabs, transforms

    log_warnings(opt)
    tune_allocation()
    # An LSTM's denormal gradients take 14% of a step on an Intel CPU.
    torch.set_flush_denormal(True)
    if opt.graph_pretrained and not opt.train_from:
        return _start_pretrained(opt)
    if opt.train_from:
        take_up(opt, open_graph_checkpoint(opt.train_from, with_tensors=False))
    else:
        preparation, opt.graph_seen_labels, opt.graph_phrases = load_preparation(opt)
        opt.graph_preparation = asdict(preparation)
        opt.default_specials = [*opt.default_specials, *preparation.reserved_tokens]
        if usage := preparation.usage:
            opt.graph_decoding = defaults_for(Usage(**usage)) | (opt.graph_decoding or {})
        elif preparation.grammar:
            opt.graph_decoding = DEFAULTS_FOR_TREES | (opt.graph_decoding or {})
    checkpoint, vocabs, transforms = host(opt)
    if checkpoint:
        onmt.opts.model_opts(parser := ArgumentParser())
        reconcile(opt, checkpoint, [action.dest for action in parser._actions])
        if opt.reset_optim == "all":
            grow(opt, checkpoint)
            vocabs = dict_to_vocabs(checkpoint["vocab"])
    # Without `path_tgt`, the host has concluded that this is a language model.
    opt.data_task = vocabs["data_task"] = ModelTask.SEQ2SEQ
    return checkpoint, vocabs, transforms


def _start_pretrained(opt: Namespace) -> tuple[Record, Record, Record]:
    """Start from a pretrained model as if it were a checkpoint, with its own vocabulary."""
    opt.src_vocab = __file__  # the host insists on some file
    ArgumentParser.validate_prepare_opts(opt)
    opt.src_vocab, opt.data_task = "", ModelTask.SEQ2SEQ
    checkpoint = converted(opt.graph_pretrained, "without graph_pretrained, none is needed", opt)
    grow(opt, checkpoint)
    return checkpoint, dict_to_vocabs(checkpoint["vocab"]), {}
