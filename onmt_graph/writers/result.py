"""A generated text, with its score, its verdict and other details."""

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
    tokens: tuple[str, ...] = ()  # the model's output tokens
    is_cut: bool = False  # whether the length limit cut the text off
    missing: tuple[str, ...] = ()  # the entities that the text lacks
    # [tokens, nodes]. A row may sum to less than 1, since edge labels get attention too.
    attention: "NDArray[np.float32] | None" = field(default=None, compare=False, repr=False)
    verdict: Verdict | None = None  # None for a model's unchecked text
    # How many facts the model could not say, or with no model how many had no wording.
    plain: int = 0
    plain_facts: tuple[Triple, ...] = ()  # those facts
    left_out: tuple[Triple, ...] = ()  # facts over the limit, or guessed to be of no interest
