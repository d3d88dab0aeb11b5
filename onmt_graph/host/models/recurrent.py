"""The host's input-feeding RNN decoder, with fixes to its attention."""

import math
from typing import Any

import torch
from onmt.decoders.decoder import InputFeedRNNDecoder
from onmt.modules import GlobalAttention
from torch import Tensor

from onmt_graph.host.seam import specialise


class NodeAttention(GlobalAttention):
    """Stores the source lengths and the coverage, which the host's loop does not pass to it."""

    def start(self, lengths: Tensor, coverage: Tensor | None) -> None:
        self._lengths, self._coverage = lengths, coverage

    def score(self, h_t: Tensor, h_s: Tensor) -> Tensor:
        """e_v = score(h_t, h_v) / √size + (w · h_t) coverage_v: [rows, 1, nodes]

        The node vectors are normalised, so without scaling the softmax would saturate from the
        start of training.
        """
        scores = super().score(h_t, h_s)
        if self.attn_type != "mlp":
            scores = scores / math.sqrt(self.dim)
        if self._coverage is None:
            return scores
        return scores + (h_t @ self.linear_cover.weight) * self._coverage[:, None]

    def forward(self, query: Tensor, nodes: Tensor, **_: Any) -> tuple[Tensor, Tensor]:
        """[rows, size], [rows, nodes, size] -> [rows, size], [rows, nodes]"""
        dtype = self.linear_out.weight.dtype
        # Autocast would convert the nodes at every step, which costs more than it saves here.
        with torch.autocast(nodes.device.type, enabled=False):
            output, attention = super().forward(query.to(dtype), nodes.to(dtype), self._lengths)
        if self._coverage is not None:
            self._coverage = self._coverage + attention
        return output, attention


class GraphRNNDecoder(InputFeedRNNDecoder):
    """The host's loop and parameters are unchanged."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        for attention in filter(None, (self.attn, self.copy_attn)):
            specialise(attention, NodeAttention)
        # Scale as the Transformer does: embeddings tied to the output layer have small values.
        scale = math.sqrt(self.embeddings.embedding_size)
        if not self.embeddings.position_encoding:
            self.embeddings.register_forward_hook(lambda _, args, embedded: embedded * scale)

    def forward(
        self, tgt: Tensor, enc_out: Tensor, src_len: Tensor, **more: Any
    ) -> tuple[Tensor, dict[str, Tensor]]:
        """Return attention as [rows, steps, nodes], the layout that all callers expect."""
        if self.attn is not None:
            self.attn.start(src_len, self._coverage_so_far(enc_out))
        if self.copy_attn is not None:
            self.copy_attn.start(src_len, None)
        output, attentions = super().forward(tgt, enc_out, src_len, **more)
        return output, {
            name: each.transpose(0, 1).contiguous() for name, each in attentions.items()
        }

    def _coverage_so_far(self, enc_out: Tensor) -> Tensor | None:
        if not self._coverage:
            return None
        if self.state["coverage"] is None:
            return self.attn.linear_out.weight.new_zeros(enc_out.shape[:2])
        return self.state["coverage"][0]
