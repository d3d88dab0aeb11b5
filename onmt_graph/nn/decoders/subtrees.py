"""Tracks which subtrees of a tree the text so far has started or finished."""

from dataclasses import dataclass

import torch
from torch import Tensor

_STANDINGS, _BEARINGS = 2 * 3 * 3 * 4 * 2, 8
SUBTREE_STATES = _STANDINGS + _BEARINGS


@dataclass(frozen=True)
class Subtrees:
    """Gives each node two states, which help the decoder to finish one phrase before the next.

    A subtree is open if the text has said some of its nodes but not all. The next word usually lies
    within every open subtree, since a phrase is seldom interrupted.

    A node has two states. Its standing is made of
        whether it is said, and whether its head is;
        whether its own subtree is untouched, open or finished;
        how many open subtrees it lies outside of: 0, 1, or more;
        how many untouched subtrees it lies within: 0, 1, 2, or more.
    Its bearing is what it is to the node that was said last:
        1 an ancestor, 2 a descendant, 3 within a sibling, 4 a sibling,
        5 a dependent, 6 the head, 7 the same; where several apply, the highest counts.
    """

    heads: Tensor  # [rows, nodes, nodes], 1 where the first is a head of the second
    holds: Tensor  # [rows, nodes, nodes], 1 where the second lies in the subtree of the first
    is_due: Tensor  # [rows, nodes], false for padding, and for a node that no word says
    bearings: Tensor  # [rows, nodes, nodes], of the second from the first

    @classmethod
    def of(cls, links: Tensor, is_due: Tensor) -> "Subtrees":
        """`links` [rows, links, 2] run from head to dependent, and are padded with -1."""
        rows, nodes = is_due.shape
        heads = torch.zeros(rows, nodes + 1, nodes + 1, device=links.device)
        heads[torch.arange(rows, device=links.device)[:, None], links[:, :, 0], links[:, :, 1]] = 1
        heads, same = heads[:, :-1, :-1], torch.eye(nodes, device=links.device)
        holds = heads + same
        for _ in range(nodes.bit_length()):  # each round doubles the length of the paths
            holds = (holds @ holds).clamp_(max=1)
        siblings = heads.mT @ heads
        marks = holds.mT, holds, siblings * (1 - same) @ holds, siblings, heads, heads.mT, same
        bearings = torch.zeros_like(holds, dtype=torch.uint8)
        for number, mark in enumerate(marks, start=1):
            bearings.masked_fill_(mark > 0, number)
        return cls(heads, holds, is_due, bearings)

    def select(self, rows: Tensor) -> "Subtrees":
        return Subtrees(**{field: value[rows] for field, value in vars(self).items()})

    def states(self, is_said: Tensor, last: Tensor) -> Tensor:
        """[rows, steps, nodes], and the last node or -1 [rows, steps] -> [2, rows, steps, nodes]"""
        said, left = is_said.float(), (self.is_due[:, None] & ~is_said).float()
        is_touched, is_finished = said @ self.holds.mT > 0, left @ self.holds.mT == 0
        is_open, is_untouched = is_touched & ~is_finished, ~is_touched
        outside = is_open.float() @ (1 - self.holds)
        within = is_untouched.float() @ self.holds
        standing = 2 * is_said.long() + (said @ self.heads > 0)
        standing = 3 * standing + torch.where(is_finished, 2, is_open.long())
        standing = 3 * standing + outside.long().clamp(max=2)
        standing = 4 * standing + within.long().clamp(max=3)
        places = last.clamp(min=0)[:, :, None].expand_as(is_said)
        bearing = self.bearings.gather(1, places).long() * (last >= 0)[:, :, None]
        return torch.stack([standing, _STANDINGS + bearing])
