"""`graph_inflection`: a Transformer decoder that says a tree node by node."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from onmt_graph.nn.decoders.state_decoder import StateDecoding
from onmt_graph.nn.decoders.subtrees import SUBTREE_STATES, Subtrees
from onmt_graph.nn.source import Source


class TreeDecoding(StateDecoding):
    """Sees which subtrees are open, and reads the encoder's vector for each node that it writes."""

    def follow_subtrees(self, size: int, heads: int) -> None:
        self._add_state_attention(size, heads, SUBTREE_STATES)
        self.read_node = nn.Linear(size, size, bias=False)

    def init_state(self, src: Source, enc_out: Tensor, encoded: object) -> None:
        super().init_state(src, enc_out, encoded)
        assert src.copies is not None
        self._tokens = src.copies.tokens  # [rows, nodes]
        is_due = self._tokens != self.embeddings.word_padding_idx
        with torch.autocast(enc_out.device.type, enabled=False):
            self._subtrees = Subtrees.of(src.copies.links, is_due)
        # For each hypothesis: the nodes said so far [rows, nodes], and the latest of them [rows].
        self._is_said, self._last = torch.zeros_like(is_due), torch.full_like(self._rows, -1)

    def map_state(self, fn: Callable[[Tensor, int], Tensor]) -> None:
        parents = fn(torch.arange(len(self._rows), device=self._rows.device), 0)
        self._is_said, self._last = self._is_said[parents], self._last[parents]
        super().map_state(fn)

    def _embed(self, tgt: Tensor, step: int | None) -> Tensor:
        """Embed the tokens, and update the subtree states for all steps at once."""
        subtrees = self._subtrees.select(self._rows)
        says = (tgt == self._tokens[self._rows, None]) & subtrees.is_due[:, None]
        is_node, node = says.max(2)  # [rows, steps]
        steps = torch.arange(1, tgt.size(1) + 1, device=tgt.device)
        latest = (steps * is_node).cummax(1).values
        last = torch.cat([self._last[:, None], node], dim=1).gather(1, latest)
        is_said = self._is_said[:, None] | (says.cumsum(1) > 0)
        self._is_said, self._last = is_said[:, -1], last[:, -1]
        with torch.autocast(tgt.device.type, enabled=False):
            self._states = subtrees.states(is_said, last)
        vectors = self._enc_out[self._rows[:, None], node] * is_node[:, :, None]
        return super()._embed(tgt, step) + self.read_node(vectors)
