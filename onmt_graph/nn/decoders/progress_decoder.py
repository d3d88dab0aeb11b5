"""`graph_copy_progress`: a Transformer decoder that sees which names its text has said."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from onmt_graph.nn.decoders.neighbours import NEIGHBOUR_STATES, Neighbours
from onmt_graph.nn.decoders.progress import STATES, Progress
from onmt_graph.nn.decoders.state_decoder import StateDecoding
from onmt_graph.nn.source import Source


class ProgressDecoding(StateDecoding):
    def follow_progress(
        self, size: int, heads: int, follows_links: bool, reads_values: bool
    ) -> None:
        self.follows_links, self.reads_values = follows_links, reads_values
        self._add_state_attention(size, heads, STATES + NEIGHBOUR_STATES * follows_links)

    def init_state(self, src: Source, enc_out: Tensor, encoded: object) -> None:
        super().init_state(src, enc_out, encoded)
        assert src.copies is not None
        self._sources, links = src.tokens[:, :, 0], src.copies.links
        self._progress = Progress.start(src.copies.tokens, src.copies.is_first)
        self._neighbours = Neighbours.start(self._progress, links) if self.follows_links else None

    def map_state(self, fn: Callable[[Tensor, int], Tensor]) -> None:
        parents = fn(torch.arange(len(self._rows), device=self._rows.device), 0)
        self._progress = self._progress.select(parents)
        self._neighbours = self._neighbours and self._neighbours.select(parents)
        super().map_state(fn)

    def forward(self, tgt: Tensor, enc_out: Tensor, step: int | None = None, **more: Any) -> Any:
        if step is None:
            progress = self._progress.along(tgt[:, :, 0])
            neighbours = self._neighbours and self._neighbours.along(progress)
        else:
            progress = self._progress = self._progress.after(tgt[:, 0, 0])
            neighbours = self._neighbours = self._neighbours and self._neighbours.after(progress)
        kinds = [progress.states(), *([STATES + neighbours.states(progress)] if neighbours else [])]
        self._states = torch.stack(kinds).unflatten(1, tgt.shape[:2])
        read = self._as_read(tgt) if self.reads_values else tgt
        return super().forward(read, enc_out, step, **more)

    def _as_read(self, tgt: Tensor) -> Tensor:
        """-> [rows, steps, 1], with each copied value replaced by its token in the encoder"""
        is_copy, node = (tgt == self._progress.tokens[:, None]).max(2, keepdim=True)
        return torch.where(
            is_copy, self._sources[self._rows].gather(1, node[:, :, 0])[:, :, None], tgt
        )
