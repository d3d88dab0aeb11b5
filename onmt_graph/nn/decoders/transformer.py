"""A pre-norm Transformer decoder's forward pass, without the work that padding and beams cause."""

import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

from onmt_graph.nn.decoders.beam_memory import BeamMemory
from onmt_graph.nn.ops.attention import attend
from onmt_graph.nn.ops.padding import Padding, by_head
from onmt_graph.nn.source import DistinctNodes, Source


class UnpaddedDecoding(nn.Module):
    """Whole texts are decoded without their padding, and a graph's keys and values are made once
    for all its texts or hypotheses. The class that mixes this in supplies the layers."""

    embeddings: Any
    transformer_layers: Any
    layer_norm: Any
    _copy: bool

    def init_state(self, src: Source, enc_out: Tensor, encoded: object) -> None:
        self._enc_out = enc_out
        self._distinct = encoded if isinstance(encoded, DistinctNodes) else None
        self._rows = torch.arange(len(enc_out), device=enc_out.device)  # of each hypothesis
        self._memory: BeamMemory | None = None

    def map_state(self, fn: Callable[[Tensor, int], Tensor]) -> None:
        parents = fn(torch.arange(len(self._rows), device=self._rows.device), 0)
        self._rows = self._rows[parents]
        if self._memory is not None:
            self._memory.select(parents)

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
        x = self.embeddings(tgt, step=step)
        if step is None:
            x, query, key = self._whole_texts(x, tgt[:, :, 0], enc_out, src_len)
        else:
            x, query, key = self._one_step(x, src_len)
        attention = None
        if return_attn or self._copy:  # as in the host, that of the last layer's first head
            scores = self._copy_scores(query, key).reshape(*x.shape[:2], -1)
            is_node = Padding.of(src_len, scores.size(2)).mask[:, None]
            attention = scores.masked_fill(~is_node, -torch.inf).softmax(2)
        return x, dict.fromkeys(("std", "copy") if self._copy else ("std",), attention)

    def _attend_to_nodes(
        self, number: int, query: Tensor, key: Tensor, value: Tensor, is_node: Tensor
    ) -> Tensor:
        """As `attend`, in the layer of this number."""
        dropout = self.transformer_layers[number].context_attn.dropout
        return attend(query, key, value, is_node, dropout)

    def _copy_scores(self, query: Tensor, key: Tensor) -> Tensor:
        """[rows, heads, steps or nodes, head size] -> [rows, steps, nodes]"""
        return (query[:, 0] @ key[:, 0].mT).float() / math.sqrt(query.size(3))

    def _whole_texts(
        self, x: Tensor, tokens: Tensor, enc_out: Tensor, src_len: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """-> the output, and the last layer's queries and keys for the nodes"""
        texts = Padding(tokens != self.embeddings.word_padding_idx)
        rows = Padding.of(src_len, enc_out.size(1))
        distinct = self._distinct if enc_out is self._enc_out else None
        (nodes, row_nodes), is_node = distinct or (rows.unpad(enc_out), rows.items), rows.mask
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
            key, value = (_gather_heads(f(nodes), places) for f in _projections(to_nodes)[1:])
            attended = texts.unpad_heads(self._attend_to_nodes(number, query, key, value, is_node))
            x = layer.feed_forward(layer.dropout.add(x, to_nodes.final_linear(attended)))
        return texts.pad(self.layer_norm(x)), query, key

    def _one_step(self, x: Tensor, src_len: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        memory = self._memory = self._memory or self._remember_nodes(src_len)
        memory.start_step()
        x = x.view(-1, memory.width, x.size(2))  # [groups, width, size]
        for number, layer in enumerate(self.transformer_layers):
            to_text, to_nodes = layer.self_attn, layer.context_attn
            normed = layer.layer_norm_1(x)
            attended = memory.attend_to_text(
                number, *(_heads(f(normed), to_text) for f in _projections(to_text))
            )
            x = x + to_text.final_linear(_merged(attended))

            query = _heads(to_nodes.linear_query(layer.layer_norm_2(x)), to_nodes)
            key, value = memory.nodes[number]
            attended = self._attend_to_nodes(number, query, key, value, memory.is_node)
            x = layer.feed_forward(x + to_nodes.final_linear(_merged(attended)))
        return self.layer_norm(x).flatten(0, 1)[:, None], query, key

    def _remember_nodes(self, src_len: Tensor) -> BeamMemory:
        """The search has already made several hypotheses of each row."""
        enc_out = self._enc_out
        lengths = src_len.new_zeros(len(enc_out)).index_copy_(0, self._rows, src_len)
        nodes = [
            torch.stack([_heads(f(enc_out), attention) for f in _projections(attention)[1:]])
            for attention in (layer.context_attn for layer in self.transformer_layers)
        ]
        memory = BeamMemory(nodes, Padding.of(lengths, enc_out.size(1)).mask)
        memory.select(self._rows)
        return memory


def _gather_heads(x: Tensor, places: Tensor) -> Tensor:
    """[nodes, size], [rows, heads, most nodes] -> [rows, heads, most nodes, head size]"""
    split = x.view(len(x) * places.size(1), -1)
    return split.index_select(0, places.flatten()).unflatten(0, places.shape)


def _projections(attention: nn.Module) -> list[Any]:
    return [attention.linear_query, attention.linear_keys, attention.linear_values]


def _heads(x: Tensor, attention: Any) -> Tensor:
    """[rows, steps, size] -> [rows, heads, steps, head size]"""
    return x.unflatten(2, (attention.head_count, -1)).transpose(1, 2)


def _merged(x: Tensor) -> Tensor:
    """[rows, heads, steps, head size] -> [rows, steps, size]"""
    return x.transpose(1, 2).flatten(2)
