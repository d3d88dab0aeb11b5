"""The states of neighbours, against a plain rendering of their definition."""

import torch
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.nn.decoders.neighbours import NEIGHBOUR_STATES, Neighbours
from onmt_graph.nn.decoders.progress import Progress

TOKENS = st.integers(0, 5)
NAMES = st.lists(st.lists(TOKENS, min_size=1, max_size=4), min_size=1, max_size=5)


def plain_states(names, links, text):
    def has(tokens, part):
        return any(tokens[n : n + len(part)] == part for n in range(len(tokens)))

    def bearing(name, reached):
        after = {b for a, b in links if a in reached}
        before = {a for a, b in links if b in reached}
        far_after = {b for a, b in links if a in after}
        far_before = {a for a, b in links if b in before}
        groups = [range(len(names)), far_before, far_after, before, after, reached]
        return max(number for number, group in enumerate(groups) if name in group)

    earlier, last = set(), set()
    for end in range(1, len(text) + 1):
        halves = [text[:end][-((len(name) + 1) // 2) :] for name in names]
        reached = {
            number
            for number, (name, half) in enumerate(zip(names, halves, strict=True))
            if 2 * len(half) >= len(name) and has(name, half)
        }
        if reached:
            earlier, last = earlier if reached & last else last, reached
    for number, name in enumerate(names):
        is_done = all(has(text, names[b]) for a, b in links if a == number)
        yield from [12 * bearing(number, last) + 2 * bearing(number, earlier) + is_done] * len(name)


def states_after(names, links, text):
    tokens = torch.tensor([[token for name in names for token in name]])
    is_first = torch.tensor([[n == 0 for name in names for n in range(len(name))]])
    progress = Progress.start(tokens, is_first)
    neighbours = Neighbours.start(progress, torch.tensor([[*links, (-1, -1)]]))
    # Beside another text, which must not disturb it.
    along = progress.select([0, 0]).along(torch.tensor([text[::-1], text]))
    at_once = neighbours.select([0, 0]).along(along).states(along)[len(text) :]
    for token, expected in zip(text, at_once.tolist(), strict=True):
        progress = progress.after(torch.tensor([token]))
        neighbours = neighbours.after(progress)
        assert neighbours.states(progress)[0].tolist() == expected
        yield expected


@given(NAMES, st.lists(TOKENS, min_size=1, max_size=12), st.data())
def test_the_states_after_each_token(names, text, data):
    name = st.integers(0, len(names) - 1)
    links = data.draw(st.lists(st.tuples(name, name), max_size=6))
    for count, states in enumerate(states_after(names, links, text), start=1):
        assert states == list(plain_states(names, links, text[:count]))
        assert max(states) < NEIGHBOUR_STATES


def test_after_a_subject_and_a_label_their_object_stands_out():
    ada, mayor, marlow, clerk, finn, filler = range(6)
    links = [(marlow, mayor), (mayor, ada), (marlow, clerk), (clerk, finn)]
    *_, states = states_after([[name] for name in range(5)], links, [mayor, filler, marlow, filler])
    assert (states[ada], states[finn]) == (12 * 2 + 2 * 4 + 1, 12 * 2 + 1)
