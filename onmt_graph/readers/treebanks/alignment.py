"""Which word of a treebank's sentence each node of a deep-track graph stands for."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from onmt_graph.graph import Graph
from onmt_graph.readers.treebanks.deep import usual_label
from onmt_graph.tokens import TreebankWord, tokens_of, with_tokens


def with_words_of(tree: Graph, deep: Graph) -> Graph:
    """Attach the tokens of a sentence's full tree to the deep graph of the same sentence."""
    tokens = tokens_of(tree)
    node_of = _match(deep, tree, [word for token in tokens for word in token.words])

    def moved(word: TreebankWord) -> TreebankWord:
        return replace(word, node=node_of.get(word.node))

    return with_tokens(deep, (replace(x, words=tuple(map(moved, x.words))) for x in tokens))


def _match(deep: Graph, tree: Graph, words: Sequence[TreebankWord]) -> dict[int | None, int]:
    """Map tree nodes to deep nodes. If a lemma occurs twice, its heads and dependents decide."""
    above, above_in_tree = _ancestors(deep), _ancestors(tree)
    below, below_in_tree = _dependents(deep), _dependents(tree)
    labels = {target: label for _, label, target in deep.edges}
    labels_in_tree = {target: usual_label(label) for _, label, target in tree.edges}
    places = {word.node: place for place, word in enumerate(words) if word.node is not None}
    names = {node: {words[n].lemma.lower(), words[n].form.lower()} for node, n in places.items()}

    def is_like(node: int, other: int) -> bool:
        return deep.nodes[node].text.lower() in names[other]

    def likeness(pair: tuple[int, int]) -> tuple[int, ...]:
        node, other = pair
        feats, others = deep.nodes[node].feats, tree.nodes[other].feats
        return (
            sum(map(is_like, above[node][:1], above_in_tree[other])),
            sum(any(is_like(a, b) for b in below_in_tree[other]) for a in below[node]),
            sum(map(is_like, above[node], above_in_tree[other])),
            len(feats.items() & others.items()) + (labels.get(node) == labels_in_tree.get(other)),
        )

    def lin(node: int) -> int:
        order = deep.nodes[node].feats.get("lin", "")
        return int(order) if order.lstrip("+-").isdecimal() else 0

    # Among equals, nodes are taken in the order of their `lin`, and words in that of the text.
    pairs = (x for x in product(sorted(range(len(deep.nodes)), key=lin), places) if is_like(*x))
    pairs_left = sorted(pairs, key=likeness, reverse=True)
    node_of: dict[int | None, int] = {}
    for needs_head in (True, False):
        # Go from the root down, so that identical dependents follow their already matched heads.
        for node, other in sorted(pairs_left, key=lambda pair: len(above[pair[0]])):
            heads = [node_of.get(head) for head in above_in_tree[other][:1]]
            is_free = other not in node_of and node not in node_of.values()
            if is_free and (heads == above[node][:1] or not needs_head):
                node_of[other] = node
    return node_of


def _dependents(graph: Graph) -> dict[int, list[int]]:
    found = defaultdict(list)
    for source, _, target in graph.edges:
        found[source].append(target)
    return found


def _ancestors(graph: Graph) -> list[list[int]]:
    """The ancestors of each node, nearest first."""
    head = {target: source for source, _, target in graph.edges}
    chains = [[node] for node in range(len(graph.nodes))]
    for chain in chains:
        while chain[-1] in head and head[chain[-1]] not in chain:
            chain.append(head[chain[-1]])
    return [chain[1:] for chain in chains]
