"""The metrics of the Surface Realisation shared tasks. NLTK loads slowly, so only on demand."""

from collections.abc import Sequence
from importlib.metadata import version

from rapidfuzz.distance import Levenshtein

Units = Sequence[str]  # the words or the characters of a text


def nltk_version() -> str:
    return f"nltk:{version('nltk')}"


def bleu(hypotheses: Sequence[Units], references: Sequence[Sequence[Units]]) -> float:
    from nltk.translate.bleu_score import SmoothingFunction, corpus_bleu

    return 100.0 * corpus_bleu(
        references, hypotheses, smoothing_function=SmoothingFunction().method2
    )


def nist(hypotheses: Sequence[Units], references: Sequence[Sequence[Units]]) -> float:
    from nltk.translate.nist_score import corpus_nist

    # NLTK divides by zero for an order that no hypothesis reaches; that order adds nothing.
    order = min(4, max(map(len, hypotheses)))
    return float(corpus_nist(references, hypotheses, n=order)) if order else 0.0


def dist(hypotheses: Sequence[Units], references: Sequence[Sequence[Units]]) -> float:
    """100 × (1 − Σ edit distance / Σ longer length), against each text's nearest reference."""
    nearest = [
        min((Levenshtein.distance(text, each), max(len(text), len(each))) for each in choices)
        for text, choices in zip(hypotheses, references, strict=True)
    ]
    distance, length = map(sum, zip(*nearest, strict=True))
    return 100 * (1 - distance / length) if length else 100.0
