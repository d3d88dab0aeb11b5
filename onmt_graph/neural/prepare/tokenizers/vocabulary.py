"""Words to tokens and back. Any text can be spelled, if need be in bytes."""

from collections import ChainMap
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from onmt_graph.neural.prepare.tokenizers.lemmas import CAPITALS, CUTS, restore_capitals
from onmt_graph.neural.prepare.tokenizers.subwords import Segmenter
from onmt_graph.neural.prepare.tokenizers.words import JOINER, SPACER, Word, is_reserved
from onmt_graph.strings import WORDS_CACHED, split_at_blanks

UNKNOWN = "<unk>"  # the host's
SUBJECT, PREDICATE, OBJECT, EMPTY = "<subject>", "<predicate>", "<object>", "<empty>"
_BYTES = tuple(f"<0x{byte:02X}>" for byte in range(256))
_BYTE_VALUES = {token: byte for byte, token in enumerate(_BYTES)}
_LONGEST_PART = 40  # bounds the search for known parts of an unknown piece

# A byte joins whatever precedes it. So SPACER starts a word spelled in bytes, and a lone JOINER
# ties it to the next token.
RESERVED_TOKENS = (SUBJECT, PREDICATE, OBJECT, EMPTY, SPACER, JOINER, *_BYTES)


class Vocabulary:
    """The Tokenizer for words and BPE. `tokens` must include RESERVED_TOKENS."""

    def __init__(self, tokens: Sequence[str], merges: Sequence[str]) -> None:
        self.tokens = tokens
        self.ids = {token: index for index, token in enumerate(tokens)}
        self._segment = lru_cache(maxsize=WORDS_CACHED)(Segmenter(merges))

    def spell(self, words: Iterable[Word], keeps_unknown: bool = False) -> Iterator[str]:
        return (
            token
            for word in words
            for piece in self._segment(word)
            for token in (
                [piece.token] if keeps_unknown and not piece.is_unsafe else _spell(piece, self.ids)
            )
        )

    def lookup(self, tokens: Iterable[str]) -> list[int]:
        return [self.ids[token if token in self.ids else UNKNOWN] for token in tokens]

    def encode(self, words: Iterable[Word], more_ids: dict[str, int]) -> list[int]:
        ids = ChainMap(self.ids, more_ids) if more_ids else self.ids
        pieces = (piece for word in words for piece in self._segment(word))
        return [ids[token] for piece in pieces for token in _spell(piece, ids)]

    def join(self, tokens: Iterable[str], names: Mapping[str, str]) -> str:
        return join_tokens(tokens, names)


def _spell(piece: Word, known: Container[str]) -> list[str]:
    """The piece's own token if that is known; else the longest known parts, then bytes."""
    if piece.token in known and not piece.is_unsafe:
        return [piece.token]
    tokens, start = [], 0
    while start < len(piece.text):
        joins_left = piece.joins_left or start > 0
        last = start if piece.is_unsafe else min(len(piece.text), start + _LONGEST_PART)
        for end in range(last, start, -1):
            token = Word(piece.text[start:end], joins_left).token
            if token in known:
                tokens.append(token)
                break
        else:
            end = start + 1
            tokens += [] if joins_left else [SPACER]
            tokens += [_BYTES[byte] for byte in piece.text[start].encode()]
        start = end
    return [*tokens, JOINER] if piece.joins_right else tokens


def join_tokens(tokens: Iterable[str], names: Mapping[str, str]) -> str:
    """The text that tokens spell, on one line. A placeholder spells its name in `names`.

    Tokens that spell nothing vanish, such as <unk> or a placeholder without a name.
    """
    spelled, is_joined = bytearray(), True
    marks: list[tuple[str, int]] = []
    for token in tokens:
        if token in _BYTE_VALUES:
            spelled.append(_BYTE_VALUES[token])
            is_joined = False
        elif token in CUTS:
            spelled = bytearray(spelled.decode(errors="replace")[: -CUTS[token]].encode())
        elif token in CAPITALS:
            marks.append((token, len(spelled)))
        elif token in names or not is_reserved(token):
            if not (is_joined or token.startswith(JOINER)):
                spelled += b" "
            spelled += names.get(token, token.strip(JOINER + SPACER)).encode()
            is_joined = token.endswith(JOINER)
    text = ""
    for mark, start in reversed(marks):
        text = restore_capitals(mark, spelled[start:].decode(errors="replace") + text)
        del spelled[start:]
    return " ".join(split_at_blanks(spelled.decode(errors="replace") + text))
