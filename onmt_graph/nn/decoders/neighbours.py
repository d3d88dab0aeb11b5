"""`graph_copy_neighbours`: where each node lies relative to the names that were just written."""

from dataclasses import dataclass, replace

import torch
import torch.nn.functional as F
from torch import Tensor

from onmt_graph.nn.decoders.progress import SAID, Progress

_BEARINGS, _ITSELF = 6, 5
NEIGHBOUR_STATES = 2 * _BEARINGS**2


@dataclass(frozen=True)
class Neighbours:
    """Tracks each name's "bearing": its position in the graph relative to the latest names.

    A name is an entity or a label. A text "reaches" a name when its last tokens match a run of at
    least half of the name's tokens.

    A node's state is 12 × its bearing from the names last reached + 2 × its bearing from the names
    reached before those + 1 if the text already has every name that this node's name links to.

    bearing   1, 2   two links before such a name, or after it
              3, 4   one link before, or after
              5      it is that name; where several apply, the highest counts
    """

    links: Tensor  # [rows, links, 2], from name to name, and padded with -1
    bearing: Tensor  # [rows, names], with as many columns as there are nodes
    earlier_bearing: Tensor

    @classmethod
    def start(cls, progress: Progress, links: Tensor) -> "Neighbours":
        nowhere = torch.zeros_like(progress.name)
        return cls(links, nowhere, nowhere)

    def select(self, rows: Tensor) -> "Neighbours":
        return Neighbours(self.links[rows], self.bearing[rows], self.earlier_bearing[rows])

    def after(self, progress: Progress) -> "Neighbours":
        """Advance by one token, which `progress` must already include."""
        reached, bearing = self._reached(progress)
        has_reached = reached.any(1, keepdim=True)
        goes_on = (reached & (self.bearing == _ITSELF)).any(1, keepdim=True)
        return replace(
            self,
            bearing=torch.where(has_reached, bearing, self.bearing),
            earlier_bearing=torch.where(has_reached & ~goes_on, self.bearing, self.earlier_bearing),
        )

    def along(self, progress: Progress) -> "Neighbours":
        """Compute `after` for all steps at once, given the result of `Progress.along`."""
        rows, steps = len(self.links), len(progress.name) // len(self.links)
        each = self.select(torch.arange(rows * steps, device=self.links.device) // steps)
        reached, bearing = (x.unflatten(0, (rows, steps)) for x in each._reached(progress))
        has_reached = reached.any(2)
        bearing = _latest(bearing, has_reached)
        before = F.pad(bearing, (0, 0, 1, -1))
        goes_on = (reached & (before == _ITSELF)).any(2)
        earlier = _latest(before, has_reached & ~goes_on)
        return Neighbours(each.links, bearing.flatten(0, 1), earlier.flatten(0, 1))

    def states(self, progress: Progress) -> Tensor:
        """-> [rows, nodes], each node's state, in range(NEIGHBOUR_STATES)"""
        is_due = _any_by(progress.name, progress.level < SAID)
        is_done = ~self._follow(is_due, backwards=True)
        by_name = 2 * (_BEARINGS * self.bearing + self.earlier_bearing) + is_done
        return by_name.gather(1, progress.name)

    def _reached(self, progress: Progress) -> tuple[Tensor, Tensor]:
        """-> [rows, names], whether the last token reaches each, and the bearing from those"""
        reached = _any_by(progress.name, 2 * progress.run >= progress.size)
        before, after = self._follow(reached, backwards=True), self._follow(reached)
        marks = self._follow(before, backwards=True), self._follow(after), before, after, reached
        bearing = torch.zeros_like(self.bearing)
        for number, mark in enumerate(marks, start=1):
            bearing.masked_fill_(mark, number)
        return reached, bearing

    def _follow(self, names: Tensor, backwards: bool = False) -> Tensor:
        """[rows, names] -> the same, true for the names one link further"""
        start, end = self.links.flip(2).unbind(2) if backwards else self.links.unbind(2)
        is_taken = names.gather(1, start.clamp(min=0)) & (start >= 0)
        counts = torch.zeros_like(self.bearing).scatter_add_(1, end.clamp(min=0), is_taken.long())
        return counts > 0


def _latest(values: Tensor, counts: Tensor) -> Tensor:
    """[rows, steps, names], [rows, steps] -> values at the latest step where `counts`, or 0"""
    time = torch.arange(1, counts.size(1) + 1, device=counts.device)
    latest = (time * counts).cummax(1).values
    return F.pad(values, (0, 0, 1, 0)).gather(1, latest[:, :, None].expand_as(values))


def _any_by(name: Tensor, holds: Tensor) -> Tensor:
    """[rows, nodes] -> [rows, names], whether `holds` is true for any node of the name"""
    return torch.zeros_like(name).scatter_add_(1, name, holds.long()) > 0
