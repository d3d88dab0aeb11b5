"""Detects each text's language from the words between its values."""

from collections.abc import Sequence

import regex

from onmt_graph.checking.reading import Reading
from onmt_graph.languages.english.grammar import LOCALE

_PLAIN_WORD = regex.compile(r"\b(?!\p{Lu})[\p{L}\p{M}'’]+")  # skips names, which may be foreign
_SAMPLE = 20_000  # characters
# The lead in log likelihood that another language needs, because a few words such as `a dessert`
# fit several languages better than English.
_CLEAR_LEAD = 15.0


def languages_of(readings: Sequence[Reading]) -> list[str]:
    """Each text's language. A text gets that of the whole batch unless another clearly leads.

    In the same way, the batch is English unless another language clearly leads.
    """
    words = [" ".join(_PLAIN_WORD.findall(reading.rest)) for reading in readings]
    usual = _language(" ".join(words)[:_SAMPLE], "en")
    return [_language(each, usual) for each in words]


def name_of(language: str) -> str:
    return str(LOCALE.languages.get(language, language))


def _language(words: str, usual: str) -> str:
    if not words:
        return usual
    import py3langid  # slow to load

    ranked = py3langid.rank(words)
    best, likelihood = ranked[0]
    is_other_script = usual == "en" and not regex.search(r"\p{Latin}", words)
    return best if is_other_script or likelihood - dict(ranked)[usual] > _CLEAR_LEAD else usual
