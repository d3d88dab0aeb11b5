"""Writes a text's words as the graph's lemmas plus marks, so that inflected words can be copied.

`Studies` is `<capital> study <cut:1> ￭ies`, if the graph has `study`. Nothing is lost.
"""

from collections.abc import Sequence

import regex
from rapidfuzz.distance import Prefix

from onmt_graph.graph import Graph
from onmt_graph.neural.prepare.tokenizers.words import Word, split_text

_MOST_CUT = 3
# For each mark, the following letters that it capitalises.
CAPITALS = {"<capital>": regex.compile(r"^ ?\p{L}"), "<capitals>": regex.compile(r"^ ?\p{L}+")}
# For each mark, how many of the preceding letters it deletes.
CUTS = {f"<cut:{count}>": count for count in range(1, _MOST_CUT + 1)}
MARKS = (*CAPITALS, *CUTS)


def restore_capitals(mark: str, following: str) -> str:
    return CAPITALS[mark].sub(lambda letters: letters[0].upper(), following)


def mark_lemmas(words: Sequence[Word], graph: Graph) -> list[Word]:
    lemmas = {word.text for node in graph.nodes for word in split_text(node.text)}
    marked = []
    for word in words:
        if word.text in lemmas or not word.text.isalpha():
            marked.append(word)
        else:
            marked += _inflection(word, lemmas) or _lowered(word, lemmas)
    return marked


def _lowered(word: Word, lemmas: set[str]) -> list[Word]:
    lower = word._replace(text=word.text.lower())
    for mark in CAPITALS if lower != word else ():
        if restore_capitals(mark, lower.text) == word.text:  # untrue of McCoy, and of İzmir
            inflected = [] if lower.text in lemmas else _inflection(lower, lemmas)
            return [Word(mark), *(inflected or [lower])]
    return [word]


def _inflection(word: Word, lemmas: set[str]) -> list[Word]:
    """The lemma that shares the longest stem with the word, and its change of ending."""
    stems = [
        (Prefix.similarity(word.text, lemma), -len(lemma), lemma)
        for lemma in lemmas
        if lemma[:3] == word.text[:3] and lemma.isalpha()
    ]
    stem, _, lemma = max(stems, default=(0, 0, ""))
    cut = len(lemma) - stem
    if stem < (4 if cut else 3) or cut > _MOST_CUT:  # `the` is no form of `they`
        return []
    marks = [Word(f"<cut:{cut}>")] if cut else []
    ending = [Word(word.text[stem:], joins_left=True)] if stem < len(word.text) else []
    return [word._replace(text=lemma), *marks, *ending]
