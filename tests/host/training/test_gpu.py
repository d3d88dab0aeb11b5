"""Each family of encoders in each precision, on a GPU if there is one, against the CPU."""

import pytest
import torch

from support.toy import MUON, TEXTS

HAS_GPU = torch.cuda.is_available()
FAMILIES = {
    "convolution": {"encoder_type": "rgcn"},
    "attention": {"encoder_type": "cge-lw"},
    "linearised": {"encoder_type": "transformer", "position_encoding": True, "train_steps": 200}
    | MUON,
    "copying LSTM": {"copy_attn": True, "lambda_coverage": 0.1, "decoder_type": "rnn"} | MUON,
}
PRECISIONS = {
    "float32": {},
    "bfloat16": {"graph_bfloat16": True},
    "fp16": {"model_dtype": "fp16", "optim": "adam", "learning_rate": 0.01, "train_steps": 400},
}


@pytest.mark.slow
@pytest.mark.parametrize("precision", PRECISIONS)
@pytest.mark.parametrize("family", FAMILIES)
def test_it_learns_on_the_gpu_and_translates_as_the_cpu_does(project, family, precision):
    if precision != "float32" and not HAS_GPU:
        pytest.skip("no GPU")
    project.train(gpu_ranks=[0] if HAS_GPU else None, **FAMILIES[family] | PRECISIONS[precision])
    texts, scores = project.scored("train.jsonl", "-gpu", 0 if HAS_GPU else -1)
    assert texts == TEXTS
    assert project.scored("train.jsonl", "-batch_size", 1) == (
        texts,
        pytest.approx(scores, abs=0.05),
    )
