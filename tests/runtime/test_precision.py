import subprocess
import sys

PRODUCTS = """
import torch
from onmt_graph.runtime.precision import prefer_onednn

prefer_onednn()
torch.manual_seed(1)
x, y = torch.randn(2, 4, 300, 300)
for left, right in ((x, y), (x[0], y[0]), (x[0].T, y[0]), (x[0], y[0].T)):
    print(float((left @ right - left.double() @ right.double()).abs().max()))
"""


def test_float32_products_stay_float32_in_the_faster_library():
    """bfloat16 would be off by 0.1. The switch holds for a whole process, hence a new one."""
    errors = subprocess.check_output([sys.executable, "-c", PRODUCTS], text=True).split()
    assert len(errors) == 4
    assert max(map(float, errors)) < 1e-3
