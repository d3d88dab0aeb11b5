"""Loads the files in which users register their encoders.

The environment names them. If a checkpoint did, opening one would run code of its choosing.
"""

import os
import runpy
from functools import cache

from onmt_graph.errors import InputError
from onmt_graph.nn.registry import REGISTERED

VARIABLE = "ONMT_GRAPH_ENCODERS"


def own_encoders() -> list[str]:
    for path in filter(None, os.environ.get(VARIABLE, "").split(os.pathsep)):
        _load(path)
    return list(REGISTERED)


@cache
def _load(path: str) -> None:
    if not os.path.isfile(path):
        raise InputError(f"{VARIABLE} names {path}, but there is no such file")
    runpy.run_path(path)
