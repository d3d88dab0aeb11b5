"""Options: their definitions, defaults and checks, and the frozen records that they become."""

import os

ENCODERS_VARIABLE = "ONMT_GRAPH_ENCODERS"


def encoder_files() -> list[str]:
    """Return the files that define the user's own encoders.

    They come from the environment, because a checkpoint that named them could run any code when it
    is opened.
    """
    return [path for path in os.environ.get(ENCODERS_VARIABLE, "").split(os.pathsep) if path]
