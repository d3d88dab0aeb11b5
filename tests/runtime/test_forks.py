import multiprocessing
import os
import signal
import subprocess
import sys

import pytest
import torch

from onmt_graph.errors import InputError
from onmt_graph.runtime.forks import in_forks

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

COUNTS = """
import threading, torch
from onmt_graph.runtime.forks import forks_for

torch.set_num_threads(3)
print(*map(forks_for, (0, 7, 8, 100)))
threading.Thread(target=threading.Event().wait, daemon=True).start()
print(forks_for(100))
"""
ENDLESS = """
from onmt_graph.runtime.forks import in_forks

results = in_forks(bytes, [10**6] * 1000, 2)
print(len(next(results)), flush=True)
input()
"""


def test_results_come_in_order_from_other_processes():
    table = torch.arange(14).view(7, 2)
    results = list(in_forks(lambda n: (os.getpid(), table[n]), range(7), 3))
    assert torch.equal(torch.stack([row for _, row in results]), table)
    assert len({process for process, _ in results} - {os.getpid()}) == 3


def test_an_error_is_raised_at_its_own_job_and_ends_the_forks(capfd):
    def work(number):
        if number == 3:
            raise InputError("line 3")
        return number

    before, results = multiprocessing.active_children(), in_forks(work, range(9), 2)
    assert [next(results) for _ in range(3)] == [0, 1, 2]
    with pytest.raises(InputError, match="line 3"):
        next(results)
    assert multiprocessing.active_children() == before
    assert capfd.readouterr().err == ""


def test_the_jobs_of_a_killed_lane_are_still_done():
    parent = os.getpid()

    def work(number):
        if number == 2 and os.getpid() != parent:
            os.kill(os.getpid(), signal.SIGKILL)
        return number

    assert list(in_forks(work, range(8), 2)) == list(range(8))


def test_lanes_end_with_a_parent_that_is_killed():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", ENDLESS], text=True, **pipes) as parent:
        assert parent.stdout.readline() == "1000000\n"
        parent.kill()
        assert parent.communicate(timeout=60) == ("", "")  # each fork holds these pipes open


def test_lanes_need_threads_enough_jobs_and_no_other_python_thread():
    assert subprocess.check_output([sys.executable, "-c", COUNTS], text=True) == "1 1 2 3\n1\n"
