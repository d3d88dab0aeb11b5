"""Makes an engine from a model in memory, or from checkpoints."""

import logging
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import onmt.decoders.ensemble
import onmt.model_builder
from onmt.bin.translate import _get_parser
from torch import nn

from onmt_graph.errors import InputError
from onmt_graph.host.seam import Host, Record, reading_of, wraps
from onmt_graph.host.search.translator import GraphTranslator
from onmt_graph.neural.models.checkpoint import open_alike, open_spec
from onmt_graph.neural.search.engine import Engine
from onmt_graph.neural.settings.records import ModelSpec, is_graph_run
from onmt_graph.nn.ops.int8 import select_int8_engine
from onmt_graph.nn.pretrained.t5_layers import speed_up
from onmt_graph.runtime.devices import gpu_number
from onmt_graph.runtime.precision import avoid_cudnn_attention, lay_out_weights, quantise

logger = logging.getLogger(__name__)

_SERVER_SOURCE = "dummy_src"  # what onmt_server gives for -src


def engine_for(model: nn.Module, vocabs: Record, spec: ModelSpec, reports: bool = False) -> Engine:
    if (device := next(model.parameters()).device).type == "cuda":
        avoid_cudnn_attention()
    preparer, collate = reading_of(spec, vocabs, device)
    make_search = partial(GraphTranslator, model, vocabs, reports, spec.is_pretrained)
    return Engine(spec, preparer, collate, make_search)


def engine_from(opt: Namespace, reports: bool = False) -> tuple[Engine, nn.Module, Record]:
    """Load an engine from onmt_translate's options. Also return the model and its vocabularies."""
    if len(opt.models) > 1:
        specs = list(map(ModelSpec.of, open_alike(opt.models)))
    else:
        specs = [open_spec(opt.models[0])]
    labels = [spec.seen_labels for spec in specs]
    spec = replace(
        specs[0],
        longest_text=max(spec.longest_text for spec in specs),
        seen_labels=None if None in labels else [x for each in labels for x in each or ()],
    )
    loader = onmt.decoders.ensemble if len(specs) > 1 else onmt.model_builder
    vocabs, model, _ = loader.load_test_model(opt)
    if not spec.is_pretrained:
        for member in model.models if len(specs) > 1 else [model]:
            lay_out_weights(member)
    return engine_for(model, vocabs, spec, reports), model, vocabs


def load_engine(checkpoints: Sequence[str], device: str = "cpu", int8: bool = False) -> Engine:
    import onmt_graph.host.plugin  # noqa: F401 (also under ONMT_GRAPH_DISABLE)

    opt = _get_parser().parse_args(["-model=-", "-src=graphs.jsonl", *["-precision=int8"] * int8])
    opt.models, opt.gpu = checkpoints, gpu_number(device)
    return engine_from(opt)[0]


def _runs_in_int8(is_wanted: bool, gpu: int) -> bool:
    if is_wanted and gpu >= 0:
        raise InputError("int8 is for CPUs; on a GPU, use precision fp16")
    if is_wanted and not select_int8_engine():
        logger.warning("this torch has no int8 engine for this CPU, so the model runs in float32")
        return False
    return is_wanted


@wraps(onmt.model_builder, "load_test_model")
def _load_test_model(host: Host, opt: Namespace, *args: Any, **kwargs: Any) -> Any:
    """Load a model for translation, with three fixes.

    The host would give text to a graph model, ignore int8, and overwrite the checkpoint's
    `self_attn_type`.
    """
    int8 = is_graph_run(opt) and _runs_in_int8(opt.precision == "int8", opt.gpu)
    if is_graph_run(opt):
        opt = Namespace(**{name: x for name, x in vars(opt).items() if name != "self_attn_type"})
    vocabs, model, model_opt = host(opt, *args, **kwargs)
    if is_graph_run(model_opt) and not is_graph_run(opt):
        if opt.src == _SERVER_SOURCE:
            raise InputError(
                f"{opt.models[0]}: reads graphs, which onmt_server cannot serve; "
                "onmt_graph serve does"
            )
        raise InputError(
            f"{opt.src}: the model reads graph corpora, whose names end in .jsonl or .jsonl.gz; "
            "onmt_graph convert makes one"
        )
    if is_graph_run(opt) and ModelSpec.of(model_opt).is_pretrained:
        speed_up(model, int8)
    elif int8:
        quantise(model)
    return vocabs, model, model_opt
