"""Finds the parts of a text that are right by definition, so that no model has to judge them."""

import regex

from onmt_graph.checking.mentions import phrases_in
from onmt_graph.checking.reading import Reading
from onmt_graph.graph import Edge
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.values.passage import Passage

_SIGN = regex.compile(r"(?<!\w)[-−](?=\S)|(?<=\w)[-−](?!\w)")


class KnownWords:
    """Where a text has a fact's phrase verbatim, or the training texts' words for a category."""

    def __init__(self, reading: Reading, book: PhraseBook) -> None:
        facts = dict(zip(reading.graph.edges, reading.triples, strict=True))
        self._phrases = {edge: _key(book.sentence(fact)) for edge, fact in facts.items()}
        wanted = {
            *self._phrases.values(),
            *(_key(reading.names[n]) for n in reading.lone_nodes),
        }
        # A phrase may be several sentences.
        keys = [_key(sentence.text) for sentence in reading.sentences]
        runs = (keys[at : at + length] for length in (1, 2, 3) for at in range(len(keys)))
        self._found = {"".join(run): run for run in runs if "".join(run) in wanted}
        found = {key for run in self._found.values() for key in run}
        self._in_phrases = [
            x for x, key in zip(reading.sentences, keys, strict=True) if key in found
        ]

        said = set(phrases_in(reading.rest)) if book.wordings else set()
        self._wordings = {edge: said & {*book.wordings_of(fact)} for edge, fact in facts.items()}
        used = set().union(*self._wordings.values())
        self._with_wording = [x for x in reading.sentences if used and used & {*phrases_in(x.text)}]

    def has_fact(self, edge: Edge) -> bool:
        return self._phrases[edge] in self._found or bool(self._wordings[edge])

    def is_in_phrase(self, position: int) -> bool:
        return any(each.start <= position < each.end for each in self._in_phrases)

    def is_in_own_words(self, position: int) -> bool:
        """Like `is_in_phrase`, but also true in a sentence with a category's learned words.

        The entailment model cannot judge those, since nothing tells it what they mean.
        """
        return any(x.start <= position < x.end for x in (*self._in_phrases, *self._with_wording))


def _key(text: str) -> str:
    """A key for comparing texts. It ignores punctuation, except the minus in `-$40` and `O-`."""
    return Passage(_SIGN.sub("−", text)).key
