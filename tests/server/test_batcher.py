import asyncio
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onmt_graph.server.batcher import Batcher
from onmt_graph.server.dispatcher import turns


class Work:
    """Doubles numbers, and fails on a negative one. Its first call lasts until it is released."""

    def __init__(self):
        self.calls, self.released = [], threading.Event()

    def __call__(self, items):
        self.calls.append(list(items))
        assert self.released.wait(60)
        if min(items) < 0:
            raise ValueError(min(items))
        return [2 * item for item in items]


def after_a_busy_spell(size, work, *requests, leaving=()):
    """The requests come while the model is at work on another, and some are then cancelled."""

    async def run():
        batcher = Batcher(size, asyncio.to_thread)
        first = asyncio.create_task(batcher.submit(work, [0], 1))
        while not work.calls:
            await asyncio.sleep(0.001)
        others = [asyncio.create_task(batcher.submit(*x, len(x[1]))) for x in requests]
        await asyncio.sleep(0)
        for number in leaving:
            [first, *others][number].cancel()
        await asyncio.sleep(0)
        work.released.set()
        return (await asyncio.gather(first, *others, return_exceptions=True))[1:]

    return asyncio.run(run())


@pytest.fixture
def work():
    return Work()


def test_waiting_requests_share_a_call_as_far_as_there_is_room(work):
    results = after_a_busy_spell(4, work, (work, [1, 2]), (work, [3, 4, 5]), (work, [6]))
    assert results == [[2, 4], [6, 8, 10], [12]]
    assert work.calls == [[0], [1, 2, 6], [3, 4, 5]]


def test_other_work_has_a_call_of_its_own(work):
    results = after_a_busy_spell(9, work, (work, [1]), (sorted, [3, 2]), (work, [4]))
    assert results == [[2], [2, 3], [8]]
    assert work.calls == [[0], [1, 4]]


def test_a_failure_spoils_no_other_request_of_its_batch(work):
    good, bad, later = after_a_busy_spell(9, work, (work, [1]), (work, [2, -3]), (work, [4]))
    assert (good, bad.args, later) == ([2], (-3,), [8])
    assert work.calls[1] == [1, 2, -3, 4]


def test_a_cancelled_request_costs_nothing_and_spoils_nothing(work):
    _, kept = after_a_busy_spell(9, work, (work, [1]), (work, [2]), leaving=[0, 1])
    assert (kept, work.calls) == ([4], [[0], [2]])


@given(st.lists(st.integers(1, 12)))
def test_turns_hold_every_item_once_and_are_bounded(weights):
    shares = [weights[turn] for turn in turns(weights, 8)]
    assert [weight for share in shares for weight in share] == weights
    assert all(len(share) == 1 or 0 < sum(share) <= 8 for share in shares)
