"""Finds a yes or a no in English: `It does not allow pets` says `pets allowed: no`."""

from functools import lru_cache

import regex

from onmt_graph.values.names import SMALL_WORDS
from onmt_graph.values.passage import Passage

_CLAUSE_BREAK = regex.compile(
    r"[.,;!?()]|\b(?=(?:and|but|yet|while|though|although|which|that|with|without)\b)", regex.I
)
_NEGATION = regex.compile(
    r"\b(?:no|not|non|never|nor|neither|without|cannot|lacks?|false)\b|n['’]t\b"
)
_FUNCTION_WORDS = SMALL_WORDS | {"is", "are", "was", "has", "have", "can", "to", "by"}
_ENDING = regex.compile(r"(?<=\w{3})(?:ies|ing|ed|es|e|s|y)$")


def answer_in(text: str, label: str) -> str | None:
    """`yes` or `no`, according to the clauses that share most words with the label.

    None if no clause shares a word, and the empty string if the best clauses disagree.
    """
    wanted = _stems(label)
    found: dict[int, set[bool]] = {}
    having = _clauses(text)
    for clause in {
        x for stem in wanted for x in (*having.get(stem, ()), *having.get(f"un{stem}", ()))
    }:
        stems = _stems(clause)
        opposites = {stem for stem in wanted if f"un{stem}" in stems}
        if shared := len(wanted & stems | opposites):
            is_negated = bool(opposites) != bool(_NEGATION.search(clause))
            found.setdefault(shared, set()).add(is_negated != bool(_NEGATION.search(label)))
    if not found:
        return None
    negations = found[max(found)]
    return "" if len(negations) > 1 else "no" if True in negations else "yes"


@lru_cache(maxsize=4)
def _clauses(text: str) -> dict[str, list[str]]:
    """The text's clauses by word stem. Cached, since each yes-or-no fact searches the same text."""
    having: dict[str, list[str]] = {}
    for clause in _CLAUSE_BREAK.split(text.lower()):
        for stem in _stems(clause):
            having.setdefault(stem, []).append(clause)
    return having


@lru_cache(maxsize=2**12)
def _stems(text: str) -> set[str]:
    return {_ENDING.sub("", term) for term in Passage(text).terms if term not in _FUNCTION_WORDS}
