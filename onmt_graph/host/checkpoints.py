"""The host's loaders, and onmt_average_models and onmt_release_model on graph checkpoints."""

import argparse
from collections.abc import Sequence
from typing import Any

import torch
from onmt.bin import average_models, release_model
from onmt.models import model_saver
from onmt.modules import embeddings

from onmt_graph.errors import InputError
from onmt_graph.host.seam import Host, Record, wraps
from onmt_graph.neural.models.checkpoint import holds_graph_model, open_alike, save_whole
from onmt_graph.neural.models.unpickling import load


class _SafeTorch:
    """Stands in for `torch` in a module of the host, whose `torch.load` may run a file's code."""

    def __getattr__(self, name: str) -> Any:
        return getattr(torch, name)

    def load(self, path: str, map_location: object = None) -> Any:
        return load(path)


for _module in (model_saver, embeddings, average_models, release_model):
    _module.torch = _SafeTorch()


@wraps(average_models, "average_models")
def _average_models(host: Host, model_files: Sequence[str], fp32: bool = False) -> Record:
    """The host would average models whose token ids mean different things."""
    if not any(map(holds_graph_model, model_files)):
        return host(model_files, fp32)
    opts = open_alike(model_files, same_weights=True)
    average = host(model_files, fp32)
    average["opt"].graph_longest_text = max(opt.graph_longest_text for opt in opts)
    average["opt"].graph_valid_score = average["opt"].graph_card = None
    average_models.torch.save = save_whole  # torch's own may leave half a file
    return average


@wraps(release_model, "main")
def _release_model(host: Host) -> None:
    """CTranslate2 has no graph encoders, and would convert a baseline without its preparation."""
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--model", "-m")
    parser.add_argument("--format")
    opt, _ = parser.parse_known_args()
    if opt.model and holds_graph_model(opt.model):
        if opt.format == "ctranslate2":
            raise InputError(
                f"{opt.model}: reads graphs, which CTranslate2 cannot; "
                "for faster translation on a CPU, give onmt_translate -precision int8"
            )
        release_model.torch.save = save_whole
    host()
