"""Reads, checks and writes the checkpoints of graph models.

All of it is plain data in the host's `opt`, which every host tool passes on:

    graph_format        the version of this layout
    graph_preparation   the fields of a Preparation
    graph_seen_labels   the labels of the training data, as words; may be absent
    graph_phrases       the phrases mined from the training texts, and their language; may be absent
    graph_longest_text  tokens in the longest training text
    graph_bucket        the training bucket at which to resume
    graph_valid_score   in the best checkpoint: [criterion, score], higher being better
    graph_family        the ModelFamily that builds it; if absent, scratch
    graph_t5            in the family t5: the fields of a T5Config
    graph_reading       in a model from `onmt_graph train`: the options that read its file
    graph_card          in a model from `onmt_graph train`: its data and its scores

Format 1 lacks a Preparation's `usage`, `joints` and `tokenizer`, format 2 the fields for a
pretrained model, and format 3 `grammar`, `lower_case` and `row_positions`. Their defaults give the
behaviour of those formats.
"""

import io
from argparse import Namespace
from collections.abc import Sequence
from typing import Any, TypeAlias

import torch

from onmt_graph.errors import InputError
from onmt_graph.io.files import writing
from onmt_graph.neural.models.unpickling import damaged, load, load_outline
from onmt_graph.neural.prepare.preparer import Preparer
from onmt_graph.neural.prepare.preparers import preparer_for
from onmt_graph.neural.settings.records import ModelSpec, is_graph_run

FORMAT_VERSION = 4
Record: TypeAlias = dict[str, Any]


def open_preparer(path: str) -> tuple[Preparer, list[str] | None]:
    """Return a checkpoint's Preparer, and the labels that its model was trained on."""
    checkpoint = open_graph_checkpoint(path)
    spec, vocab = ModelSpec.of(checkpoint["opt"]), checkpoint["vocab"]
    return preparer_for(spec.preparation, vocab["src"], vocab["tgt"]), spec.seen_labels


def open_spec(path: str) -> ModelSpec:
    return ModelSpec.of(open_graph_checkpoint(path, with_tensors=False)["opt"])


def describe(path: str) -> Record:
    """Summarise a checkpoint. One from `onmt_graph train` also has its data and scores."""
    opt = open_graph_checkpoint(path)["opt"]
    spec = ModelSpec.of(opt)
    preparation = spec.preparation
    values = "copied word by word" if preparation.copying else "learned by heart, and not copied"
    if preparation.usage and preparation.usage["has_values"]:
        values = "copied whole"
    elif preparation.grammar:
        values = "copied as lemmas, and inflected by a lexicon"
    return {
        "source": ", ".join(each["path_src"] for name, each in opt.data.items() if name != "valid"),
        "scores": {},
        **(getattr(opt, "graph_card", None) or {}),
        "format": opt.graph_format,
        "encoder": opt.encoder_type,
        "decoder": opt.decoder_type,
        **({"pretrained": _origin(opt, spec)} if spec.is_pretrained else {}),
        "values": values,
        "search": spec.decoding,
        "predicates": spec.seen_labels,
        "validation": getattr(opt, "graph_valid_score", None),
    }


def _origin(opt: Namespace, spec: ModelSpec) -> Record:
    layout, adapter = spec.preparation.layout, opt.graph_adapter
    return {"name": opt.graph_pretrained, "layout": layout, "adapter": adapter}


def save_whole(checkpoint: Record, path: str) -> None:
    content = io.BytesIO()  # torch.save to a file would hide why a write failed
    torch.save(checkpoint, content)
    with writing(path) as file:
        file.write(content.getbuffer())


def open_graph_checkpoint(path: str, with_tensors: bool = True) -> Record:
    """Load a checkpoint, or say in one message why it cannot serve a graph corpus."""
    checkpoint = _load(path, with_tensors)
    opt = checkpoint["opt"]
    if not is_graph_run(opt):
        raise InputError(f"{path}: was trained on text, so it cannot read a graph corpus")
    if opt.graph_format > FORMAT_VERSION:
        raise InputError(
            f"{path}: has checkpoint format {opt.graph_format}, and this onmt_graph reads formats "
            f"up to {FORMAT_VERSION}; upgrade onmt_graph"
        )
    return checkpoint


def holds_graph_model(path: str) -> bool:
    """A file that cannot be opened is left for the host, or a later check, to report."""
    try:
        return is_graph_run(_load(path, with_tensors=False)["opt"])
    except InputError:
        return False


def _load(path: str, with_tensors: bool) -> Record:
    checkpoint = load(path) if with_tensors else load_outline(path)
    if not (isinstance(checkpoint, dict) and isinstance(checkpoint.get("opt"), Namespace)):
        raise damaged(path)
    return checkpoint


def open_alike(paths: Sequence[str], same_weights: bool = False) -> list[Namespace]:
    """Return the options of checkpoints to ensemble or average. Refuse incompatible ones."""
    opts, first = [], None
    for path in paths:
        checkpoint = open_graph_checkpoint(path, with_tensors=same_weights)
        opt = checkpoint["opt"]
        traits = {
            "vocabulary": checkpoint["vocab"],
            **{
                f"preparation ({name})": value
                for name, value in vars(ModelSpec.of(opt).preparation).items()
            },
            "decoder_type": opt.decoder_type,
        }
        if same_weights:
            shapes = {name: weight.shape for name, weight in checkpoint["model"].items()}
            traits["architecture"] = (opt.encoder_type, shapes)
        first = first or traits
        for trait, value in traits.items():
            if value != first[trait]:
                raise InputError(f"{path}: cannot be combined with {paths[0]}: its {trait} differs")
        opts.append(opt)
    return opts
