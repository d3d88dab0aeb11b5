"""The host's Translator for graphs at the level of a file: finished text, in input order."""

import io
from argparse import Namespace
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from torch import nn

from onmt_graph.errors import counted, listed
from onmt_graph.files import write_lines
from onmt_graph.generate.rules import Rules
from onmt_graph.host.checkpoint import preparer_for
from onmt_graph.host.dataset import OrderedBatches
from onmt_graph.host.decoding import LengthLimit
from onmt_graph.host.seam import Record, logger
from onmt_graph.host.search import GraphSearch
from onmt_graph.prepare.parts import join_parts
from onmt_graph.prepare.preparer import Example, Preparer


class Hypothesis(NamedTuple):
    text: str
    score: float | None  # None for an empty graph


Reading: TypeAlias = tuple[Preparer, Rules | None]


def reading_of(model_opt: Namespace, vocabs: Record) -> Reading:
    """These take time to make, so a caller that searches often keeps them."""
    preparer = preparer_for(model_opt, vocabs)
    return preparer, Rules(preparer, preparer.usage) if preparer.usage else None


class GraphTranslator(GraphSearch):
    output: str
    writes_scores: bool
    _cut_lines: list[int]

    @classmethod
    def from_opt(
        cls,
        model: nn.Module,
        vocabs: Record,
        opt: Namespace,
        model_opt: Namespace,
        reading: Reading | None = None,
        **more: Any,
    ) -> "GraphTranslator":
        translator = super().from_opt(model, vocabs, opt, model_opt, **more)
        translator.limit = LengthLimit.from_opt(opt, model_opt.graph_longest_text)
        translator.preparer, translator.rules = reading or reading_of(model_opt, vocabs)
        translator.missing_penalty = opt.graph_missing_penalty
        translator.averages_probabilities = opt.avg_raw_probs
        translator.output, translator._cut_lines = opt.output, []
        # The host's own way to write scores fails in beam search.
        translator.writes_scores, translator.with_score = opt.with_score, False
        return translator

    def generate(
        self, batches: OrderedBatches, attn_debug: bool = False
    ) -> Iterator[list[Hypothesis]]:
        """The `n_best` texts of each line, in order. A large graph comes as several examples."""
        for line, own in groupby(self._each(batches, attn_debug), key=lambda pair: pair[0].line):
            parts, found = zip(*own, strict=True)
            joined = [Hypothesis(*join_parts(each)) for each in zip(*found, strict=True)]
            hypotheses = joined or [Hypothesis("", None)] * self.n_best
            if self.missing_penalty:
                names = (
                    part.record.nodes[node].text
                    for part in parts
                    for node in self.preparer.missing(hypotheses[0].text, part.record)
                )
                if missing := "; ".join(dict.fromkeys(names)):
                    logger.warning("%s:%d: the text lacks %s", batches.path, line, missing)
            yield hypotheses

    def _each(
        self, batches: OrderedBatches, attn_debug: bool
    ) -> Iterator[tuple[Example, list[tuple[str, float]]]]:
        """With its texts and their scores, of which an empty graph has none."""
        self._cut_lines, empty_lines = [], []
        for examples, bucket in batches.buckets():
            # Given a list, the host restores the order of all of it.
            pairs = [(batch, 0) for batch in bucket]
            self.out_file = io.StringIO()  # takes the unfinished tokens
            scores, outputs = (
                super()._translate(pairs, attn_debug=attn_debug) if pairs else ([], [])
            )
            results = zip(outputs, scores, strict=True)
            for example in examples:
                if len(example.source):
                    found = zip(*next(results), strict=True)
                    yield example, [(example.finish(t.split()), float(s)) for t, s in found]
                else:
                    empty_lines.append(example.line)
                    yield example, []
        cut_lines = sorted(set(self._cut_lines))
        for lines, what in (
            (empty_lines, "wrote an empty line for %s with no nodes"),
            (cut_lines, "cut the text of %s at the length limit (see max_length)"),
        ):
            if lines:
                graphs = counted(len(lines), "graph")
                logger.warning(f"%s: {what}: line %s", batches.path, graphs, listed(lines))

    def _translate(
        self, infer_iter: OrderedBatches, transform: None = None, attn_debug: bool = False, *_: Any
    ) -> tuple[list[list[float | None]], list[list[str]]]:
        results: list[list[Hypothesis]] = []

        def lines() -> Iterator[str]:
            for hypotheses in self.generate(infer_iter, attn_debug):
                results.append(hypotheses)
                for text, score in hypotheses:
                    yield f"{text}\t{score}" if self.writes_scores and score is not None else text

        write_lines(self.output, lines())
        return [[h.score for h in each] for each in results], [
            [h.text for h in each] for each in results
        ]

    def translate_batch(self, batch: Record, attn_debug: bool) -> Record:
        results = super().translate_batch(batch, attn_debug)
        outcomes = zip(
            batch["examples"], self._limits.tolist(), results["predictions"], strict=True
        )
        self._cut_lines += [
            example.line for example, limit, best in outcomes if len(best[0]) > limit
        ]
        return results
