"""A pre-norm Transformer decoder's forward pass, without the work that padding and beams cause."""

import math
from typing import Any

import torch
from torch import Tensor, nn

from onmt_graph.nn.decoders.beam_memory import Remembering
from onmt_graph.nn.ops.attention import attend, attend_unfused
from onmt_graph.nn.ops.padding import Padding, by_head, gather_heads, merge_heads, split_heads


class UnpaddedDecoding(Remembering, nn.Module):
    """A mixin that runs the layers of OpenNMT-py's Transformer decoder with less work.

    It skips padding, and computes a graph's keys and values once for all its texts or hypotheses.
    """

    embeddings: Any
    transformer_layers: Any
    layer_norm: Any
    _copy: bool

    def forward(
        self,
        tgt: Tensor,
        enc_out: Tensor,
        step: int | None = None,
        *,
        src_len: Tensor,
        return_attn: bool = False,
        **_: Any,
    ) -> tuple[Tensor, dict[str, Tensor | None]]:
        """[rows, steps, 1] -> [rows, steps, size], and attention [rows, steps, nodes]"""
        x = self._embed(tgt, step)
        if step is None:
            x, query, key = self._whole_texts(x, tgt[:, :, 0], enc_out, src_len)
        else:
            x, query, key = self._one_step(x, src_len)
        attention = None
        if return_attn or self._copy:  # as in OpenNMT-py: the last layer's first head
            scores = self._copy_scores(query, key).reshape(*x.shape[:2], -1)
            is_node = Padding.of(src_len, scores.size(2)).mask[:, None]
            attention = scores.masked_fill(~is_node, -torch.inf).softmax(2)
        return x, dict.fromkeys(("std", "copy") if self._copy else ("std",), attention)

    def _embed(self, tgt: Tensor, step: int | None) -> Tensor:
        """[rows, steps, 1] -> [rows, steps, size]"""
        return self.embeddings(tgt, step=step)

    def _attend_to_nodes(
        self, number: int, query: Tensor, key: Tensor, value: Tensor, is_node: Tensor
    ) -> Tensor:
        """Compute the cross-attention of layer `number`. The shapes are those of `attend`."""
        dropout = self.transformer_layers[number].context_attn.dropout
        return attend(query, key, value, is_node, dropout)

    def _copy_scores(self, query: Tensor, key: Tensor) -> Tensor:
        """[rows, heads, steps or nodes, head size] -> [rows, steps, nodes]"""
        return (query[:, 0] @ key[:, 0].mT).float() / math.sqrt(query.size(3))

    def _whole_texts(
        self, x: Tensor, tokens: Tensor, enc_out: Tensor, src_len: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """-> the output, and the last layer's queries and keys for the nodes"""
        texts = self._steps_of(tokens != self.embeddings.word_padding_idx)
        rows = Padding.of(src_len, enc_out.size(1))
        (nodes, row_nodes), is_node = self._distinct_nodes(enc_out, rows), rows.mask
        x = texts.unpad(x)
        heads = self.transformer_layers[0].self_attn.head_count
        places = by_head(row_nodes, heads)
        for number, layer in enumerate(self.transformer_layers):
            to_text, to_nodes = layer.self_attn, layer.context_attn
            normed = layer.layer_norm_1(x)
            query, key, value = (texts.pad_heads(f(normed), heads) for f in _projections(to_text))
            attended = texts.unpad_heads(attend(query, key, value, None, to_text.dropout))
            x = layer.dropout.add(x, to_text.final_linear(attended))

            query = texts.pad_heads(to_nodes.linear_query(layer.layer_norm_2(x)), heads)
            key, value = (gather_heads(f(nodes), places) for f in _projections(to_nodes)[1:])
            attended = texts.unpad_heads(self._attend_to_nodes(number, query, key, value, is_node))
            x = layer.feed_forward(layer.dropout.add(x, to_nodes.final_linear(attended)))
        return texts.pad(self.layer_norm(x)), query, key

    def _one_step(self, x: Tensor, src_len: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        heads = self.transformer_layers[0].self_attn.head_count
        projections = (_projections(layer.context_attn)[1:] for layer in self.transformer_layers)
        memory = self._start_step(projections, heads, src_len)
        bias = memory.with_mask()
        x = x.view(-1, memory.width, x.size(2))  # [groups, width, size]
        for number, layer in enumerate(self.transformer_layers):
            to_text, to_nodes = layer.self_attn, layer.context_attn
            normed = layer.layer_norm_1(x)
            query, key, value = (split_heads(f(normed), heads) for f in _projections(to_text))
            attended = attend_unfused(query, *memory.remember(number, key, value), bias)
            x = x + to_text.final_linear(merge_heads(attended))

            query = split_heads(to_nodes.linear_query(layer.layer_norm_2(x)), heads)
            key, value = memory.nodes(number)
            attended = self._attend_to_nodes(number, query, key, value, memory.is_node)
            x = layer.feed_forward(x + to_nodes.final_linear(merge_heads(attended)))
        return self.layer_norm(x).flatten(0, 1)[:, None], query, key


def _projections(attention: nn.Module) -> list[Any]:
    return [attention.linear_query, attention.linear_keys, attention.linear_values]
