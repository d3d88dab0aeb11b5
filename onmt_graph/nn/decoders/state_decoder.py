"""A Transformer decoder whose attention reads a state for each node at each step."""

from typing import Any

from torch import Tensor, nn

from onmt_graph.nn.decoders.progress import ProgressAttention
from onmt_graph.nn.decoders.transformer import UnpaddedDecoding


class StateDecoding(UnpaddedDecoding):
    _states: Tensor  # [kinds, rows, steps, nodes], which a subclass sets before each pass

    def _add_state_attention(self, size: int, heads: int, states: int) -> None:
        layers = (ProgressAttention(size, heads, states) for _ in self.transformer_layers)
        self.progress_attention = nn.ModuleList(layers)

    def _attend_to_nodes(
        self, number: int, query: Tensor, key: Tensor, value: Tensor, is_node: Tensor
    ) -> Tensor:
        dropout = self.transformer_layers[number].context_attn.dropout
        attention = self.progress_attention[number]
        return attention(query, key, value, is_node, self._states_for(query), dropout)

    def _copy_scores(self, query: Tensor, key: Tensor) -> Tensor:
        last: Any = self.progress_attention[-1]
        return last.scores(query[:, :1], key[:, :1], self._states_for(query))[:, 0].float()

    def _states_for(self, query: Tensor) -> Tensor:
        """Reshape the states to fit `query`. In a search, its step axis holds the hypotheses."""
        return self._states.view(len(self._states), len(query), query.size(2), -1)
