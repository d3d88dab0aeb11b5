import pytest
import torch

from onmt_graph.nn.ops.int8 import Int8Linear
from support import ROOT
from support.commands import run, succeeded
from support.entailment import save_random_model

# As on ARM, where the selected engine fails.
ONLY_ENGINES = """
    pack = torch.ops.quantized.linear_prepack

    def pack_or_fail(*args):
        if torch.backends.quantized.engine not in {}:
            raise RuntimeError("Didn't find engine for operation quantized::linear_prepack")
        return pack(*args)

    torch.ops.quantized.linear_prepack = pack_or_fail
"""


def test_a_row_with_large_values_blurs_no_other():
    torch.manual_seed(1)
    plain, x = torch.nn.Linear(64, 48).requires_grad_(False), torch.randn(2, 5, 64) + 3
    x[0, 0] *= 1000
    x[1, 1] = 7  # a row without a range
    layer = Int8Linear(plain.weight, plain.bias)
    found, wanted = layer(x), plain(x)
    assert ((found - wanted).norm(dim=2) / wanted.norm(dim=2)).max() < 0.02
    torch.testing.assert_close(layer(x[1:, 2:3]), found[1:, 2:3])


@pytest.mark.parametrize("engines", [["qnnpack"], []], ids=["qnnpack", "none"])
def test_commands_work_without_the_x86_engines(tmp_path, engines):
    def output_of(*args):
        result = run("onmt_graph", *args, cwd=tmp_path, setup=ONLY_ENGINES.format(engines))
        return succeeded(result)

    for name, text in [
        ("format3.t5", "The cat chases the dog."),
        ("format2.values", "Hut 7 is a budget hotel in St. Mary's."),
    ]:
        model, graphs = (ROOT / "tests" / "checkpoints" / f"{name}.{x}" for x in ("pt", "jsonl"))
        result = output_of(
            "generate", graphs, "-m", model, "--int8", "--unchecked", "--format=text"
        )
        assert text in result.stdout.splitlines()
        assert ("runs in float32" in result.stderr) == (not engines)
    (tmp_path / "texts.txt").write_text(result.stdout)
    checker = save_random_model(tmp_path / "nli")
    verdicts = output_of("verify", "texts.txt", "--graphs", graphs, "--checker", checker)
    assert '"checker": "entailment"' in verdicts.stdout
