"""Lets OpenNMT-py 3.5.1 run on a current torch, without its heavy optional packages."""

import argparse
import sys
import warnings
from importlib.util import find_spec
from types import ModuleType

import torch

# The host imports every transform at start-up, and these ones import optional packages.
_TRANSFORM_NEEDS = {
    "clean": ["fasttext"],
    "fuzzymatch": ["rapidfuzz"],
    "inlinetags": ["ahocorasick"],
    "terminology": ["spacy", "ahocorasick"],
}


def make_host_importable() -> None:
    for transform, packages in _TRANSFORM_NEEDS.items():
        if not all(map(find_spec, packages)):
            name = f"onmt.transforms.{transform}"
            sys.modules[name] = ModuleType(name, f"Left out: needs {' and '.join(packages)}.")
    # From 2.6 on, torch.load refuses classes that are not listed, and checkpoints hold this one.
    if hasattr(torch.serialization, "add_safe_globals"):
        torch.serialization.add_safe_globals([argparse.Namespace])
    # Users can do nothing about the host's use of deprecated torch functions.
    warnings.filterwarnings("ignore", r"`torch\.(cuda\.amp|backends\.cuda)\.", FutureWarning)
