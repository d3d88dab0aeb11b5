"""The names and numbers of a text that its graph lacks."""

from onmt_graph.facts.mentions import BREAK, find_mentions, values_of, without
from onmt_graph.graph import Graph
from onmt_graph.strings import label_words, single_spaced
from onmt_graph.values.dates import MONTHS
from onmt_graph.values.moments import Date
from onmt_graph.values.names import SMALL_WORDS, inflections, initials
from onmt_graph.values.passage import Passage

_SENTENCE_BREAKS = ("", ".", "!", "?")


def invented_terms(text: str, graph: Graph) -> list[str]:
    """A name is a word with a capital, other than the first of its sentence."""
    text, values = single_spaced(text), values_of(graph)
    # The last stop of `Acta Math.` may end a sentence too.
    mentions = [
        m._replace(end=m.end - (text[m.end - 1] == ".")) for m in find_mentions(text, values)
    ]
    rest = Passage(without(text, mentions))
    known = _known_terms(graph)
    for value in values.values():  # a part of a date is an omission, and no invention
        for moment in filter(None, value.written.readings if isinstance(value, Date) else ()):
            known |= set(Passage(f"{moment.day} {MONTHS[moment.month - 1]}").terms)

    found = []
    for (start, end), term in zip(rest.spans, rest.terms, strict=True):
        written, before = rest.text[start:end], rest.text[:start].rstrip(" \"'(")
        is_name = written[0].isupper() and len(written) > 1 and before[-1:] not in _SENTENCE_BREAKS
        if (is_name or written[0].isdecimal()) and term not in known:
            found.append(written)
    return list(dict.fromkeys(found))


def _known_terms(graph: Graph) -> set[str]:
    names = [node.text for node in graph.nodes]
    words = f" {BREAK} ".join([*names, *(label_words(edge.label) for edge in graph.edges)])
    # Without its dots, `F.C.` is the one term that a text may make of it.
    terms = {*Passage(words).terms, *Passage(words.replace(".", "")).terms, *SMALL_WORDS}
    inflected = (form for term in terms for form in inflections([term]))
    return {*terms, *inflected, *(letters for name in names for letters in initials(name))}
