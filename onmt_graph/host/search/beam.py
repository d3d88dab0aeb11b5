"""The host's beam search, with attention of the right length, and endings that have a cost."""

from typing import Any

import torch
from onmt.translate import BeamSearch
from torch import Tensor


class GraphBeamSearch(BeamSearch):
    src_len: Tensor
    ending_costs: Tensor | None = None  # [hypotheses], already taken from this step's endings

    def beams_non_finished(self, *args: Any) -> bool:
        """The host looks up a graph's length by hypothesis, and so cuts its attention wrongly."""
        of_hypotheses, self.src_len = self.src_len, self.src_len[:: self.beam_size]
        goes_on = super().beams_non_finished(*args)
        self.src_len = of_hypotheses
        return goes_on

    def _pick(self, log_probs: Tensor) -> tuple[Tensor, Tensor]:
        """[hypotheses, tokens] -> scores and places among a graph's candidates [graphs, beam]

        The best ending that only its cost keeps out of the beam takes the last place. If it were
        lost, the search would have to ramble on, however much more than the cost that took.
        """
        scores, places = super()._pick(log_probs)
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
