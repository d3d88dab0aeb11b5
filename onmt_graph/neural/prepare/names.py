"""Delexicalisation (Hong et al. 2019): names and numbers become placeholders, and come back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from onmt_graph.graph import Graph
from onmt_graph.neural.prepare.tokenizers.words import Word, split_text

_TAGS = ("PROPN", "NUM", "X")
_MOST_HEADS, _MOST_UNDER_A_HEAD = 12, 4


def _placeholder(tag: str, head: int, number: int) -> str:
    return f"<{tag}:{head}:{number}>"


PLACEHOLDERS = tuple(
    _placeholder(tag, head, number)
    for tag in _TAGS
    for head in range(_MOST_HEADS)
    for number in range(_MOST_UNDER_A_HEAD)
)


def is_name(graph: Graph, node: int) -> bool:
    return graph.nodes[node].feats.get("upos") in _TAGS and bool(graph.nodes[node].text.strip())


def assign_placeholders(graph: Graph, nodes: Iterable[int]) -> dict[str, str]:
    """Map these nodes' texts to placeholders, numbered by head and then among its dependents.

    The numbering depends only on texts and labels, never on the order of nodes or edges. Nodes with
    the same text share a placeholder, since a sentence cannot tell them apart. If the placeholders
    run out, the remaining names stay as words.
    """
    texts = [node.text for node in graph.nodes]
    dependents, heads = defaultdict(list), defaultdict(list)
    for source, label, target in graph.edges:
        dependents[source].append((label, texts[target]))
        heads[target].append(source)

    def head_key(node: int) -> tuple[object, ...]:
        return min(((texts[head], *sorted(dependents[head])) for head in heads[node]), default=())

    names = sorted((head_key(node), texts[node], graph.nodes[node].feats["upos"]) for node in nodes)
    under: dict[tuple[object, ...], list[str]] = {}
    placeholders: dict[str, str] = {}
    for head, text, tag in names:
        if text not in placeholders:
            siblings = under.setdefault(head, [])
            placeholders[text] = _placeholder(tag, len(under) - 1, len(siblings))
            siblings.append(text)
    return {text: token for text, token in placeholders.items() if token in PLACEHOLDERS}


def replace_names(words: Sequence[Word], placeholders: Mapping[str, str]) -> list[Word]:
    """Put placeholders where the names stand as whole words, the longer names first."""
    words = list(words)
    for name in sorted(placeholders, key=lambda name: (-len(name), name)):
        wanted = split_text(name)
        for start in range(len(words)):
            if words[start : start + len(wanted)] == wanted:
                words[start : start + len(wanted)] = [Word(placeholders[name])]
    return words
