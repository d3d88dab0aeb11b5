"""Words to tokens and back. A checkpoint's `Preparation` names the tokeniser that it needs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol

from onmt_graph.neural.prepare.tokenizers.pieces import Pieces
from onmt_graph.neural.prepare.tokenizers.vocabulary import Vocabulary
from onmt_graph.neural.prepare.tokenizers.words import Word

PADDING, END = "<blank>", "</s>"  # as in the host


class Tokenizer(Protocol):
    tokens: Sequence[str]
    ids: dict[str, int]

    def spell(self, words: Iterable[Word], keeps_unknown: bool = False) -> Iterator[str]:
        """Split words into known tokens. `keeps_unknown` leaves unknown pieces whole."""

    def lookup(self, tokens: Iterable[str]) -> list[int]: ...

    def encode(self, words: Iterable[Word], more_ids: dict[str, int]) -> list[int]:
        """Convert words to ids, using `more_ids` for tokens that the vocabulary lacks."""

    def join(self, tokens: Iterable[str], names: Mapping[str, str]) -> str:
        """The text that tokens spell. A placeholder spells its name in `names`."""


# Each is made from a model's tokens, and its merges or the scores of its pieces.
TOKENIZERS: dict[str, Callable[[Sequence[str], Sequence[Any]], Tokenizer]] = {
    "words": Vocabulary,
    "pieces": Pieces,
}
