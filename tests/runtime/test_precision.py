import subprocess
import sys

import pytest
import torch
from torch.nn.utils.rnn import pack_sequence
from torch.testing import assert_close

from onmt_graph.runtime.machine import processor
from onmt_graph.runtime.precision import avoid_cudnn_attention, keep_recurrence_exact

PRODUCTS = """
import torch
from onmt_graph.runtime.precision import prefer_onednn

prefer_onednn()
torch.manual_seed(1)
x, y = torch.randn(2, 4, 300, 300)
for left, right in ((x, y), (x[0], y[0]), (x[0].T, y[0]), (x[0], y[0].T)):
    print(float((left @ right - left.double() @ right.double()).abs().max()))
"""


@pytest.mark.skipif(
    "Intel" in processor() or torch.backends.cpu.get_cpu_capability() != "AVX512",
    reason="products change their library only on other CPUs with AVX512",
)
def test_float32_products_stay_float32_in_the_faster_library():
    """bfloat16 would be off by 0.1. The switch holds for a whole process, hence a new one."""
    errors = subprocess.check_output([sys.executable, "-c", PRODUCTS], text=True).split()
    assert len(errors) == 4
    assert max(map(float, errors)) < 1e-3


def test_recurrent_layers_can_stay_in_float32_under_autocast():
    torch.manual_seed(1)
    layers = torch.nn.ModuleList(
        [torch.nn.GRUCell(4, 4), torch.nn.LSTMCell(4, 4), torch.nn.LSTM(4, 4)]
    )

    def outputs(x):
        gru, cell, lstm = layers
        return gru(x, x), cell(x, (x, x)), lstm(pack_sequence([x, x[:1]]))[0].data

    x = torch.randn(3, 4).bfloat16()
    exact = outputs(x.float())
    keep_recurrence_exact(layers)
    with torch.autocast("cpu", torch.bfloat16):
        assert_close(outputs(x), exact)


@pytest.mark.skipif(torch.__version__ < "2.3", reason="this torch has no cuDNN attention")
def test_cudnn_attention_is_left_out():
    torch.backends.cuda.enable_cudnn_sdp(True)
    avoid_cudnn_attention()
    assert not torch.backends.cuda.cudnn_sdp_enabled()
