"""The metrics of the Surface Realisation shared tasks. NLTK is slow, so it is imported lazily."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from importlib.metadata import version
from operator import or_
from statistics import fmean

from rapidfuzz.distance import Levenshtein

Units = Sequence[str]  # the words or the characters of a text

_ORDER = 4
_BETA = math.log(0.5) / math.log(1.5) ** 2  # so that two thirds of the length halve the score


def nltk_version() -> str:
    return f"nltk:{version('nltk')}"


def bleu(hypotheses: Sequence[Units], references: Sequence[Sequence[Units]]) -> float:
    from nltk.translate.bleu_score import SmoothingFunction, corpus_bleu

    return 100.0 * corpus_bleu(
        references, hypotheses, smoothing_function=SmoothingFunction().method2
    )


def nltk_nist(hypotheses: Sequence[Units], references: Sequence[Sequence[Units]]) -> float:
    """NLTK's NIST, which scores each text against only one of its references."""
    from nltk.translate.nist_score import corpus_nist

    # NLTK divides by zero for an order that no hypothesis reaches; that order adds nothing.
    order = min(_ORDER, max(map(len, hypotheses)))
    return float(corpus_nist(references, hypotheses, n=order)) if order else 0.0


def nist(hypotheses: Sequence[Units], references: Sequence[Sequence[Units]]) -> float:
    """NIST as in Doddington 2002: n-grams match any reference, and the mean length is used."""
    counts: Counter[tuple[str, ...]] = Counter()
    for text in (text for choices in references for text in choices):
        counts[()] += len(text)
        for order in range(1, _ORDER + 1):
            counts.update(ngrams(text, order))
    score = 0.0
    for order in range(1, _ORDER + 1):
        information, total = 0.0, 0
        for text, choices in zip(hypotheses, references, strict=True):
            own = ngrams(text, order)
            matches = own & reduce(or_, (ngrams(each, order) for each in choices))
            information += sum(
                n * math.log2(counts[x[:-1]] / counts[x]) for x, n in matches.items()
            )
            total += own.total()
        score += information / (total or 1)
    if not score:
        return 0.0
    ratio = sum(map(len, hypotheses)) / sum(fmean(map(len, each)) for each in references)
    return score * math.exp(_BETA * math.log(min(ratio, 1)) ** 2)


def ngrams(words: Units, order: int) -> Counter[tuple[str, ...]]:
    return Counter(zip(*(words[start:] for start in range(order)), strict=False))


def dist(hypotheses: Sequence[Units], references: Sequence[Sequence[Units]]) -> float:
    """100 × (1 − Σ edit distance / Σ longer length), against each text's nearest reference."""
    nearest = [
        min((Levenshtein.distance(text, each), max(len(text), len(each))) for each in choices)
        for text, choices in zip(hypotheses, references, strict=True)
    ]
    distance, length = map(sum, zip(*nearest, strict=True))
    return 100 * (1 - distance / length) if length else 100.0
