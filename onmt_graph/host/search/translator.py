"""Runs the searches of `Engine` with the host's Translator."""

import io
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from types import SimpleNamespace
from typing import Any

import torch
from onmt.translate import BeamSearch, GNMTGlobalScorer, GreedySearch, Translator
from onmt.translate.decode_strategy import DecodeStrategy
from onmt.utils.misc import sequence_mask
from torch import Tensor, nn

from onmt_graph.host.seam import Record, host_batch, logger, specialise
from onmt_graph.host.search.beam import GraphBeamSearch
from onmt_graph.neural.data.batching import Batch
from onmt_graph.neural.search.constraints import Constraints
from onmt_graph.neural.search.engine import Candidate
from onmt_graph.neural.settings.decoding import DecodeOptions
from onmt_graph.nn.decoders.copying import pool
from onmt_graph.nn.decoders.pointer import LEAST_PROBABILITY
from onmt_graph.runtime.forks import forks_for, in_forks

# The options that the host applies. It mishandles the others in a batch, so Constraints does those.
_LEFT_TO_HOST = (
    *("beam_size", "n_best", "min_length", "ratio", "stepwise_penalty", "seed", "tgt_file_prefix"),
    *("random_sampling_topk", "random_sampling_topp", "random_sampling_temp"),
    *("ban_unk_token", "replace_unk", "phrase_table", "verbose", "report_time"),
)


class GraphTranslator(Translator):
    def __init__(
        self,
        model: nn.Module,
        vocabs: Record,
        reports_scores: bool,
        is_pretrained: bool,
        options: DecodeOptions,
        constraints: Constraints,
    ) -> None:
        device = next(model.parameters()).device
        super().__init__(
            model,
            vocabs,
            gpu=device.index if device.type == "cuda" else -1,
            global_scorer=GNMTGlobalScorer.from_opt(options),
            max_length_ratio=0,
            report_score=reports_scores,
            logger=logger,
            **{name: value for name, value in asdict(options).items() if name in _LEFT_TO_HOST},
        )
        self._options, self._constraints = options, constraints
        samples = self.sample_from_topk not in (0, 1) or self.sample_from_topp
        # Forked processes would all sample alike, and each would copy a pretrained model's caches.
        self._may_fork = device.type == "cpu" and not (samples or is_pretrained)

    @torch.inference_mode()
    def __call__(self, batches: Sequence[Batch], attention: bool) -> list[list[Candidate]]:
        self.out_file = io.StringIO()  # the host's raw token output is not needed
        self._keeps_attention = attention
        self._details: dict[int, list[tuple[bool, Tensor | None]]] = {}
        # Given a list, the host restores the input order across all batches.
        pairs = [(self._for_reports(batch), 0) for batch in batches]
        forks = forks_for(len(batches)) if self._may_fork else 1
        with closing(in_forks(self._search, batches, forks)) as self._searched:
            scores, outputs = self._translate(pairs, attn_debug=self._options.attn_debug)
        rows = zip(outputs, scores, [x for _, x in sorted(self._details.items())], strict=True)
        return [
            [Candidate(text.split(), float(score), *more) for text, score, more in each]
            for each in (zip(*row, strict=True) for row in rows)
        ]

    def _search(self, batch: Batch) -> tuple[list[int], Record]:
        """Return each row's length limit and the host's results.

        The batch is left out, because a forked process has to send the results back.
        """
        limits = self._constraints.start(batch).tolist()
        self.max_length = max(limits) + 1
        with_attention = self._options.attn_debug or self._keeps_attention
        return limits, super().translate_batch(host_batch(batch), with_attention) | {"batch": None}

    def _for_reports(self, batch: Batch) -> Record:
        """Number each graph's out-of-vocabulary tokens the way the host looks them up.

        The host counts them from the end of the source vocabulary.
        """
        first = self._tgt_vocab_len - len(self.vocabs["src"])
        tokens = (dict(enumerate(example.own_tokens, start=first)) for example in batch.examples)
        vocabs = [SimpleNamespace(ids_to_tokens=each) for each in tokens]
        return host_batch(batch) | {"src": batch.source.tokens, "src_ex_vocab": vocabs}

    def translate_batch(self, batch: Record, attn_debug: bool) -> Record:
        limits, results = next(self._searched)
        columns = batch["ind_in_bucket"], limits, results["predictions"], results["attention"]
        for rank, limit, predictions, attentions in zip(*columns, strict=True):
            # The last step wrote the end token.
            self._details[rank] = [
                (len(ids) > limit, weights[:-1].float().cpu() if self._keeps_attention else None)
                for ids, weights in zip(predictions, attentions, strict=True)
            ]
        return results | {"batch": batch}

    def _translate_batch_with_strategy(self, batch: Record, strategy: DecodeStrategy) -> Record:
        is_beam = isinstance(strategy, BeamSearch)
        self._strategy = specialise(strategy, GraphBeamSearch) if is_beam else strategy
        return super()._translate_batch_with_strategy(batch, strategy)

    def _decode_and_generate(
        self,
        tgt: Tensor,
        enc_out: Any,
        batch: Record,
        src_len: Tensor,
        step: Any = None,
        **more: Any,
    ) -> tuple[Tensor, Tensor | None]:
        """-> log probabilities [hypotheses, tokens], attention [hypotheses, 1, nodes]

        Without `step`, the host is scoring whole targets: [rows, steps, tokens].
        """
        rows = torch.arange(len(src_len), device=src_len.device) if step is None else self._rows()
        if copies := batch["src"].copies:
            of_steps = rows.repeat_interleave(tgt.size(1))
            members, attentions = [], []
            for model, nodes in self._members(enc_out):  # each model copies with its own attention
                output, weights = model.decoder(tgt, nodes, src_len=src_len, step=step)
                attentions.append(weights["copy"])
                inputs = output.flatten(0, 1), weights["copy"].flatten(0, 1)
                members.append(model.generator(*inputs, copies.tokens[of_steps], copies.size))
            log_probs = pool(members, self._options.avg_raw_probs)
            attention = torch.stack(attentions).mean(0)
        else:
            step_of_host = super()._decode_and_generate
            log_probs, attention = step_of_host(tgt, enc_out, batch, src_len, step=step, **more)
        if step is None:
            return log_probs.view(*tgt.shape[:2], -1), attention

        strategy, said = self._strategy, self._strategy.alive_seq
        self._constraints.restrict(log_probs, said, rows)
        if self._options.graph_missing_penalty:
            least = strategy.least_ending(log_probs) if isinstance(strategy, BeamSearch) else None
            strategy.ending_costs = self._constraints.charge(log_probs, said, rows, least)
        if self.global_scorer.has_cov_pen and step == 0 and attention is not None:
            # Padding counts as covered exactly once, which costs nothing under either penalty.
            is_padding = sequence_mask(src_len, attention.size(2))[:, None]
            attention = attention.clamp(min=LEAST_PROBABILITY).masked_fill(is_padding, 1.0)
        return log_probs, attention

    def _members(self, enc_out: Any) -> list[tuple[Any, Tensor]]:
        if isinstance(enc_out, tuple):
            return list(zip(self.model.models, enc_out, strict=True))
        return [(self.model, enc_out)]

    def _rows(self) -> Tensor:
        """[hypotheses], the row of the batch that each live hypothesis belongs to"""
        if isinstance(self._strategy, GreedySearch):
            return self._strategy.original_batch_idx
        return self._strategy.batch_offset.repeat_interleave(self.beam_size).to(self._dev)
