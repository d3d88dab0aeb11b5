"""onmt_release_model on graph checkpoints."""

import argparse
from types import SimpleNamespace

import onmt.bin.release_model
import torch

from onmt_graph.errors import InputError
from onmt_graph.host.checkpoint import holds_graph_model, save_whole
from onmt_graph.host.seam import Host, wraps


@wraps(onmt.bin.release_model, "main")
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
        whole = SimpleNamespace(load=torch.load, device=torch.device, save=save_whole)
        onmt.bin.release_model.torch = whole
    host()
