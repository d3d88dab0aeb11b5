"""`graph_inflection`: each node is said at most once, and only a node takes a form mark."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from onmt_graph.neural.prepare.inflection.grammar import FORM, FUSED, JOINED, VARIANT
from onmt_graph.neural.prepare.preparer import Example, Preparer
from onmt_graph.neural.prepare.tokenizers import END, PADDING
from onmt_graph.neural.prepare.tokenizers.lemmas import CAPITALS
from onmt_graph.neural.prepare.tokenizers.words import is_reserved


class NodeRules:
    """Precomputes the masks that depend only on the model's vocabulary."""

    def __init__(self, preparer: Preparer) -> None:
        tokens, marks = preparer.target.tokens, (END, FUSED, JOINED, *CAPITALS, FORM, VARIANT)
        self._padding = preparer.target.ids[PADDING]
        self._kinds = torch.tensor(
            [
                (x.startswith(FORM), x.startswith(VARIANT), is_reserved(x) > x.startswith(marks))
                for x in tokens
            ]
        ).T

    def for_batch(
        self, examples: Sequence[Example], size: int, device: torch.device
    ) -> "BatchNodeRules":
        is_due = torch.zeros(len(examples), size, dtype=torch.bool)
        for row, example in enumerate(examples):
            is_due[row, example.copies] = True
        is_due[:, self._padding] = False
        known = self._kinds.size(1)
        is_form, is_variant, is_no_word = F.pad(self._kinds, (0, size - known)).to(device)
        is_node = torch.arange(size, device=device) >= known
        return BatchNodeRules(is_due.to(device), is_node, is_form, is_variant, is_no_word)


@dataclass(frozen=True)
class BatchNodeRules:
    """The masks for one batch. The `tokens` axis has the vocabulary and then a graph's nodes."""

    is_due: Tensor  # [rows, tokens], the nodes that a text is to say
    is_node: Tensor  # [tokens], as are the others
    is_form: Tensor
    is_variant: Tensor
    is_no_word: Tensor

    def restrict(self, log_probs: Tensor, said: Tensor, rows: Tensor) -> None:
        """Mask forbidden tokens in place. The arguments are those of `Constraints.restrict`."""
        last = said[:, -1:]
        is_banned = self.is_no_word | (self.is_node & ~self.unsaid(said, rows))
        is_banned |= self.is_form & ~self.is_node[last]
        is_banned |= self.is_variant & ~(self.is_node | self.is_form)[last]
        log_probs.masked_fill_(is_banned, -torch.inf)

    def unsaid(self, said: Tensor, rows: Tensor) -> Tensor:
        """-> [hypotheses, tokens], true for the nodes that a hypothesis has yet to say"""
        return self.is_due[rows].scatter_(1, said, False)
