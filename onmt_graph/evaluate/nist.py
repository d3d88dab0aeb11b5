"""NIST (Doddington 2002). NLTK's differs with several references: it takes only one of them."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import or_
from statistics import fmean

Words = Sequence[str]

_ORDER = 4
_BETA = math.log(0.5) / math.log(1.5) ** 2  # so that two thirds of the length halve the score


def nist(hypotheses: Sequence[Words], references: Sequence[Sequence[Words]]) -> float:
    """An n-gram may match any reference, and the length is compared with their mean."""
    counts: Counter[tuple[str, ...]] = Counter()
    for text in (text for choices in references for text in choices):
        counts[()] += len(text)
        for order in range(1, _ORDER + 1):
            counts.update(_ngrams(text, order))
    score = 0.0
    for order in range(1, _ORDER + 1):
        information, total = 0.0, 0
        for text, choices in zip(hypotheses, references, strict=True):
            own = _ngrams(text, order)
            matches = own & reduce(or_, (_ngrams(each, order) for each in choices))
            information += sum(
                n * math.log2(counts[x[:-1]] / counts[x]) for x, n in matches.items()
            )
            total += own.total()
        score += information / (total or 1)
    if not score:
        return 0.0
    ratio = sum(map(len, hypotheses)) / sum(fmean(map(len, each)) for each in references)
    return score * math.exp(_BETA * math.log(min(ratio, 1)) ** 2)


def _ngrams(words: Words, order: int) -> Counter[tuple[str, ...]]:
    return Counter(zip(*(words[start:] for start in range(order)), strict=False))
