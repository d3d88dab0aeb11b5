"""onmt_translate with the plugin against the stock host, start-up included.

Both write texts of one length, the mean of WebNLG's. Trained models would each choose their own,
and the ratio would then measure that.
"""

import time
from collections.abc import Iterator
from functools import partial
from typing import Any

from benchmarks.commands import STOCK, Command, Contest
from benchmarks.results import Comparison, interleaved
from benchmarks.workload import LIKE_BEST, Workload, count_lines
from onmt_graph.io.text import read_lines


def run(workload: Workload) -> Iterator[Comparison]:
    contest, folder = Contest(workload), workload.folder
    models: dict[str, dict[str, Any]] = {STOCK: {}, "cge-lw": {}} | (
        {} if workload.is_quick else {"best": LIKE_BEST}
    )
    for name, options in models.items():
        with contest.training(name, train_steps=1, batch_size=100, **options) as command:
            command.finish()
    lengths = [len(text.split()) for text in read_lines(folder / "train.target")]
    length, graphs = round(sum(lengths) / len(lengths)), count_lines(folder / "dev.source")
    flags = f"-beam_size=5 -batch_size=30 -min_length={length} -max_length={length + 1}".split()
    flags += ["-max_length_ratio=0", "-output=output.txt", *["-gpu=0"] * workload.on_gpu]
    peaks: dict[str, float] = {}

    def graphs_a_second(name: str, model: str, *more: str) -> float:
        source = folder / "dev.source" if model == STOCK else workload.corpus("WebNLG dev")
        args = ["-model", f"{model}_step_1.pt", "-src", str(source), *flags, *more]
        start = time.perf_counter()
        peaks[name] = Command("onmt_translate", args, folder, is_stock=model == STOCK).finish()
        return graphs / (time.perf_counter() - start)

    contenders = {STOCK: [STOCK], "cge-lw": ["cge-lw"]}
    if not workload.is_quick:
        precision = "fp16" if workload.on_gpu else "int8"
        contenders[f"cge-lw, {precision}"] = ["cge-lw", f"-precision={precision}"]
        contenders["pge-lw with the options of best"] = ["best"]
    turns = {name: partial(graphs_a_second, name, *args) for name, args in contenders.items()}
    samples = interleaved(turns, rounds=1 if workload.is_quick else 3)
    title = f"onmt_translate on {graphs} WebNLG graphs, beam 5, {length} tokens a text"
    yield Comparison(title, "graphs/s", samples, peaks)
