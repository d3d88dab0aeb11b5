"""onmt_translate on graphs, with everything that it needs taken from the checkpoint."""

import io
from argparse import Namespace
from typing import Any

import onmt.model_builder
import onmt.translate.translator
from onmt.translate import Translator

from onmt_graph.errors import InputError
from onmt_graph.host.allocation import tune_allocation
from onmt_graph.host.checkpoint import open_alike
from onmt_graph.host.decoding import apply_decoding_defaults
from onmt_graph.host.precision import quantise
from onmt_graph.host.seam import Host, is_graph_run, wraps
from onmt_graph.host.translator import GraphTranslator

_SERVER_SOURCE = "dummy_src"  # what onmt_server gives for -src


@wraps(onmt.translate.translator, "build_translator")
def _build_translator(
    host: Host,
    opt: Namespace,
    device_id: int = 0,
    report_score: bool = True,
    logger: Any = None,
    out_file: Any = None,
) -> Translator:
    """The host takes no options from a checkpoint, and empties the output before it starts."""
    if not is_graph_run(opt):
        return host(opt, device_id, report_score, logger, out_file)
    if opt.world_size > 1:
        raise InputError("translating graphs with world_size above 1 is not supported")
    tune_allocation()
    members = open_alike(opt.models)
    model_opt = max(members, key=lambda member: member.graph_longest_text)
    opt.graph_preparation = model_opt.graph_preparation
    apply_decoding_defaults(opt, members[0])
    plain = host(opt, device_id, report_score, logger, io.StringIO())
    return GraphTranslator.from_opt(
        plain.model,
        plain.vocabs,
        opt,
        model_opt,
        global_scorer=plain.global_scorer,
        report_score=report_score,
        logger=logger,
    )


@wraps(onmt.model_builder, "load_test_model")
def _load_test_model(host: Host, opt: Namespace, *args: Any, **kwargs: Any) -> Any:
    """The host would give plain text to a graph model, and it ignores `-precision int8`."""
    if is_graph_run(opt) and opt.precision == "int8" and opt.gpu >= 0:
        raise InputError("int8 is for CPUs; on a GPU, use precision fp16")
    vocabs, model, model_opt = host(opt, *args, **kwargs)
    if is_graph_run(model_opt) and not is_graph_run(opt):
        if opt.src == _SERVER_SOURCE:
            raise InputError(
                f"{opt.models[0]}: reads graphs, which onmt_server cannot serve; "
                "onmt_graph.api does that inside any web framework"
            )
        raise InputError(
            f"{opt.src}: the model reads graph corpora, whose names end in .jsonl or .jsonl.gz; "
            "onmt_graph convert makes one"
        )
    if is_graph_run(opt) and opt.precision == "int8":
        quantise(model)
    return vocabs, model, model_opt
