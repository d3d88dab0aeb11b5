"""Masks forbidden tokens at each search step, and penalises ending a text that omits nodes."""

import logging

import torch
from torch import Tensor

from onmt_graph.neural.data.batching import Batch
from onmt_graph.neural.prepare.names import PLACEHOLDERS
from onmt_graph.neural.prepare.preparer import MOST_POSITIONS, Preparer
from onmt_graph.neural.prepare.tokenizers import END
from onmt_graph.neural.prepare.tokenizers.words import JOINER, SPACER
from onmt_graph.neural.prepare.usage.record import Usage
from onmt_graph.neural.prepare.whole_values import slot
from onmt_graph.neural.search.node_rules import BatchNodeRules, NodeRules
from onmt_graph.neural.search.rules import Rules
from onmt_graph.neural.search.spelling_rules import SpellingRules
from onmt_graph.neural.settings.decoding import DecodeOptions

logger = logging.getLogger(__name__)

# Both are log probabilities of the end token. If a rule forbids ending, the end token still gets
# the first, so that it is chosen when no other token is left.
_FORCED_ENDING = -1e4
_UNLIKELY_ENDING = -7.0  # below this, skip the check and assume that all nodes are omitted


class Constraints:
    """Call `start` once for each batch, and then `restrict` and `charge` at each step."""

    def __init__(
        self,
        preparer: Preparer,
        rules: Rules | SpellingRules | NodeRules | None,
        options: DecodeOptions,
        longest_text: int,
    ) -> None:
        self._preparer, self._rules, self._options = preparer, rules, options
        self._longest_text, self._ids = longest_text, preparer.target.ids
        self._placeholders = [self._ids[token] for token in PLACEHOLDERS if token in self._ids]
        self._exempt = [n for text in options.ignore_when_blocking for n in self._forms_of(text)]

    def start(self, batch: Batch) -> Tensor:
        """Set up for a batch. Return each row's length limit, which other rows do not affect."""
        self._examples, source, options = batch.examples, batch.source, self._options
        most = min(options.max_length or MOST_POSITIONS, MOST_POSITIONS - 1)
        base, per_node = (most, 0.0) if options.max_length else (self._longest_text + 10, 3.0)
        if options.max_length_ratio > 0:
            base, per_node = 5, options.max_length_ratio
        self._limits = (base + per_node * source.lengths).long().clamp(options.min_length, most)
        device, self._least_limit = self._limits.device, int(self._limits.min())
        self._node_counts = self._limits.new_tensor([len(x.record.nodes) for x in self._examples])
        self._foreign = self._foreign_names().to(device) if self._placeholders else None
        size = source.copies.size if source.copies else 0
        self._tables = self._rules and self._rules.for_batch(batch.examples, size, device)
        return self._limits

    def restrict(self, log_probs: Tensor, said: Tensor, rows: Tensor) -> None:
        """Mask the forbidden tokens in `log_probs` [hypotheses, tokens], in place.

        `said` [hypotheses, steps] has the tokens so far, from the start token on. `rows`
        [hypotheses] has each hypothesis's row in the batch.
        """
        end = self._ids[END]
        if self._foreign is not None:
            log_probs[:, : self._foreign.size(1)].masked_fill_(self._foreign[rows], -torch.inf)
        if self._tables:
            self._tables.restrict(log_probs, said, rows)
            log_probs[:, end].clamp_(min=_FORCED_ENDING)
        if 0 < self._options.block_ngram_repeat < said.size(1):
            self._block_repeats(log_probs, said[:, 1:])
        if said.size(1) > self._least_limit:
            is_full = said.size(1) > self._limits[rows]  # such a hypothesis can only end
            goes_on = torch.arange(log_probs.size(1), device=rows.device) != end
            log_probs.masked_fill_(is_full[:, None] & goes_on, -torch.inf)

    def charge(self, log_probs: Tensor, said: Tensor, rows: Tensor, least: Tensor | None) -> Tensor:
        """Subtract the omission penalty from each end token. Return the penalties [hypotheses].

        An end token below its `least` log probability cannot be picked, so that text is not
        checked.
        """
        endings = log_probs[:, self._ids[END]]
        if isinstance(self._tables, BatchNodeRules):
            counts = self._tables.unsaid(said, rows).sum(1).to(endings.dtype)
        else:
            counts = self._node_counts[rows].to(endings.dtype)
            is_read = endings > _UNLIKELY_ENDING
            read = (is_read if least is None else is_read & ~(endings < least)).nonzero()[:, 0]
            each = map(self._omissions, said[read, 1:].tolist(), rows[read].tolist())
            counts[read] = counts.new_tensor(list(each))
        endings -= (costs := self._options.graph_missing_penalty * counts)
        return costs

    def _forms_of(self, text: str) -> list[int]:
        """Return the ids of a token with and without joiners, so that `.` also matches `￭.`."""
        forms = [
            n for token, n in self._ids.items() if text in (token, token.strip(JOINER + SPACER))
        ]
        if not forms:
            logger.warning("ignore_when_blocking: the model has no token %s", text)
        return forms

    def _foreign_names(self) -> Tensor:
        """[rows, vocabulary], true for the placeholders that stand for nothing in a row's graph"""
        foreign = torch.zeros(len(self._examples), len(self._ids), dtype=torch.bool)
        foreign[:, self._placeholders] = True
        for row, example in enumerate(self._examples):
            foreign[row, [self._ids[name] for name in example.names]] = False
        return foreign

    def _block_repeats(self, log_probs: Tensor, said: Tensor) -> None:
        """Forbid each token that would complete an n-gram which its hypothesis already has."""
        length = self._options.block_ngram_repeat
        ngrams = said.unfold(1, length, 1)  # [hypotheses, n-grams, n]
        is_repeat = (ngrams[:, :, :-1] == said[:, None, said.size(1) - length + 1 :]).all(2)
        is_repeat &= ~torch.isin(ngrams, said.new_tensor(self._exempt)).any(2)
        hypothesis, place = is_repeat.nonzero().T
        log_probs[hypothesis, ngrams[hypothesis, place, -1]] = -torch.inf

    def _omissions(self, said: list[int], row: int) -> int:
        example, usage = self._examples[row], self._preparer.usage or Usage()
        graph, tokens = example.record, example.spell(said, self._preparer.target.tokens)
        if uncopied := {node for node in range(len(graph.nodes)) if slot(node) not in tokens}:
            uncopied &= set(usage.missing(self._preparer.finish(example, tokens), graph))
        return sum(usage.is_due(graph, node) for node in uncopied)
