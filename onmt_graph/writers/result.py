"""A text for a graph, with what is known of it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from onmt_graph.checking.verdicts import Verdict
from onmt_graph.graph import Triple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, kw_only=True)
class Hypothesis:
    text: str
    score: float | None  # a model's log probability, with any length penalty
    tokens: tuple[str, ...] = ()  # the model's own, from which the text is joined
    is_cut: bool = False  # by the length limit
    missing: tuple[str, ...] = ()  # the entities that the text lacks
    # [tokens, the graph's nodes]. What a row lacks to a sum of 1 went to the labels of edges.
    attention: "NDArray[np.float32] | None" = field(default=None, compare=False, repr=False)
    verdict: Verdict | None = None  # of any text but a model's raw one
    plain: int = 0  # the facts that the model could not say; or with no model, the phrasebook
    plain_facts: tuple[Triple, ...] = ()  # which those are
    left_out: tuple[Triple, ...] = ()  # as the least telling, or as no reader's concern
