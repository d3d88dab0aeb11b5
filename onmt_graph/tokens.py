"""The tokens of a treebank sentence, linked to its graph's nodes and stored in `meta.tokens`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph

_KEY = "tokens"


@dataclass(frozen=True)
class TreebankWord:
    form: str
    lemma: str
    upos: str
    feats: Mapping[str, str] = field(default_factory=dict)
    node: int | None = None  # None for most function words in a deep graph


@dataclass(frozen=True)
class Token:
    """A token as written in the text. It may hold several words: French `du` is `de` and `le`."""

    form: str
    words: tuple[TreebankWord, ...]
    has_space: bool = True  # whether a space follows it


def with_tokens(graph: Graph, tokens: Iterable[Token]) -> Graph:
    def stored(token: Token) -> dict[str, Any]:
        words = [{k: v for k, v in vars(w).items() if v not in (None, {})} for w in token.words]
        whole = words[0] if len(words) == 1 else {"form": token.form, "words": words}
        return whole if token.has_space else whole | {"space": False}

    return replace(graph, meta={**graph.meta, _KEY: list(map(stored, tokens))})


def tokens_of(graph: Graph) -> list[Token]:
    """Read the tokens stored in `meta`, and check that they spell the graph's single text."""
    if _KEY not in graph.meta:
        raise InputError("the graph lacks its text's words; convert its treebank with --words")
    try:
        tokens = [_token(each, len(graph.nodes)) for each in graph.meta[_KEY]]
    except (AttributeError, KeyError, TypeError, ValueError):
        raise InputError(f'"{_KEY}" is not as convert --words writes it') from None
    letters = "".join(part for token in tokens for part in token.form.split())
    if ["".join(text.split()) for text in graph.references] != [letters]:
        raise InputError(f'the graph needs one text, which must match its "{_KEY}"')
    return tokens


def _token(stored: dict[str, Any], nodes: int) -> Token:
    words = tuple(
        TreebankWord(**{key: value for key, value in each.items() if key != "space"})
        for each in stored.get("words") or [stored]
    )
    for word in words:
        texts = stored["form"], word.form, word.lemma, word.upos, *word.feats.values()
        is_node = type(word.node) is int and word.node in range(nodes)
        if not (all(isinstance(x, str) and x for x in texts) and (is_node or word.node is None)):
            raise ValueError(word)
    return Token(stored["form"], words, bool(stored.get("space", True)))
