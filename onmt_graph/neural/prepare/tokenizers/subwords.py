"""Byte-pair encoding of words, through subword-nmt."""

import io
from collections.abc import Mapping, Sequence
from contextlib import redirect_stderr

from subword_nmt.apply_bpe import BPE
from subword_nmt.learn_bpe import learn_bpe

from onmt_graph.neural.prepare.tokenizers.words import Word, is_reserved

_HEADER = "#version: 0.2"


def learn_merges(word_counts: Mapping[str, int], count: int) -> list[str]:
    """Up to `count` merges, as lines of a subword-nmt codes file."""
    if count == 0 or all(len(word) == 1 for word in word_counts):
        return []
    lines = [f"{word} {frequency}" for word, frequency in sorted(word_counts.items())]
    codes = io.StringIO()
    with redirect_stderr(io.StringIO()):  # hides subword-nmt's progress bar
        learn_bpe(lines, codes, count, is_dict=True)
    return codes.getvalue().split("\n")[1:-1]


class Segmenter:
    """Splits words by the merges. Without merges, words stay whole."""

    def __init__(self, merges: Sequence[str]) -> None:
        codes = io.StringIO("\n".join([_HEADER, *merges]))
        self._bpe = BPE(codes, separator="") if merges else None

    def __call__(self, word: Word) -> list[Word]:
        if not self._bpe or is_reserved(word.text):
            return [word]
        texts = self._bpe.segment_tokens([word.text])
        last = len(texts) - 1
        return [
            Word(text, word.joins_left or index > 0, word.joins_right and index == last)
            for index, text in enumerate(texts)
        ]
