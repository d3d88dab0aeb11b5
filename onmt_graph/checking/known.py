"""What a text says in words that are right by definition, so that no model need be asked."""

import regex

from onmt_graph.checking.mentions import phrases_in
from onmt_graph.checking.reading import Reading, Sentence
from onmt_graph.graph import Edge
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.values.passage import Passage

_SIGN = regex.compile(r"(?<!\w)[-−](?=\S)|(?<=\w)[-−](?!\w)")


class KnownWords:
    """A fact's phrase, word for word; or the training texts' own words for a category."""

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
        self._sentences = {key for run in self._found.values() for key in run}

        said = set(phrases_in(reading.rest)) if book.wordings else set()
        self._wordings = {edge: said & {*book.wordings_of(fact)} for edge, fact in facts.items()}

    def has_fact(self, edge: Edge) -> bool:
        return self._phrases[edge] in self._found or bool(self._wordings[edge])

    def is_phrase(self, sentence: Sentence) -> bool:
        return _key(sentence.text) in self._sentences

    def has_wording(self, sentence: Sentence) -> bool:
        found = set().union(*self._wordings.values())
        return bool(found) and not found.isdisjoint(phrases_in(sentence.text))


def _key(text: str) -> str:
    """Punctuation does not count, but the sign of `-$40` and of `O-` does."""
    return Passage(_SIGN.sub("−", text)).key
