"""Finds a pretrained model's files, in a folder or on the Hugging Face hub."""

import logging
import os
from collections.abc import Sequence
from pathlib import Path

from onmt_graph.errors import InputError

logger = logging.getLogger(__name__)

# Weights, settings, the tokeniser and the model card: nothing that could run as code.
_FILES = ("*.json", "model*.safetensors", "*.model", "*.txt", "README.md")
_WEIGHTS = ("model.safetensors", "model.safetensors.index.json")


def folder_of(name: str, kind: str, needed: Sequence[str], advice: str) -> Path:
    """The hub is asked only for a model that this machine does not have yet.

    `needed` names the files besides the weights, and `advice` says how to do without the model.
    """
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    if os.path.isdir(name):
        return Path(name)
    try:
        for weights in _WEIGHTS:
            found = [try_to_load_from_cache(name, each) for each in (weights, *needed)]
            if all(isinstance(path, str) for path in found):
                return Path(found[0]).parent
        logger.warning("downloading the %s %s from the Hugging Face hub", kind, name)
        return Path(snapshot_download(name, allow_patterns=list(_FILES)))
    except (OSError, ValueError) as error:
        raise InputError(
            f"{name}: is no folder, and could not be downloaded ({first_line(error)}); {advice}"
        ) from None


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
