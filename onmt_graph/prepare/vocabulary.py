"""Text to token ids and back. Any text can be spelled, if need be in bytes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from onmt_graph.prepare.subwords import Segmenter
from onmt_graph.prepare.words import JOINER, SPACER, Word, split_at_blanks, split_chunk

# No text can give one of these: splitting always separates "<" from what follows.
SUBJECT, PREDICATE, OBJECT, EMPTY = "<subject>", "<predicate>", "<object>", "<empty>"
_BYTES = tuple(f"<0x{byte:02X}>" for byte in range(256))
_BYTE_VALUES = {token: byte for byte, token in enumerate(_BYTES)}

# A byte joins whatever precedes it. So SPACER starts a word spelled in bytes, and a lone JOINER
# ties it to the next token.
RESERVED_TOKENS = (SUBJECT, PREDICATE, OBJECT, EMPTY, SPACER, JOINER, *_BYTES)


class Vocabulary:
    """Numbers tokens by their place in `tokens`, which must include RESERVED_TOKENS."""

    def __init__(self, tokens: Sequence[str], merges: Sequence[str]) -> None:
        self.tokens = tokens
        self.ids = {token: index for index, token in enumerate(tokens)}
        self._longest_token = max(map(len, tokens))
        self._segment = Segmenter(merges)
        self._encode_chunk = lru_cache(maxsize=2**16)(self._encode_new_chunk)

    def encode(self, text: str) -> list[int]:
        return [index for chunk in split_at_blanks(text) for index in self._encode_chunk(chunk)]

    def _encode_new_chunk(self, chunk: str) -> tuple[int, ...]:
        pieces = (piece for word in split_chunk(chunk) for piece in self._segment(word))
        return tuple(self.ids[token] for piece in pieces for token in self._spell(piece))

    def _spell(self, piece: Word) -> list[str]:
        """The piece's own token if there is one; else the longest known parts, then bytes."""
        if piece.token in self.ids and not piece.is_unsafe:
            return [piece.token]
        tokens, start = [], 0
        while start < len(piece.text):
            joins_left = piece.joins_left or start > 0
            last = start if piece.is_unsafe else min(len(piece.text), start + self._longest_token)
            for end in range(last, start, -1):
                token = Word(piece.text[start:end], joins_left).token
                if token in self.ids:
                    tokens.append(token)
                    break
            else:
                end = start + 1
                tokens += [] if joins_left else [SPACER]
                tokens += [_BYTES[byte] for byte in piece.text[start].encode()]
            start = end
        return [*tokens, JOINER] if piece.joins_right else tokens


def join_tokens(tokens: Iterable[str]) -> str:
    """The text that tokens spell, on one line. Tokens that spell nothing, like <unk>, vanish."""
    spelled, is_joined = bytearray(), True
    for token in tokens:
        if token in _BYTE_VALUES:
            spelled.append(_BYTE_VALUES[token])
            is_joined = False
        elif not (token.startswith("<") and token.endswith(">")):
            if not (is_joined or token.startswith(JOINER)):
                spelled += b" "
            spelled += token.strip(JOINER + SPACER).encode()
            is_joined = token.endswith(JOINER)
    return " ".join(split_at_blanks(spelled.decode(errors="replace")))
