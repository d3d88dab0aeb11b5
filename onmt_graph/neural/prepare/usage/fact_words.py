"""Finds words that state a fact, as `priced` does for the label `price range`.

Such a word is "tied" to the fact: the search forbids it for a graph that lacks the fact.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from onmt_graph.neural.prepare.usage.record import Fact

_LEAST_EVIDENCE = 11.0  # the G statistic for p = 0.001
_LEAST_TEXTS = 3  # texts needed to tie a word to a value; fewer may be one writer's habit
# The share of exceptions allowed: texts that have a word but none of its facts. It applies both to
# the texts with the word and to the texts without the facts.
_NOISE = 0.12
_MOST_FACTS = 8


def learn_ties(texts: Sequence[tuple[set[str], set[Fact]]]) -> dict[str, list[list[str]]]:
    """Given each text's terms and its graph's facts, map each tied term to its facts."""
    with_term, with_fact = defaultdict(set), defaultdict(set)
    for number, (terms, facts) in enumerate(texts):
        for term in terms:
            with_term[term].add(number)
        for fact in facts:
            with_fact[fact].add(number)

    def tie(term: str) -> list[Fact]:
        """Greedily pick the facts that best explain the texts that have this term."""
        unexplained, covered = set(with_term[term]), set[int]()
        together = Counter(fact for number in unexplained for fact in texts[number][1])
        # Also allow the word for any label that nearly always has it, even if another explains it.
        needing = [f for f, n in together.items() if not f[1] and n > 0.95 * len(with_fact[f])]
        found: list[Fact] = []

        def evidence(fact: Fact) -> tuple[float, bool, Fact]:
            counts = together[fact], len(unexplained), len(with_fact[fact] - covered)
            return _g_test(*counts, len(texts) - len(covered)), not fact[1], fact

        while unexplained and len(found) < _MOST_FACTS:
            likely = (f for f, n in together.most_common(100) if n >= (_LEAST_TEXTS if f[1] else 1))
            strength, _, fact = max(map(evidence, likely), default=(0.0, False, ("", "")))
            if strength < _LEAST_EVIDENCE:
                break
            found.append(fact)
            for number in unexplained & with_fact[fact]:
                together.subtract(texts[number][1])
            unexplained -= with_fact[fact]
            covered |= with_fact[fact]
        noise = _NOISE * min(len(with_term[term]), len(texts) - len(covered))
        is_tied = found and len(unexplained) <= noise
        return sorted({*found, *needing}) if is_tied else []

    return {term: list(map(list, found)) for term in sorted(with_term) if (found := tie(term))}


def _g_test(both: int, first: int, second: int, total: int) -> float:
    """The evidence that two things go together (Dunning 1993); 0 if they avoid each other."""
    if both * total <= first * second:
        return 0.0
    cells = (
        (both, first, second),
        (first - both, first, total - second),
        (second - both, total - first, second),
        (total - first - second + both, total - first, total - second),
    )
    return 2 * sum(n * math.log(n * total / (row * column)) for n, row, column in cells if n)
