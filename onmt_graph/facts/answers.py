"""A yes or a no in an English text: `It does not allow pets` says `pets allowed: no`."""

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
    """`yes` or `no`, from the clauses that have most of the label's words.

    None if no clause has any, and the empty string if those clauses disagree.
    """
    wanted = _stems(label)
    found: dict[int, set[bool]] = {}
    for clause in _CLAUSE_BREAK.split(text.lower()):
        stems = _stems(clause)
        opposites = {stem for stem in wanted if f"un{stem}" in stems}
        if shared := len(wanted & stems | opposites):
            is_negated = bool(opposites) != bool(_NEGATION.search(clause))
            found.setdefault(shared, set()).add(is_negated != bool(_NEGATION.search(label)))
    if not found:
        return None
    negations = found[max(found)]
    return "" if len(negations) > 1 else "no" if True in negations else "yes"


def _stems(text: str) -> set[str]:
    return {_ENDING.sub("", term) for term in Passage(text).terms if term not in _FUNCTION_WORDS}
