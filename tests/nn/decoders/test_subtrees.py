"""The states of a tree's nodes, against a plain reading of their definition."""

import torch
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.nn.decoders.subtrees import SUBTREE_STATES, Subtrees

PADDING = 2  # nodes and links


@st.composite
def texts(draw):
    """Each node's head or None, the nodes that are due, and those said so far, in order."""
    size = draw(st.integers(1, 9))
    heads = [draw(st.none() | st.integers(0, n - 1)) if n else None for n in range(size)]
    due = draw(st.lists(st.integers(0, size - 1), unique=True))
    return heads, set(due), due[: draw(st.integers(0, len(due)))]


def plain_states(heads, due, said):
    nodes = range(len(heads))

    def ancestry(v):
        return [] if v is None else [v, *ancestry(heads[v])]

    subtrees = [{u for u in nodes if v in ancestry(u)} for v in nodes]
    untouched = [tree for tree in subtrees if not tree & set(said)]
    finished = [tree for tree in subtrees if tree & due <= set(said)]
    opened = [tree for tree in subtrees if tree not in untouched + finished]

    def standing(v):
        digits = [
            (v in said, 2),
            (heads[v] in said, 2),
            (2 if subtrees[v] in finished else subtrees[v] in opened, 3),
            (min(sum(v not in tree for tree in opened), 2), 3),
            (min(sum(v in tree for tree in untouched), 3), 4),
        ]
        number = 0
        for digit, base in digits:
            number = number * base + digit
        return number

    def bearing(v, last):
        siblings = {u for u in nodes if u != last and heads[u] == heads[last] is not None}
        holds = [
            True,
            v in ancestry(last),
            last in ancestry(v),
            siblings.intersection(ancestry(v)),
            v in siblings,
            heads[v] == last,
            heads[last] == v,
            v == last,
        ]
        return max(number for number, each in enumerate(holds) if each)

    bearings = [bearing(v, said[-1]) if said else 0 for v in nodes]
    return [[standing(v) for v in nodes], [SUBTREE_STATES - 8 + each for each in bearings]]


@given(texts())
def test_the_states_equal_their_definition(text):
    heads, due, said = text
    links = [[head, v] for v, head in enumerate(heads) if head is not None] + [[-1, -1]] * PADDING
    nodes = range(len(heads) + PADDING)
    subtrees = Subtrees.of(torch.tensor([links]), torch.tensor([[v in due for v in nodes]]))
    is_said, last = torch.tensor([[[v in said for v in nodes]]]), torch.tensor([said[-1:] or [-1]])
    assert subtrees.states(is_said, last)[:, 0, 0, :-PADDING].tolist() == plain_states(*text)
