"""`graph_copy_progress`: a Transformer decoder that sees which names its text has said."""

from argparse import Namespace
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

from onmt_graph.host.transformer import GraphTransformerDecoder
from onmt_graph.nn.progress import Progress, ProgressAttention


class ProgressDecoder(GraphTransformerDecoder):
    progress_attention: nn.ModuleList

    @classmethod
    def from_opt(cls, opt: Namespace, embeddings: nn.Module) -> "ProgressDecoder":
        decoder = super().from_opt(opt, embeddings)
        decoder.progress_attention = nn.ModuleList(
            ProgressAttention(opt.dec_hid_size, opt.heads) for _ in range(opt.dec_layers)
        )
        return decoder

    def init_state(self, src: Tensor, enc_out: Tensor, enc_final_hs: object) -> None:
        super().init_state(src, enc_out, enc_final_hs)
        self._progress = Progress.start(*src.names)  # type: ignore[attr-defined]

    def map_state(self, fn: Callable[[Tensor, int], Tensor]) -> None:
        rows = torch.arange(len(self._rows), device=self._rows.device)
        self._progress = self._progress.select(fn(rows, 0))
        super().map_state(fn)

    def forward(self, tgt: Tensor, *args: Any, **kwargs: Any) -> Any:
        states = []
        for token in tgt[:, :, 0].T:
            self._progress = self._progress.after(token)
            states.append(self._progress.states())
        self._states = torch.stack(states, dim=1)  # [rows, steps, nodes]
        return super().forward(tgt, *args, **kwargs)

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
        """In a search, the hypotheses about one graph take the place of steps."""
        return self._states.view(len(query), query.size(2), -1)
