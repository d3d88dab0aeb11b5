"""`graph_whole_values`: tokens that the search may not write, whatever the model thinks of them.

- Bytes, from which any word could be made, serve only to copy the graph's own.
- A suffix such as `th` follows only a number.
- A mark within a word, as in `isn't`, goes on as it did in training, or with a node's word.
- A word that is tied to some facts needs one of them.
- A value is said no more often than the training texts say one.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import regex
import torch
import torch.nn.functional as F
from torch import Tensor

from onmt_graph.neural.prepare.preparer import Example, Preparer
from onmt_graph.neural.prepare.tokenizers import END
from onmt_graph.neural.prepare.tokenizers.words import JOINER, SPACER, is_reserved
from onmt_graph.neural.prepare.usage.record import Fact, Usage, facts_of
from onmt_graph.neural.prepare.whole_values import is_slot, is_style, slot
from onmt_graph.values.numbers import UNSPACED
from onmt_graph.values.passage import Passage

_SUFFIX = regex.compile(rf"(?V1){JOINER}[\p{{L}}--[{UNSPACED}]]")
_FILLER = "averyunlikelytoken"  # the host pads a vocabulary with it
_UNLIMITED = torch.iinfo(torch.int16).max


@dataclass(frozen=True)
class BatchRules:
    """The rules for one batch. The `tokens` axis has the vocabulary and then a graph's own."""

    allowance: Tensor  # [rows, tokens], how often a text may have each
    is_joinable: Tensor  # [rows, tokens], whether the graph lets it follow without a space
    is_number: Tensor  # [rows, tokens], whether it ends in a digit
    is_suffix: Tensor  # [tokens]
    joint: Tensor  # [tokens], a mark's row in the next table, and 0 for any other token
    cannot_follow: Tensor  # [1 + marks, tokens]

    def restrict(self, log_probs: Tensor, said: Tensor, rows: Tensor) -> None:
        """Mask forbidden tokens in place. The arguments are those of `Constraints.restrict`."""
        last = said[:, -1]
        left = self.allowance[rows].scatter_add_(1, said, self.allowance.new_full(said.shape, -1))
        breaks_word = self.cannot_follow[self.joint[last]]
        breaks_word |= self.is_suffix & ~self.is_number[rows, last][:, None]
        log_probs.masked_fill_((left <= 0) | (breaks_word & ~self.is_joinable[rows]), -torch.inf)


class Rules:
    """Precomputes the tables that depend only on the model's vocabulary."""

    def __init__(self, preparer: Preparer, usage: Usage) -> None:
        tokens, ids = preparer.target.tokens, preparer.target.ids
        self._usage, self._size = usage, len(tokens)
        self._is_suffix = torch.tensor([bool(_SUFFIX.match(token)) for token in tokens])
        self._is_number = torch.tensor([token[-1].isdecimal() for token in tokens])
        self._is_no_word = torch.tensor(list(map(_is_no_word, tokens)))
        self._is_no_word[ids[JOINER]] = JOINER not in preparer.preparation.joints
        self._tokens = tokens

        marks = [mark for mark in preparer.preparation.joints if mark in ids]
        self._joint = torch.zeros(self._size, dtype=torch.long)
        self._cannot_follow = torch.zeros(1 + len(marks), self._size, dtype=torch.bool)
        for row, mark in enumerate(marks, start=1):
            followers = [ids[token] for token in preparer.preparation.joints[mark] if token in ids]
            self._joint[ids[mark]] = row
            self._cannot_follow[row] = True
            self._cannot_follow[row, followers] = False

        self._is_tied = torch.zeros(self._size, dtype=torch.bool)
        self._tied_to: dict[Fact, list[int]] = defaultdict(list)
        for number, token in enumerate(tokens):
            term = "" if is_reserved(token) else Passage(token.strip(JOINER)).key
            for label, value in usage.ties.get(term, ()):
                self._is_tied[number] = True
                self._tied_to[label, value].append(number)
        self._labels = frozenset(usage.labels)

    def for_batch(self, examples: Sequence[Example], size: int, device: torch.device) -> BatchRules:
        by_row = zip(*(self._row(example, size) for example in examples), strict=True)
        shared = self._is_suffix, self._joint, self._cannot_follow
        tables = [
            *map(torch.stack, by_row),
            *(F.pad(each, (0, size - self._size)) for each in shared),
        ]
        return BatchRules(*(table.to(device) for table in tables))

    def _row(self, example: Example, size: int) -> tuple[Tensor, Tensor, Tensor]:
        is_copy, is_joinable, is_number = torch.zeros(3, size, dtype=torch.bool)
        copies = torch.as_tensor(example.copies)
        is_copy[copies] = True
        # A word of a label joins another only where it does so in the label.
        spelt = example.spell(copies.tolist(), self._tokens)
        is_inner = [a.endswith(JOINER) or b.startswith(JOINER) for a, b in pairwise(("", *spelt))]
        is_of_node = torch.from_numpy(example.owners < len(example.record.nodes))
        is_joinable[copies[is_of_node | torch.tensor(is_inner)]] = True
        is_number[: self._size] = self._is_number
        allowance = torch.full((size,), _UNLIMITED, dtype=torch.int16)
        is_banned = self._is_no_word | self._lacks_its_facts(facts_of(example.record))
        allowance[: self._size][is_banned & ~is_copy[: self._size]] = 0

        edges_at = Counter(slot(end) for edge in example.record.edges for end in edge[::2])
        for number, token in enumerate(example.own_tokens, start=self._size):
            is_number[number] = example.values.get(token, token)[-1].isdecimal()
            if token in example.values:
                times = self._usage.most_repeats * (edges_at[token] or 1)
                allowance[number] = min(times, _UNLIMITED)
            elif is_slot(token):  # a yes or a no
                allowance[number] = 0
        return allowance, is_joinable, is_number

    def _lacks_its_facts(self, facts: set[Fact]) -> Tensor:
        """-> [vocabulary], true for each tied word that none of these facts allows"""
        if any(label and label not in self._labels for label, _ in facts):
            # No ties were learned for an unseen label, so allow the words of every known label.
            facts = facts | {(label, "") for label in self._labels}
        lacks = self._is_tied.clone()
        lacks[[token for fact in facts for token in self._tied_to.get(fact, ())]] = False
        return lacks


def _is_no_word(token: str) -> bool:
    if is_reserved(token):
        return token != END and not is_style(token)
    return token == SPACER or token.startswith(_FILLER)
