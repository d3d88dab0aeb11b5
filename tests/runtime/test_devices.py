import sys

import pytest
import torch

from onmt_graph.errors import InputError
from onmt_graph.runtime.devices import choose_device
from support.commands import error_of, run_afresh, succeeded
from support.serving import HOTELS, hotel

IN_A_CONTAINER = """
import builtins, os, torch

def redirected(function):
    quota = "/sys/fs/cgroup/cpu.max"
    return lambda path, *x, **y: function("cpu.max" if path == quota else path, *x, **y)

builtins.open, os.path.exists = redirected(open), redirected(os.path.exists)
torch.set_num_threads(8)

import onmt
from onmt_graph.runtime.forks import forks_for
from onmt_graph.runtime.machine import cores

print(cores(), torch.get_num_threads(), forks_for(100))
"""


@pytest.mark.parametrize(
    ("working", "expected"), [([], "cpu"), (["cuda:1"], "cuda:1"), (["cuda", "cuda:1"], "cuda")]
)
def test_auto_takes_the_first_gpu_that_works(monkeypatch, caplog, working, expected):
    def ones(size, device):
        if device not in working:
            raise RuntimeError("CUDA error: no kernel image is available\nCompile with ...")
        return torch.tensor([1.0] * size)

    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    monkeypatch.setattr(torch, "ones", ones)
    assert (choose_device("auto"), choose_device("auto", needs_cpu=True)) == (expected, "cpu")
    assert ("no kernel image" in caplog.text) == (expected != "cuda")
    with pytest.raises(InputError, match=r"cannot run on the GPU cuda:0: .* image is available$"):
        choose_device("cuda:0")
    with pytest.raises(InputError, match="must be auto, cpu, cuda or cuda:N, not gpu"):
        choose_device("gpu")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has cgroups")
def test_threads_and_forks_keep_to_a_containers_quota(tmp_path):
    (tmp_path / "cpu.max").write_text("100000 100000\n")
    result = run_afresh("python", "-c", IN_A_CONTAINER, cwd=tmp_path, OMP_NUM_THREADS="2")
    assert succeeded(result).stdout == "1 1 1\n"


def test_generate_says_when_auto_finds_a_gpu(project):
    args = "generate", project.write("rows.jsonl", [hotel(0)]), "-m", HOTELS, "--device"
    result = succeeded(project.run("onmt_graph", *args, "auto"))
    assert "Inn 0 is a luxury hotel in Ulm." in result.stdout
    assert ("Running on the GPU" in result.stderr) == torch.cuda.is_available()
    assert error_of(project.run("onmt_graph", *args, "cuda:99")) == "there is no device cuda:99"
