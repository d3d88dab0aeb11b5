"""The host's Translator at the level of one search step: copying, and what a step may not say."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

import torch
from onmt.translate import BeamSearch, GreedySearch, Translator
from onmt.translate.decode_strategy import DecodeStrategy
from onmt.utils.misc import sequence_mask
from torch import Tensor

from onmt_graph.generate.omissions import count_omissions
from onmt_graph.generate.rules import Rules
from onmt_graph.host.beam import GraphBeamSearch
from onmt_graph.host.decoding import LengthLimit
from onmt_graph.host.seam import Record
from onmt_graph.nn.pointer import LEAST_PROBABILITY
from onmt_graph.prepare.names import PLACEHOLDERS
from onmt_graph.prepare.preparer import Example, Preparer

# The log probability of an ending that a rule forbids. It is taken only if no token is left.
_FORCED_ENDING = -1e4


class GraphSearch(Translator):
    preparer: Preparer
    rules: Rules | None
    limit: LengthLimit
    missing_penalty: float
    block_ngram_repeat: int
    averages_probabilities: bool  # in an ensemble, rather than their logarithms

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # The host's own code for these three goes wrong in a batch, and is kept out of it.
        self.max_length_ratio, self.copy_attn = 0, False
        self._blocked_length, self.block_ngram_repeat = self.block_ngram_repeat, 0
        self._placeholders = [token for token in PLACEHOLDERS if token in self._tgt_vocab]

    def translate_batch(self, batch: Record, attn_debug: bool) -> Record:
        examples = batch["examples"]
        self._limits = self.limit(batch["srclen"])  # [rows]
        self.max_length = int(self._limits.max()) + 1
        self._foreign = self._foreign_placeholders(examples) if self._placeholders else None
        self._rules = self.rules and self.rules.for_batch(examples, batch["output_size"], self._dev)
        # The host spells a graph's own tokens from this, counting from the source vocabulary's end.
        first = self._tgt_vocab_len - len(self.vocabs["src"])
        batch["src_ex_vocab"] = [
            SimpleNamespace(ids_to_tokens=dict(enumerate(example.own_tokens, start=first)))
            for example in examples
        ]
        return super().translate_batch(batch, attn_debug)

    def _foreign_placeholders(self, examples: Sequence[Example]) -> Tensor:
        """[rows, vocabulary], true for the placeholders that stand for nothing in a row's graph"""
        foreign = torch.zeros(len(examples), self._tgt_vocab_len, dtype=torch.bool)
        foreign[:, self._tgt_vocab(self._placeholders)] = True
        for row, example in enumerate(examples):
            foreign[row, self._tgt_vocab(list(example.names))] = False
        return foreign.to(self._dev)

    def _translate_batch_with_strategy(self, batch: Record, strategy: DecodeStrategy) -> Record:
        self._strategy = strategy
        if isinstance(strategy, BeamSearch):
            strategy.__class__ = GraphBeamSearch
        return super()._translate_batch_with_strategy(batch, strategy)

    def _decode_and_generate(
        self,
        decoder_in: Tensor,
        enc_out: Any,
        batch: Record,
        src_len: Tensor,
        step: int | None = None,
        **more: Any,
    ) -> tuple[Tensor, Tensor | None]:
        """-> log probabilities [hypotheses, tokens], attention [hypotheses, 1, nodes]

        Without `step`, the host is scoring whole targets: [rows, steps, tokens].
        """
        rows = torch.arange(len(src_len), device=src_len.device) if step is None else self._rows()
        if "copies" in batch:
            log_probs, attention = self._copying_step(
                decoder_in, enc_out, batch, src_len, step, rows
            )
        else:
            log_probs, attention = super()._decode_and_generate(
                decoder_in, enc_out, batch, src_len, step=step, **more
            )
        if step is None:
            return log_probs, attention

        if self._foreign is not None:
            log_probs[:, : self._tgt_vocab_len].masked_fill_(self._foreign[rows], -torch.inf)
        if self._rules:
            log_probs.masked_fill_(
                self._rules.forbidden(self._strategy.alive_seq, rows), -torch.inf
            )
            log_probs[:, self._tgt_eos_idx].clamp_(min=_FORCED_ENDING)
        if self._blocked_length:
            self._block_repeats(log_probs)
        if self.missing_penalty:
            said, ending = self._strategy.alive_seq[:, 1:], log_probs[:, self._tgt_eos_idx]
            counts = count_omissions(said, ending, rows, batch["examples"], self.preparer)
            self._strategy.ending_costs = self.missing_penalty * counts
            ending -= self._strategy.ending_costs
        if (is_full := step >= self._limits[rows]).any():  # such a hypothesis can only end
            goes_on = torch.arange(log_probs.size(1), device=rows.device) != self._tgt_eos_idx
            log_probs.masked_fill_(is_full[:, None] & goes_on, -torch.inf)
        if self.global_scorer.has_cov_pen and step == 0 and attention is not None:
            # Padding counts as covered exactly once, which costs nothing under either penalty.
            is_padding = sequence_mask(src_len, attention.size(2))[:, None]
            attention = attention.clamp(min=LEAST_PROBABILITY).masked_fill(is_padding, 1.0)
        return log_probs, attention

    def _rows(self) -> Tensor:
        """[hypotheses], the row of the batch that each live hypothesis belongs to"""
        if isinstance(self._strategy, GreedySearch):
            return self._strategy.original_batch_idx
        return self._strategy.batch_offset.repeat_interleave(self.beam_size).to(self._dev)

    def _copying_step(
        self,
        decoder_in: Tensor,
        enc_out: Any,
        batch: Record,
        src_len: Tensor,
        step: int | None,
        rows: Tensor,
    ) -> tuple[Tensor, Tensor]:
        """Each member of an ensemble copies by its own attention."""
        is_ensemble = isinstance(enc_out, tuple)
        members = (
            zip(self.model.models, enc_out, strict=True) if is_ensemble else [(self.model, enc_out)]
        )
        copies = batch["copies"][rows].repeat_interleave(decoder_in.size(1), dim=0)
        probabilities, attentions = [], []
        for member, nodes in members:
            output, attention = member.decoder(decoder_in, nodes, src_len=src_len, step=step)
            attentions.append(attention["copy"])
            inputs = output.flatten(0, 1), attention["copy"].flatten(0, 1)
            probabilities.append(member.generator(*inputs, copies, batch["output_size"]))
        stacked = torch.stack(probabilities)  # [members, hypotheses·steps, tokens]
        if self.averages_probabilities:
            stacked = stacked.mean(0, keepdim=True)
        log_probs = (stacked + LEAST_PROBABILITY).log().mean(0)
        # Ids past a graph's own tokens exist only for the sake of other rows.
        sizes = batch["output_sizes"][rows].repeat_interleave(decoder_in.size(1))
        is_spare = sequence_mask(sizes, log_probs.size(1))
        log_probs = log_probs.masked_fill_(is_spare, -torch.inf).log_softmax(1)
        if step is None:
            log_probs = log_probs.unflatten(0, decoder_in.shape[:2])
        return log_probs, torch.stack(attentions).mean(0)

    def _block_repeats(self, log_probs: Tensor) -> None:
        """Forbid each token that would complete an n-gram which its hypothesis already has."""
        length, said = self._blocked_length, self._strategy.alive_seq[:, 1:]
        if said.size(1) < length:
            return
        ngrams = said.unfold(1, length, 1)  # [hypotheses, n-grams, n]
        is_repeat = (ngrams[:, :, :-1] == said[:, None, said.size(1) - length + 1 :]).all(2)
        exempt = said.new_tensor(list(self._exclusion_idxs))
        is_repeat &= ~torch.isin(ngrams, exempt).any(2)
        hypothesis, place = is_repeat.nonzero().T
        log_probs[hypothesis, ngrams[hypothesis, place, -1]] = -torch.inf
