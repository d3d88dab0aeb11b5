"""Inflects a lemma: as the treebank does, or by analogy if the treebank lacks the form.

A cell is a part of speech with its inflectional features. All lemmas and forms are in lower case.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from onmt_graph.tokens import TreebankWord

# Features that classify a word and do not inflect it.
_LEXICAL = frozenset(
    {"PronType", "NumType", "NumForm", "AdpType", "AdvType", "PunctType", "PunctSide"}
    | {"Foreign", "Abbr", "Typo", "Polarity"}
)
_LEAST_LEMMAS = 3  # a cell needs this many lemmas to serve for analogies
_MOST_CUT = 6  # letters; a form that cuts more from its lemma is too irregular for analogies
_PRIOR = 3.0  # the weight, in words, of the estimate from the next shorter ending


class Cell(NamedTuple):
    upos: str
    feats: frozenset[str]  # each is Name=Value

    @classmethod
    def of(cls, upos: str, feats: Mapping[str, str]) -> "Cell":
        return cls(upos, frozenset(f"{k}={v}" for k, v in feats.items() if k not in _LEXICAL))


class _Change(NamedTuple):
    """The replacement of one word ending by another."""

    old: str
    new: str


def count_forms(words: Iterable[TreebankWord]) -> list[list[str]]:
    """Rows of lemma, part of speech, features and the commonest form, for `Lexicon`."""
    counts: dict[tuple[str, Cell], Counter[str]] = defaultdict(Counter)
    for word in words:
        if "Typo" not in word.feats:
            counts[word.lemma.lower(), Cell.of(word.upos, word.feats)][word.form.lower()] += 1
    return sorted(
        [lemma, upos, "|".join(sorted(feats)), max(sorted(forms), key=forms.__getitem__)]
        for (lemma, (upos, feats)), forms in counts.items()
    )


class Lexicon:
    def __init__(self, rows: Iterable[Sequence[str]]) -> None:
        self._paradigms: dict[tuple[str, str], dict[Cell, str]] = defaultdict(dict)
        self._members: dict[Cell, dict[str, str]] = defaultdict(dict)
        for lemma, upos, feats, form in rows:
            cell = Cell(upos, frozenset(filter(None, feats.split("|"))))
            self._paradigms[lemma, upos][cell] = self._members[cell][lemma] = form
        self._open_cells: dict[str, list[Cell]] = defaultdict(list)
        for cell, members in sorted(self._members.items(), key=lambda item: -len(item[1])):
            self._open_cells[cell.upos] += [cell] * (len(members) >= _LEAST_LEMMAS)
        self.form = lru_cache(maxsize=2**16)(self._form)
        self._changes = lru_cache(maxsize=2**12)(self._count_changes)

    def has(self, lemma: str, upos: str) -> bool:
        return (lemma, upos) in self._paradigms

    def forms(self, lemma: str, upos: str) -> set[str]:
        cells = [*self._paradigms.get((lemma, upos), ()), *self._open_cells.get(upos, ())]
        return {lemma, *(self.form(lemma, cell) for cell in cells)}

    def _form(self, lemma: str, wanted: Cell) -> str:
        """Look up a form, or guess it from the lemma or a known form, whichever is more certain."""
        known = self._paradigms.get((lemma, wanted.upos), {})
        cells = [*known, *self._open_cells.get(wanted.upos, ())]
        cell = min(cells, key=lambda each: _distance(each, wanted), default=wanted)
        if cell in known or not lemma[-1:].isalpha():
            return known.get(cell, lemma)
        sources: list[tuple[Cell | None, str]] = [(None, lemma), *known.items()]
        guesses = (self._guess(word, source, cell) for source, word in sources)
        return max(guesses, key=lambda guess: guess[0])[1]

    def _guess(self, word: str, source: Cell | None, target: Cell) -> tuple[float, str]:
        """Return the likeliest form's probability and the form, from ever longer shared endings.

        p_n(change) = (count_n(change) + prior · p_n-1(change)) / (count_n + prior)
        """
        by_ending, total = self._changes(source, target), 0
        chances: dict[_Change, float] = {}
        for start in range(len(word), -1, -1):
            if not (counts := by_ending.get(word[start:])):
                break
            if counts.total() != total:  # or the same words would be counted again
                total = counts.total()
                fitting = (each for each in (*chances, *counts) if word.endswith(each.old))
                chances = {
                    each: (counts[each] + _PRIOR * chances.get(each, 0)) / (total + _PRIOR)
                    for each in fitting
                }
        change = max(chances, key=chances.__getitem__, default=_Change("", ""))
        return chances.get(change, 0.0), word.removesuffix(change.old) + change.new

    def _count_changes(self, source: Cell | None, target: Cell) -> dict[str, Counter[_Change]]:
        """For each ending of a source form or lemma, how such words become the target form."""
        by_ending: dict[str, Counter[_Change]] = defaultdict(Counter)
        for lemma, form in self._members.get(target, {}).items():
            word = self._members[source].get(lemma, "") if source else lemma
            stem = Prefix.similarity(word, form)
            if stem and len(word) - stem <= _MOST_CUT:
                for start in range(len(word) + 1):
                    by_ending[word[start:]][_Change(word[stem:], form[stem:])] += 1
        return by_ending


def _distance(cell: Cell, wanted: Cell) -> tuple[int, int]:
    """Count differing features, where a wrong value counts twice. Missing features break ties."""
    return len(cell.feats ^ wanted.feats), len(wanted.feats - cell.feats)
