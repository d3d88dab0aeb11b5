"""Learning curves from the log of onmt_train."""

import re
from collections import defaultdict
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.io.text import read_lines

_NUMBER = r"([0-9]+\.?[0-9]*)"
_MEASURES = {
    "training cross-entropy": rf"\] Step .* xent: +{_NUMBER};",
    "validation perplexity": rf"\] Validation perplexity: {_NUMBER}$",
    "validation BLEU": rf"\] validation BLEU: {_NUMBER}$",
}


def read_curves(path: Path) -> dict[str, list[tuple[float, float]]]:
    """The (step, value) points of each measure.

    A validation is assigned to the last step reported before it. If a resumed run repeats steps,
    the later values win.
    """
    curves: dict[str, dict[float, float]] = defaultdict(dict)
    step = 0
    for line in read_lines(path):
        if found := re.search(r"\] Step +([0-9]+)", line):
            step = int(found[1])
        for name, pattern in _MEASURES.items():
            if found := re.search(pattern, line):
                curves[name][step] = float(found[1])
    if not curves:
        raise InputError(f"{path}: is not a log of onmt_train, or reports no step yet")
    return {name: sorted(points.items()) for name, points in curves.items()}
