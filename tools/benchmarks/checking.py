"""`verify` against that of the last release, which asked its model several pairs for each fact."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from benchmarks import bridges
from benchmarks.results import Comparison, interleaved
from benchmarks.workload import Workload

_ROOT, _RELEASE = Path(__file__).resolve().parents[2], "e0aa222"
_PARTS = ("deck", "arch", "tower", "pier", "ramp", "footway", "parapet", "cable")
_MEASURES = ("length (m)", "width (m)", "height (m)", "mass (tonnes)")
# The first call loads the model, and is not timed.
_PROGRAM = """
import json, sys, time
from onmt_graph.api import verify
texts, graphs, options = json.load(sys.stdin)
verify(["Ashby lies 2 km from Eskby."], [[("Ashby", "to Eskby (m)", "2000")]], device="cpu")
start = time.process_time()
verify(texts, graphs, device="cpu", **options)
print(len(texts) / (time.process_time() - start))
"""


def run(workload: Workload) -> Iterator[Comparison]:
    archive = subprocess.check_output(["git", "archive", _RELEASE, "onmt_graph"], cwd=_ROOT)
    subprocess.run(["tar", "x"], input=archive, cwd=workload.folder, check=True)
    for facts, count, options in ((8, 8, {}), (40, 3, {"allow_omissions": True})):
        texts, graphs = zip(*_records(facts, count), strict=True)
        contenders = {
            _RELEASE: partial(_rate, workload.folder, [texts, graphs, {}]),
            "verify": partial(_rate, _ROOT, [texts, graphs, options]),
        }
        title = f"Checking texts that say 8 of {facts} facts" + ", as summaries" * bool(options)
        yield Comparison(title, "texts/s", interleaved(contenders, 1 if workload.is_quick else 3))


def _rate(package: Path, request: object) -> float:
    command = [sys.executable, "-c", _PROGRAM]
    environment = os.environ | {"OMP_NUM_THREADS": "1", "PYTHONPATH": str(package)}
    given = json.dumps(request).encode()
    return float(subprocess.check_output(command, input=given, env=environment))


def _records(facts: int, count: int) -> Iterator[tuple[str, list[tuple[str, str, str]]]]:
    random, rows = Random(1), (x for x in bridges.rows(1) if all(x.values()))
    for _ in range(count):
        row = next(rows) | {"designer": "Ada Quill", "lanes": "4", "owner": "Holt Works"}
        row |= {f"{part} {x}": str(random.randint(10, 999)) for part in _PARTS for x in _MEASURES}
        text = (
            "{name}, a {material} bridge designed by {designer}, has spanned the {river} in {town} "
            "since {opened}. It belongs to {owner}, and has {lanes} lanes and a length of {length}."
        ).format(**row)
        yield (
            text,
            [(row["name"], label, str(x)) for label, x in row.items() if label != "name"][:facts],
        )
