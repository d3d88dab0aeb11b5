"""The host's beam search, with a fix to attention lengths and a penalty on the end token."""

from typing import Any

import torch
from onmt.translate import BeamSearch
from torch import Tensor

from onmt_graph.nn.decoders.top_k import top_k


class GraphBeamSearch(BeamSearch):
    src_len: Tensor
    ending_costs: Tensor | None = None  # [hypotheses], penalty on this step's end token

    def beams_non_finished(self, *args: Any) -> bool:
        """Give the host one length per graph, or it cuts the attention at the wrong length."""
        of_hypotheses, self.src_len = self.src_len, self.src_len[:: self.beam_size]
        goes_on = super().beams_non_finished(*args)
        self.src_len = of_hypotheses
        return goes_on

    def least_ending(self, log_probs: Tensor) -> Tensor:
        """[hypotheses, tokens] -> [hypotheses], the log probability that an end token needs.

        Below it, the end token cannot enter the beam, because every hypothesis for the same graph
        has a continuation that scores higher.
        """
        if len(self) <= self.min_length:
            return log_probs.new_full((len(log_probs),), torch.inf)
        if self._stepwise_cov_pen or self.target_prefix is not None or self.ban_unk_token:
            return log_probs.new_full((len(log_probs),), -torch.inf)  # the scores are not final
        best = log_probs[:, self.eos + 1 :].amax(1).view_as(self.topk_log_probs)
        return ((best + self.topk_log_probs).amin(1, keepdim=True) - self.topk_log_probs).flatten()

    def _pick(self, log_probs: Tensor) -> tuple[Tensor, Tensor]:
        """[hypotheses, tokens] -> the best candidates' scores and indices, each [graphs, beam]

        If only the omission penalty keeps some end tokens out of the beam, the best of them gets
        the last place. Otherwise the search would ramble on, which can cost far more than the
        penalty.
        """
        scores, places = top_k(
            self.target_prefixing(log_probs).view(-1, self.beam_size * log_probs.size(1)),
            self.beam_size,
        )
        if self.ending_costs is None or self.beam_size == 1:
            return scores, places
        scale = self.global_scorer.length_penalty(len(self) + 1, alpha=self.global_scorer.alpha)
        endings, least = log_probs[:, self.eos].view_as(scores), scores[:, -1:]
        without_cost = endings + self.ending_costs.view_as(scores) / scale
        is_kept_out = (endings < least) & (without_cost > least)
        best, hypothesis = endings.masked_fill(~is_kept_out, -torch.inf).max(1)
        is_rescued = is_kept_out.any(1)
        scores[is_rescued, -1] = best[is_rescued]
        places[is_rescued, -1] = hypothesis[is_rescued] * log_probs.size(1) + self.eos
        return scores, places
