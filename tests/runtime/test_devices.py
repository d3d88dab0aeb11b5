import pytest
import torch

from onmt_graph.errors import InputError
from onmt_graph.runtime.devices import choose_device
from support.commands import error_of, succeeded
from support.serving import HOTELS, hotel


@pytest.mark.parametrize(("has_gpu", "expected"), [(False, "cpu"), (True, "cuda")])
def test_auto_takes_a_gpu_unless_int8_needs_the_cpu(monkeypatch, has_gpu, expected):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: has_gpu)
    assert (choose_device("auto"), choose_device("auto", needs_cpu=True)) == (expected, "cpu")
    with pytest.raises(InputError, match="must be auto, cpu, cuda or cuda:N, not gpu"):
        choose_device("gpu")


def test_generate_says_when_auto_finds_a_gpu(project):
    args = "generate", project.write("rows.jsonl", [hotel(0)]), "-m", HOTELS, "--device"
    result = succeeded(project.run("onmt_graph", *args, "auto"))
    assert "Inn 0 is a luxury hotel in Ulm." in result.stdout
    assert ("Running on the GPU" in result.stderr) == torch.cuda.is_available()
    assert error_of(project.run("onmt_graph", *args, "cuda:99")) == "there is no device cuda:99"
