"""T5 against `transformers`, with the same weights, batches and precision."""

import logging
import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

import torch
import yaml

from benchmarks.flops import start_training
from benchmarks.results import Comparison, interleaved
from benchmarks.workload import Workload
from onmt_graph.graph import Graph
from onmt_graph.host.models.pretrained import converted
from onmt_graph.host.search.loading import load_engine
from onmt_graph.neural.data.batching import Batch, Budget
from onmt_graph.neural.models.checkpoint import save_whole
from onmt_graph.neural.search.engine import Engine
from onmt_graph.neural.settings.decoding import DecodeOptions
from onmt_graph.runtime.allocation import tune_allocation
from onmt_graph.runtime.precision import has_bfloat16

_MODEL = "google-t5/t5-small"
_STEPS, _ROUNDS, _GRAPHS, _BATCH_SIZE, _BEAM, _LENGTH = 3, 3, 30, 30, 5, 31
_IGNORED = -100  # the label of padding in `transformers`


def run(workload: Workload) -> Iterator[Comparison]:
    os.chdir(workload.folder)
    logging.disable(logging.INFO)
    tune_allocation()  # as in our commands. The other implementations share this process
    yield _fine_tuning(workload)
    yield _search(workload)


def _fine_tuning(workload: Workload) -> Comparison:
    """Both freeze the embeddings and use fused Adam. Ours samples its softmax."""
    from transformers import T5ForConditionalGeneration

    in_bfloat16 = has_bfloat16(torch.device("cpu"))
    options = {
        "data": {"train": {"path_src": str(workload.corpus("WebNLG dev"))}},
        "graph_pretrained": _MODEL,
        "graph_bfloat16": in_bfloat16,
        "attention_dropout": [0.1],
        "seed": 1,
    }
    (workload.folder / "t5.yaml").write_text(yaml.safe_dump(options))
    ours, stream = start_training("t5.yaml")
    batches = list(islice(stream, _STEPS))
    tokens = sum(int((batch["tgt"][:, 1:] != 0).sum()) for batch, _ in batches)

    model = T5ForConditionalGeneration.from_pretrained(_MODEL).train()
    model.shared.requires_grad_(False)
    adam = torch.optim.Adam([x for x in model.parameters() if x.requires_grad], 1e-4, fused=True)

    def theirs(batches: Iterable[Any]) -> None:
        for batch, _ in batches:
            source, labels = batch["src"].tokens[:, :, 0], batch["tgt"][:, 1:, 0]
            with torch.autocast("cpu", torch.bfloat16, enabled=in_bfloat16):
                output = model(source, source != 0, labels=labels.where(labels != 0, _IGNORED))
            output.loss.backward()
            adam.step()
            adam.zero_grad()

    turns = {"transformers": partial(theirs, batches), "onmt_train": partial(ours, batches)}
    title = f"Fine-tuning T5-small in {'bfloat16' if in_bfloat16 else 'float32'}"
    return Comparison(title, "target tokens/s", _rates(turns, tokens))


def _search(workload: Workload) -> Comparison:
    """Every text is held to one length, so that the ratio does not measure who stops sooner."""
    from transformers import T5ForConditionalGeneration

    save_whole(converted(_MODEL, "the benchmark needs it"), "t5.pt")
    graphs = workload.graphs("WebNLG dev")[:_GRAPHS]
    engines = {"ours": load_engine(["t5.pt"]), "ours, int8": load_engine(["t5.pt"], int8=True)}
    engine = engines["ours"]
    options = engine.options(
        beam_size=_BEAM,
        min_length=_LENGTH,
        max_length=_LENGTH,
        batch_size=_BATCH_SIZE,
        graph_most_edges=0,
    )
    source = _batch(engine, graphs).source.tokens[:, :, 0]
    model = T5ForConditionalGeneration.from_pretrained(_MODEL).eval()
    lengths = {"min_new_tokens": _LENGTH, "max_new_tokens": _LENGTH + 1}
    turns = {
        "transformers": partial(
            model.generate, source, attention_mask=source != 0, num_beams=_BEAM, **lengths
        ),
        **{name: partial(_exhaust, each, graphs, options) for name, each in engines.items()},
        "CTranslate2, int8": _ctranslate2(engine, source),
    }
    return Comparison(f"T5-small with beam {_BEAM}", "graphs/s", _rates(turns, len(graphs)))


def _ctranslate2(engine: Engine, source: torch.Tensor) -> Callable[[], object]:
    import ctranslate2

    ctranslate2.converters.TransformersConverter(_MODEL).convert("t5", quantization="int8")
    translator = ctranslate2.Translator("t5", intra_threads=torch.get_num_threads())
    pieces = [[engine.preparer.source.tokens[n] for n in row if n] for row in source.tolist()]
    lengths = {"min_decoding_length": _LENGTH, "max_decoding_length": _LENGTH + 1}
    return partial(translator.translate_batch, pieces, beam_size=_BEAM, **lengths)


def _batch(engine: Engine, graphs: Sequence[Graph]) -> Batch:
    examples = [engine.preparer(graph) for graph in graphs]
    [rows] = Budget(_BATCH_SIZE, "sents").group(examples, False)
    return engine.collate(rows)


def _exhaust(engine: Engine, graphs: Sequence[Graph], options: DecodeOptions) -> None:
    list(engine.generate(graphs, options))


def _rates(turns: dict[str, Any], items: int) -> dict[str, list[float]]:
    """After one round to warm up."""

    def rate(work: Callable[[], object]) -> float:
        start = time.perf_counter()
        work()
        return items / (time.perf_counter() - start)

    rates = {name: partial(rate, work) for name, work in turns.items()}
    return {name: each[1:] for name, each in interleaved(rates, 1 + _ROUNDS).items()}
