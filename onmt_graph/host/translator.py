"""The host's Translator for graphs: finished text, in input order, with a limit for each graph."""

import io
from argparse import Namespace
from collections.abc import Iterator
from typing import Any, NamedTuple

import torch
from onmt.translate import Translator
from torch import Tensor, nn

from onmt_graph.errors import counted, listed
from onmt_graph.files import write_lines
from onmt_graph.host.dataset import OrderedBatches
from onmt_graph.host.decoding import LengthLimit
from onmt_graph.host.seam import Record, logger
from onmt_graph.prepare.vocabulary import join_tokens


class Hypothesis(NamedTuple):
    text: str
    score: float | None  # None for an empty graph


class GraphTranslator(Translator):
    limit: LengthLimit
    output: str
    writes_scores: bool
    _cut_lines: list[int]

    @classmethod
    def from_opt(
        cls, model: nn.Module, vocabs: Record, opt: Namespace, model_opt: Namespace, **more: Any
    ) -> "GraphTranslator":
        translator = super().from_opt(model, vocabs, opt, model_opt, **more)
        translator.limit = LengthLimit.from_opt(opt, model_opt.graph_longest_text)
        translator.max_length_ratio = 0
        translator.output = opt.output
        # The host's own way to write scores fails in beam search.
        translator.writes_scores, translator.with_score = opt.with_score, False
        return translator

    def generate(
        self, batches: OrderedBatches, attn_debug: bool = False
    ) -> Iterator[list[Hypothesis]]:
        """The `n_best` texts of each example, in order."""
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
                    yield [
                        Hypothesis(join_tokens(tokens.split()), float(score))
                        for tokens, score in zip(*next(results), strict=True)
                    ]
                else:
                    empty_lines.append(example.line)
                    yield [Hypothesis("", None)] * self.n_best
        for lines, what in (
            (empty_lines, "wrote an empty line for %s with no nodes"),
            (sorted(self._cut_lines), "cut the text of %s at the length limit (see max_length)"),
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
        limits = self.limit(batch["srclen"]).tolist()
        self._lowest_limit, self.max_length = min(limits), max(limits) + 1
        results = super().translate_batch(batch, attn_debug)
        for example, limit, best in zip(
            batch["examples"], limits, results["predictions"], strict=True
        ):
            if len(best[0]) > limit:
                self._cut_lines.append(example.line)
        return results

    def _decode_and_generate(
        self, *args: Any, src_len: Tensor, step: int | None = None, **kwargs: Any
    ) -> tuple[Tensor, Tensor | None]:
        """At its graph's limit, a hypothesis can only end."""
        log_probs, attention = super()._decode_and_generate(
            *args, src_len=src_len, step=step, **kwargs
        )
        if step is not None and step >= self._lowest_limit:
            goes_on = torch.arange(log_probs.size(1), device=log_probs.device) != self._tgt_eos_idx
            is_full = step >= self.limit(src_len)  # [hypotheses]
            log_probs.masked_fill_(is_full[:, None] & goes_on, -torch.inf)
        return log_probs, attention
