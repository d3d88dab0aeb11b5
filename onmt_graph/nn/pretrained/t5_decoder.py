"""T5's decoder, with no work for padding, and a graph's keys and values made only once."""

from functools import partial
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from onmt_graph.nn.decoders.beam_memory import Remembering
from onmt_graph.nn.ops.padding import (
    Padding,
    by_head,
    gather_heads,
    merge_heads,
    split_heads,
)
from onmt_graph.nn.pretrained.t5_layers import (
    Attention,
    FeedForward,
    SelfAttention,
    Stack,
    T5Config,
    widened,
)


class T5Decoder(Remembering, Stack):
    attentional = True

    def __init__(self, config: T5Config, embeddings: Tensor, padding_id: int) -> None:
        """The encoder owns `embeddings` [vocabulary, size], so a checkpoint stores them once."""
        super().__init__(config, [_Layer(config) for _ in range(config.decoder_layers)], False)
        self._embed, self._padding_id = partial(F.embedding, weight=embeddings), padding_id
        self._output_scale = config.size**-0.5 if config.is_tied else 1.0
        self.embeddings = nn.Identity()  # OpenNMT-py unfreezes this after freezing a decoder
        self.state: dict[str, Tensor] = {}  # OpenNMT-py expects this attribute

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
        """[rows, steps, 1] -> [rows, steps, size], and attention [rows, steps, nodes]

        The attention is the mean of the last layer's heads.
        """
        if step is None:
            x, query, key = self._whole_texts(tgt[:, :, 0], enc_out, src_len)
        else:
            x, query, key = self._one_step(tgt[:, 0, 0], src_len)
        attention = None
        if return_attn:
            scores = (query @ key.mT).transpose(1, 2).reshape(*x.shape[:2], self.heads, -1)
            is_node = Padding.of(src_len, scores.size(3)).mask[:, None, None]
            attention = scores.float().masked_fill(~is_node, -torch.inf).softmax(3).mean(2)
        return x * self._output_scale, {"std": attention}

    def _whole_texts(
        self, tokens: Tensor, enc_out: Tensor, src_len: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """-> the output, and the last layer's queries and keys for the nodes"""
        steps = torch.arange(tokens.size(1), device=tokens.device)
        # T5 uses padding as its start token.
        texts = self._steps_of((tokens != self._padding_id) | (steps == 0))
        rows = Padding.of(src_len, enc_out.size(1))
        nodes, row_nodes = self._distinct_nodes(enc_out, rows)
        places, is_node = by_head(row_nodes, self.heads), rows.mask[:, None, None]
        distances = steps - steps[:, None]
        bias = self.position_bias(distances).permute(2, 0, 1).masked_fill(distances > 0, -torch.inf)

        x = self.dropout(widened(self._embed(texts.unpad(tokens))))
        for layer in self.layers:
            to_text, to_nodes = layer.text_attention, layer.node_attention
            query, key, value = (texts.pad_heads(y, self.heads) for y in to_text.project(x))
            x = to_text.add(x, texts.unpad_heads(to_text.attend(query, key, value, bias[None])))

            query = texts.pad_heads(to_nodes.query(to_nodes.norm(x)), self.heads)
            key, value = (gather_heads(f(nodes), places) for f in (to_nodes.key, to_nodes.value))
            x = to_nodes.add(x, texts.unpad_heads(to_nodes.attend(query, key, value, is_node)))
            x = layer.feed_forward(x)
        return texts.pad(self.dropout(self.norm(x))), query, key

    def _one_step(self, tokens: Tensor, src_len: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        projections = ((x.node_attention.key, x.node_attention.value) for x in self.layers)
        memory = self._start_step(projections, self.heads, src_len)
        bias = memory.with_mask(self.position_bias(-memory.ages()).T[:, None])
        is_node = torch.where(memory.is_node[:, None, None], 0.0, -torch.inf)

        x = widened(self._embed(tokens)).unflatten(0, (-1, memory.width))  # [groups, width, size]
        for number, layer in enumerate(self.layers):
            to_text, to_nodes = layer.text_attention, layer.node_attention
            query, key, value = (split_heads(y, self.heads) for y in to_text.project(x))
            said = memory.remember(number, key, value)
            x = to_text.add(x, merge_heads(to_text.attend(query, *said, bias)))

            query = split_heads(to_nodes.query(to_nodes.norm(x)), self.heads)
            key, value = memory.nodes(number)
            x = to_nodes.add(x, merge_heads(to_nodes.attend(query, key, value, is_node)))
            x = layer.feed_forward(x)
        return self.norm(x).flatten(0, 1)[:, None], query, key


class _Layer(nn.Module):
    def __init__(self, config: T5Config) -> None:
        super().__init__()
        self.text_attention, self.node_attention = SelfAttention(config), Attention(config)
        self.feed_forward = FeedForward(config)
