"""onmt_average_models on graph checkpoints."""

from collections.abc import Sequence
from types import SimpleNamespace

import onmt.bin.average_models
import torch

from onmt_graph.host.checkpoint import holds_graph_model, open_alike, save_whole
from onmt_graph.host.seam import Host, Record, wraps


@wraps(onmt.bin.average_models, "average_models")
def _average_models(host: Host, model_files: Sequence[str], fp32: bool = False) -> Record:
    """The host would average models whose token ids mean different things."""
    if not any(map(holds_graph_model, model_files)):
        return host(model_files, fp32)
    opts = open_alike(model_files, same_weights=True)
    average = host(model_files, fp32)
    average["opt"].graph_longest_text = max(opt.graph_longest_text for opt in opts)
    average["opt"].graph_valid_score = average["opt"].graph_card = None
    # The command hands the result straight to torch.save, which may leave half a file.
    onmt.bin.average_models.torch = SimpleNamespace(load=torch.load, save=save_whole)
    return average
