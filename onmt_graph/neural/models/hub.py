"""Finds a pretrained model's files, in a folder or on the Hugging Face hub."""

import json
import logging
import os
from collections.abc import Sequence
from pathlib import Path

from onmt_graph.errors import InputError, first_line

logger = logging.getLogger(__name__)

# The default models are pinned, so that a change on the hub changes no text and no verdict.
COMMITS = {
    "google/flan-t5-base": "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli": "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
}
# Weights, settings, the tokeniser and the model card: nothing that could run as code.
_FILES = ("*.json", "model*.safetensors", "*.model", "*.txt", "README.md")
_WEIGHTS, _INDEX = "model.safetensors", "model.safetensors.index.json"


def folder_of(name: str, kind: str, needed: Sequence[str], advice: str) -> Path:
    """Return the model's folder, downloading the model only if the local copy is incomplete.

    `needed` names the files besides the weights, and `advice` says how to do without the model.
    """
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    if os.path.isdir(name):
        if lacking := _lacking(Path(name)):
            raise InputError(f"{name}: cannot be loaded: it lacks {lacking}")
        return Path(name)
    revision = COMMITS.get(name)
    try:
        config = try_to_load_from_cache(name, "config.json", revision=revision)
        if isinstance(config, str) and not _lacking(Path(config).parent, needed):
            return Path(config).parent
        logger.warning("downloading the %s %s from the Hugging Face hub", kind, name)
        folder = Path(snapshot_download(name, revision=revision, allow_patterns=list(_FILES)))
        if lacking := _lacking(folder):  # offline, the hub's client returns a partial copy
            raise FileNotFoundError(f"{lacking} is missing")
        return folder
    except (OSError, ValueError) as error:
        raise InputError(
            f"{name}: is no folder, and could not be downloaded ({first_line(error)}); {advice}"
        ) from None


def weight_files(folder: Path) -> list[str]:
    """Return the name of the weights file, or the names of its shards."""
    if (folder / _WEIGHTS).exists() or not (folder / _INDEX).exists():
        return [_WEIGHTS]
    try:
        shards = json.loads((folder / _INDEX).read_bytes())["weight_map"].values()
        return sorted(set(map(os.fspath, shards)))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        raise InputError(f"{folder / _INDEX}: is damaged") from None


def _lacking(folder: Path, needed: Sequence[str] = ()) -> str:
    names = (*weight_files(folder), *needed)
    return ", ".join(name for name in names if not (folder / name).exists())
