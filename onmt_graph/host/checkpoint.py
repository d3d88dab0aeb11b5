"""What a checkpoint holds for graphs, and the checks on opening one or several.

All of it is plain data in the host's `opt`, which every host tool passes on:

    graph_format        the version of this layout
    graph_preparation   the fields of a Preparation
    graph_longest_text  tokens in the longest training text
    graph_bucket        the training bucket at which to resume
    graph_valid_score   in the best checkpoint: [criterion, score], higher being better
"""

import io
import pickle
from argparse import Namespace
from collections.abc import Sequence

import torch

from onmt_graph.errors import InputError
from onmt_graph.files import reading, writing
from onmt_graph.host.seam import Record, is_graph_run
from onmt_graph.prepare.preparer import Preparation, Preparer

FORMAT_VERSION = 1


def preparation_of(opt: Namespace) -> Preparation:
    return Preparation(**opt.graph_preparation)


def preparer_for(opt: Namespace, vocabs: Record) -> Preparer:
    return Preparer(
        preparation_of(opt),
        vocabs["src"].ids_to_tokens,
        vocabs["tgt"].ids_to_tokens,
        label_dropout=getattr(opt, "graph_label_dropout", 0.0),
    )


def save_whole(checkpoint: Record, path: str) -> None:
    content = io.BytesIO()  # writing for itself, torch would hide the cause of a failure
    torch.save(checkpoint, content)
    with writing(path) as file:
        file.write(content.getbuffer())


def open_graph_checkpoint(path: str) -> Record:
    """Load a checkpoint, or say in one message why it cannot serve a graph corpus."""
    with reading(path) as file:
        try:
            checkpoint = torch.load(file, map_location="cpu")
            opt = checkpoint["opt"]
        except (pickle.UnpicklingError, RuntimeError, EOFError, OSError, LookupError, TypeError):
            raise InputError(f"{path}: is damaged, or is not an OpenNMT-py checkpoint") from None
    if not is_graph_run(opt):
        raise InputError(f"{path}: was trained on text, so it cannot read a graph corpus")
    if opt.graph_format > FORMAT_VERSION:
        raise InputError(
            f"{path}: has checkpoint format {opt.graph_format}, and this onmt_graph reads formats "
            f"up to {FORMAT_VERSION}; upgrade onmt_graph"
        )
    return checkpoint


def open_alike(paths: Sequence[str], same_weights: bool = False) -> list[Namespace]:
    """The options of checkpoints that are to work together, which must read graphs alike."""
    opts, first = [], None
    for path in paths:
        checkpoint = open_graph_checkpoint(path)
        opt = checkpoint["opt"]
        traits = {
            "vocabulary": checkpoint["vocab"],
            **{f"preparation ({name})": value for name, value in opt.graph_preparation.items()},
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
