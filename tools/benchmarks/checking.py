"""`verify` against the plain `transformers` pipeline, on the same pairs and the same model."""

import time
from collections.abc import Iterator, Sequence

from benchmarks.results import Comparison, interleaved
from benchmarks.workload import Workload
from onmt_graph.checking.entailment.checker import EntailmentChecker
from onmt_graph.checking.entailment.questions import Pair
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.models.checkers import DEFAULT_MODEL
from onmt_graph.neural.models.entailment import EntailmentModel
from onmt_graph.runtime.allocation import tune_allocation

_BATCH_SIZE = 16


class _Recording(EntailmentModel):
    """Lists the pairs that it is asked."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.asked: list[Pair] = []

    def __call__(self, pairs: Sequence[Pair]) -> list[float]:
        self.asked += pairs
        return super().__call__(pairs)


def run(workload: Workload) -> Iterator[Comparison]:
    from transformers import pipeline

    tune_allocation()
    graphs = workload.graphs("WebNLG dev")[: 4 if workload.is_quick else 15]
    texts = [graph.references[0] for graph in graphs]
    recording = _Recording(DEFAULT_MODEL)
    EntailmentChecker(recording, PhraseBook())(texts, graphs)
    pairs = recording.asked
    classify = pipeline("text-classification", DEFAULT_MODEL, device="cpu")
    classify.model.float()  # it is stored in float16, which would slow a CPU tenfold
    inputs = [{"text": premise, "text_pair": hypothesis} for premise, hypothesis in pairs]

    def plain(batch_size: int) -> float:
        start = time.perf_counter()
        classify(inputs, batch_size=batch_size)
        return len(pairs) / (time.perf_counter() - start)

    def ours(int8: bool) -> float:
        """A new model has no answers in memory. The time includes all the work on values."""
        checker = EntailmentChecker(EntailmentModel(DEFAULT_MODEL, int8=int8), PhraseBook())
        start = time.perf_counter()
        checker(texts, graphs)
        return len(pairs) / (time.perf_counter() - start)

    contenders = {
        f"pipeline, batches of {_BATCH_SIZE}": lambda: plain(_BATCH_SIZE),
        "pipeline, one by one": lambda: plain(1),
        "verify, float32": lambda: ours(int8=False),
        "verify, int8": lambda: ours(int8=True),
    }
    title = f"Checking {len(texts)} texts of WebNLG dev, which takes {len(pairs)} pairs"
    yield Comparison(title, "pairs/s", interleaved(contenders, 1 if workload.is_quick else 2))
