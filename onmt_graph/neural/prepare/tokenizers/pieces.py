"""The Tokenizer of a pretrained model: SentencePiece's unigram pieces."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

import regex

from onmt_graph.neural.prepare.tokenizers.vocabulary import UNKNOWN
from onmt_graph.neural.prepare.tokenizers.words import SPACER, Word, is_reserved
from onmt_graph.strings import WORDS_CACHED, single_spaced

# Only these characters are kept. T5 has just half of the Cyrillic letters, and hardly knows them.
_OF_USE = regex.compile(r"[\p{Latin}\d\p{P}\p{S}]")


class Pieces:
    """Spells only what `readable` leaves unchanged. Any other letter becomes <unk>."""

    def __init__(self, tokens: Sequence[str], scores: Sequence[float]) -> None:
        from tokenizers.models import Unigram

        self.tokens = tokens
        self.ids = {token: index for index, token in enumerate(tokens)}
        # No text may spell a reserved token.
        usable = [pair for pair in zip(tokens, scores, strict=True) if not is_reserved(pair[0])]
        self._model = Unigram([(UNKNOWN, 0.0), *usable], unk_id=0, byte_fallback=False)
        self._letters = {" ", *(t for t in tokens if _OF_USE.fullmatch(t) and t != SPACER)}
        self._split = lru_cache(maxsize=WORDS_CACHED)(self._pieces_of)

    def readable(self, text: str) -> str:
        """The text in letters that the model has: `Šiauliai` as `Siauliai`, `北京` as `BeiJing`."""
        from anyascii import anyascii

        if self._letters.issuperset(text):
            return text
        spelt = "".join(each if each in self._letters else anyascii(each) for each in text)
        return "".join(each for each in spelt if each in self._letters)

    def split(self, text: str, joins_left: bool = False) -> list[str]:
        words = (Word(word, joins_left and not n) for n, word in enumerate(text.split()))
        return list(self.spell(words))

    def spell(self, words: Iterable[Word], keeps_unknown: bool = False) -> Iterator[str]:
        for word in words:
            yield from self._split(word.text if word.joins_left else SPACER + word.text)

    def lookup(self, tokens: Iterable[str]) -> list[int]:
        return [self.ids[token] for token in tokens]

    def encode(self, words: Iterable[Word], more_ids: dict[str, int]) -> list[int]:
        return self.lookup(self.spell(words))

    def join(self, tokens: Iterable[str], names: Mapping[str, str]) -> str:
        """Join tokens into text. A name in `names` must bring its own leading space."""
        texts = (names.get(t, "") if is_reserved(t) else t.replace(SPACER, " ") for t in tokens)
        return single_spaced("".join(texts))

    def _pieces_of(self, word: str) -> list[str]:
        return [each.value if each.id else UNKNOWN for each in self._model.tokenize(word)]
