"""Options: their definitions, defaults and checks, and the frozen records that they become."""

import os

ENCODERS_VARIABLE = "ONMT_GRAPH_ENCODERS"


def encoder_files() -> list[str]:
    """Users' own. If a checkpoint named them, opening one would run code of its choosing."""
    return [path for path in os.environ.get(ENCODERS_VARIABLE, "").split(os.pathsep) if path]
