import torch

from onmt_graph.nn.ops.segments import back_end
from support.commands import run


def test_softmax_survives_large_logits():
    segments = back_end()(torch.tensor([0, 0, 1]), torch.tensor([0, 2, 3]))
    assert segments.softmax(torch.tensor([[1e4], [1e4], [-1e4]])).tolist() == [[0.5], [0.5], [1]]


def test_an_unknown_back_end_is_one_message(trained):
    command = "onmt_translate", "-model", trained.model, "-src", "train.jsonl", "-output", "x.txt"
    result = run(*command, cwd=trained.folder, ONMT_GRAPH_SCATTER="scatter")
    assert result.stderr.endswith("SCATTER is scatter; choose from native, torch_scatter\n")
    assert "Traceback" not in result.stderr
