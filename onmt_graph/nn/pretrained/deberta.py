"""DeBERTa-v3 as a classifier of short sequences (He et al. 2021)."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


class DebertaClassifier(nn.Module):
    """Gives the logits of `transformers`' DebertaV2ForSequenceClassification, with less work.

    Relative positions are projected once, and not for each batch. Attention reads only the
    distances that occur, of the 512 that the model has. The last layer computes only the first
    token, which is all that the classifier reads.
    """

    def __init__(self, model: Any, rebuilt: Callable[[nn.Linear], nn.Module] = lambda x: x) -> None:
        """`rebuilt` returns a replacement for each linear layer, such as an int8 version."""
        super().__init__()
        body, config = model.deberta, model.config
        self.embeddings = nn.Sequential(body.embeddings.word_embeddings, body.embeddings.LayerNorm)
        distances = body.encoder.get_rel_embedding()
        self.layers = nn.ModuleList(
            _Layer(layer, distances, config.num_attention_heads, rebuilt)
            for layer in body.encoder.layer
        )
        self.head = nn.Sequential(model.pooler, model.classifier)
        self._buckets_of, self._middle = body.encoder.get_rel_pos, config.position_buckets

    @staticmethod
    def fits(config: Any) -> bool:
        """Whether a model has the settings of DeBERTa-v3, which are all that this class knows."""
        needed = {
            "model_type": "deberta-v2",
            "hidden_act": "gelu",
            "relative_attention": True,
            "share_att_key": True,
            "position_biased_input": False,
            "type_vocab_size": 0,
        }
        return (
            all(getattr(config, name, None) == value for name, value in needed.items())
            and set(config.pos_att_type) == {"c2p", "p2c"}
            and getattr(config, "position_buckets", 0) > 0
            and not getattr(config, "conv_kernel_size", 0)
            and getattr(config, "embedding_size", config.hidden_size) == config.hidden_size
        )

    def forward(self, tokens: Tensor) -> Tensor:
        """[batch, length], without padding -> [batch, classes]"""
        return self.head(self.states(tokens, slice(1)))

    def states(self, tokens: Tensor, wanted: slice = slice(None)) -> Tensor:
        """[batch, length] -> the last layer's [batch, wanted tokens, size]"""
        x = self.embeddings(tokens)
        buckets = (self._buckets_of(x)[0] + self._middle).clamp(0, 2 * self._middle - 1)
        used = slice(int(buckets.min()), int(buckets.max()) + 1)
        buckets = buckets - used.start
        for layer in self.layers[:-1]:
            x = layer(x, x, buckets, used)
        return self.layers[-1](x[:, wanted], x, buckets[wanted], used)


class _Layer(nn.Module):
    """A block with disentangled attention, in which δ is the bucket of the distance i − j:

    score_ij = (q_i · k_j + q_i · K_δ + Q_δ · k_j) / √(3 · head size)
    """

    distance_queries: Tensor  # Q: [heads, head size, buckets]
    distance_keys: Tensor  # K: the same

    def __init__(
        self, layer: Any, distances: Tensor, heads: int, rebuilt: Callable[[nn.Linear], nn.Module]
    ) -> None:
        super().__init__()
        attention, self.heads = layer.attention.self, heads
        self.scale = (3 * distances.size(1) // heads) ** -0.5
        for name, project in (("queries", attention.query_proj), ("keys", attention.key_proj)):
            table = project(distances).unflatten(1, (heads, -1)).permute(1, 2, 0) * self.scale
            self.register_buffer(f"distance_{name}", table.detach().contiguous())
        self.query, self.key = rebuilt(attention.query_proj), rebuilt(attention.key_proj)
        self.value, self.mix = rebuilt(attention.value_proj), rebuilt(layer.attention.output.dense)
        self.widen, self.narrow = rebuilt(layer.intermediate.dense), rebuilt(layer.output.dense)
        self.first_norm, self.last_norm = layer.attention.output.LayerNorm, layer.output.LayerNorm

    def forward(self, x: Tensor, context: Tensor, buckets: Tensor, used: slice) -> Tensor:
        """x: [batch, i, size]; context: [batch, j, size]; buckets: [i, j], counted within `used`"""
        q, k, v = map(self._by_head, (self.query(x), self.key(context), self.value(context)))
        buckets = buckets.expand(*q.shape[:2], -1, -1)  # [heads, batch, i, j]
        bias = _products(q, self.distance_keys[..., used]).gather(3, buckets)
        bias += _products(k, self.distance_queries[..., used]).mT.gather(2, buckets)
        weights = bias.add_(q @ k.mT, alpha=self.scale).softmax(-1)
        x = self.first_norm(self.mix((weights @ v).permute(1, 2, 0, 3).flatten(2)).add_(x))
        return self.last_norm(self.narrow(functional.gelu(self.widen(x))).add_(x))

    def _by_head(self, x: Tensor) -> Tensor:
        """[batch, length, size] -> [heads, batch, length, head size]"""
        return x.unflatten(2, (self.heads, -1)).permute(2, 0, 1, 3).contiguous()


def _products(x: Tensor, table: Tensor) -> Tensor:
    """[heads, batch, length, head size], [heads, head size, buckets] -> [..., length, buckets]"""
    return torch.bmm(x.flatten(1, 2), table).unflatten(1, x.shape[1:3])
