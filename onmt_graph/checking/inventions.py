"""The names and numbers of a text that its graph lacks."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import regex

from onmt_graph.checking.mentions import BREAK, find_mentions, values_of
from onmt_graph.graph import Graph
from onmt_graph.strings import label_words, single_spaced
from onmt_graph.values.dates import MONTHS
from onmt_graph.values.moments import Date
from onmt_graph.values.names import SMALL_WORDS, inflections, initials
from onmt_graph.values.passage import Passage, Span

_SENTENCE_BREAKS = ("", ".", "!", "?")
_MAYBE_NEW = regex.compile(r"\d|(?<!^ *|[.!?] +)\p{Lu}")


def invented_terms(text: str, graph: Graph) -> list[str]:
    text = single_spaced(text)
    known = (mention[:2] for mention in find_mentions(text, values_of(graph)))
    return list(
        dict.fromkeys(text[start:end] for start, end in Vocabulary(graph).new_in(text, known))
    )


class Vocabulary:
    """The terms that a text about a graph may have."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph

    def new_in(self, text: str, known: Iterable[tuple[int, int]]) -> Iterator[Span]:
        """The unknown names and numbers outside the `known` spans.

        A name is a capitalised word that does not start a sentence.
        """
        for start, end in known:
            end -= text[end - 1] == "."  # the last stop of `Acta Math.` may end a sentence too
            text = text[:start] + BREAK.ljust(end - start) + text[end:]
        passage = Passage(text if _MAYBE_NEW.search(text) else "")
        for (start, end), term in zip(passage.spans, passage.terms, strict=True):
            written, before = text[start:end], text[:start].rstrip(" \"'(")
            is_name = (
                written[0].isupper() and len(written) > 1 and before[-1:] not in _SENTENCE_BREAKS
            )
            if (is_name or written[0].isdecimal()) and term not in self.terms:
                yield Span(start, end)

    @cached_property
    def terms(self) -> set[str]:
        names, values = [node.text for node in self._graph.nodes], values_of(self._graph).values()
        texts = [*names, *(label_words(edge.label) for edge in self._graph.edges)]
        texts += [alias for value in values for alias in value.aliases]
        # A text that gives only part of a date has invented nothing.
        days = (x for value in values if isinstance(value, Date) for x in value.written.readings)
        texts += [f"{day.day} {MONTHS[day.month - 1]}" for day in days if day]
        words = f" {BREAK} ".join(texts)
        # Also without dots, since a text may write `F.C.` as `FC`.
        terms = {*Passage(words).terms, *Passage(words.replace(".", "")).terms, *SMALL_WORDS}
        inflected = (form for term in terms for form in inflections([term]))
        return {*terms, *inflected, *(letters for name in names for letters in initials(name))}
