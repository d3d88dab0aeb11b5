"""Safe checkpoint loading, and graph support in onmt_average_models and onmt_release_model."""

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
    """Replaces `torch` in the host's modules, because `torch.load` can run code from a file."""

    def __getattr__(self, name: str) -> Any:
        return getattr(torch, name)

    def load(self, path: str, map_location: object = None) -> Any:
        return load(path)


for _module in (model_saver, embeddings, average_models, release_model):
    _module.torch = _SafeTorch()


@wraps(average_models, "average_models")
def _average_models(host: Host, model_files: Sequence[str], fp32: bool = False) -> Record:
    """Refuse to average models with different vocabularies, which the host does not check."""
    if not any(map(holds_graph_model, model_files)):
        return host(model_files, fp32)
    opts = open_alike(model_files, same_weights=True)
    average = host(model_files, fp32)
    average["opt"].graph_longest_text = max(opt.graph_longest_text for opt in opts)
    average["opt"].graph_valid_score = average["opt"].graph_card = None
    average_models.torch.save = save_whole  # torch.save can leave a partial file
    return average


@wraps(release_model, "main")
def _release_model(host: Host) -> None:
    """Refuse to export a graph model to CTranslate2.

    It has no graph encoders, and it would export a sequence baseline without the step that
    linearises the graph.
    """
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
