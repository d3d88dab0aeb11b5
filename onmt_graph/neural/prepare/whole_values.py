"""Each value as one token, in a graph and in its texts, so that a model copies it in one step.

`Linden Bridge opened on 7 March 1909.` is `<value:0> opened on <value:1> <as:STYLE> ￭.`, where
STYLE is the date's format. A token such as `<value:0>` is called a slot. The model never spells a
value, so it cannot misspell one.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from urllib.parse import quote, unquote

import regex

from onmt_graph.checking.mentions import Mention, find_mentions, gaps
from onmt_graph.graph import Graph
from onmt_graph.languages.english import grammar
from onmt_graph.neural.prepare.tokenizers.words import JOINER, Word, split_text
from onmt_graph.neural.prepare.usage.record import Usage
from onmt_graph.strings import single_spaced
from onmt_graph.values.parsing import value_of
from onmt_graph.values.value import KINDS, Value

# What the encoder reads for a value that its vocabulary lacks.
KIND_TOKENS = {kind: f"<{kind}>" for kind in KINDS}
COPIED_KINDS = [token for kind, token in KIND_TOKENS.items() if kind not in ("yes", "no")]

_KNOWN, _STYLE, _SLOT = "<=", "<as:", "<value:"
_SENTENCE_FOLLOWS = regex.compile(r"$| \p{Lu}")


@dataclass(frozen=True)
class Slots:
    """The nodes of one graph that are read as one token each."""

    kinds: dict[int, str]  # the token for each node's kind of value
    copied: dict[int, Value]  # all but yes/no answers, which a text puts in its own words

    @classmethod
    def of(cls, graph: Graph, usage: Usage | None) -> "Slots":
        if usage is None:
            return cls({}, {})
        copied, kinds = usage.copied_values(graph), {}
        for node, value in usage.whole_values(graph).items():
            # A town called No.
            is_name = node in copied and KIND_TOKENS[value.kind] not in COPIED_KINDS
            kinds[node] = KIND_TOKENS["name" if is_name else value.kind]
        return cls(kinds, copied)

    def as_read(self, vocabulary: Container[str]) -> dict[str, str]:
        """What the encoder reads for each slot: the value's own token, or else its kind."""
        known = {node: known_token(value) for node, value in self.copied.items()}
        known = {node: token for node, token in known.items() if token in vocabulary}
        return {slot(node): token for node, token in (self.kinds | known).items()}

    def disguises(self) -> Iterator[tuple[str, str]]:
        """Yield each slot that training may show as only its kind, and that kind.

        The value 1 is exempt, or the model would never learn the singular in `1 room`.
        """
        return ((slot(n), self.kinds[n]) for n, value in self.copied.items() if value.text != "1")


def known_token(value: Value) -> str:
    """Return the encoder's token for a value that was common in training."""
    return f"{_KNOWN}{quote(value.text)}>"


def slot(node: int) -> str:
    """The token that says this node's value."""
    return f"{_SLOT}{node}>"


def is_slot(token: str) -> bool:
    return token.startswith(_SLOT)


def is_style(token: str) -> bool:
    return token.startswith(_STYLE)


def mark_values(text: str, values: dict[int, Value]) -> list[Word]:
    """The text's words, with a slot wherever it has one of the values."""
    if not values:
        return split_text(text)
    text = single_spaced(text)
    mentions = [_leave_full_stop(text, mention) for mention in find_mentions(text, values)]
    words: list[Word] = []
    for gap, mention in zip_longest(gaps(text, mentions), mentions):
        words += _between(gap, follows_value=bool(words), precedes_value=mention is not None)
        if mention:
            words.append(Word(slot(mention.node)))
            if style := values[mention.node].style_of(text[mention.start : mention.end]):
                words.append(Word(f"{_STYLE}{quote(style)}>"))
    return words


def _leave_full_stop(text: str, mention: Mention) -> Mention:
    """Exclude a final full stop that also ends the sentence, as in `in Washington, D.C.`"""
    ends_sentence = text[mention.end - 1] == "." and _SENTENCE_FOLLOWS.match(text, mention.end)
    return mention._replace(end=mention.end - 1) if ends_sentence else mention


def _between(gap: str, follows_value: bool, precedes_value: bool) -> list[Word]:
    """Split the text between values. A slot takes no joiner, so the adjacent words carry them."""
    words = split_text(gap)
    if not gap and follows_value and precedes_value:
        return [Word("", joins_left=True)]
    if words and follows_value and gap[0] != " ":
        words[0] = words[0]._replace(joins_left=True)
    if words and precedes_value and gap[-1] != " ":
        words[-1] = words[-1]._replace(joins_right=True)
    return words


def fill_slots(
    tokens: Sequence[str], values: Mapping[str, str], is_english: bool
) -> tuple[list[str], dict[str, str]]:
    """Fit a model's tokens around their values. Return the tokens, and each slot's text.

    The model has not seen a value's letters. So it cannot know that `the` is not needed before
    `The Mill`, nor `food` after `Fast food`, nor whether to write `a` or `an`.
    """
    fitted: list[str] = []
    texts: dict[str, str] = {}
    for token, following in pairwise([*tokens, ""]):
        if token in values:
            style = unquote(following[len(_STYLE) : -1]) if is_style(following) else ""
            text = value_of(values[token]).respelt(style)
            if fitted and " " in text and fitted[-1].casefold() == text.split()[0].casefold():
                fitted.pop()
            elif fitted and is_english and fitted[-1] in ("a", "an", "A", "An"):
                fitted[-1] = fitted[-1][0] + grammar.article(text)[1:]
            fitted.append(slot(len(texts)))
            texts[fitted[-1]] = text
        elif not (is_style(token) or (fitted and _repeats(token, texts.get(fitted[-1], "")))):
            fitted.append(token)
    return fitted, texts


def _repeats(token: str, value: str) -> bool:
    """Whether the token after a value only says the value's end again."""
    if token == f"{JOINER}.":
        return value.endswith(".") and len(value) > 1
    return " " in value and token.casefold() == value.split()[-1].casefold()
