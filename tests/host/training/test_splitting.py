"""Training on a device that runs out of memory, which hooks on the CPU imitate."""

import pytest
from torch.testing import assert_close

from support.commands import error_of, run, succeeded
from support.toy import reported, weights

SMALL_GPU = """
    from onmt.models import NMTModel

    def run_out(*_):
        raise torch.cuda.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB")

    def watch(module, inputs, output):
        if isinstance(module, NMTModel) and len(inputs[1]) > {rows}:
            # The generator has its gradients by the time that this hook is called.
            output[0].register_hook(run_out) if {in_backward} else run_out()

    torch.nn.modules.module.register_module_forward_hook(watch)
"""
OPTIONS = {"optim": "sgd", "learning_rate": 0.5, "train_steps": 3, "report_every": 1}


def train_on_small_gpu(project, rows, in_backward=False):
    setup = SMALL_GPU.format(rows=rows, in_backward=in_backward)
    return run("onmt_train", "-config", "config.yaml", cwd=project.folder, setup=setup)


@pytest.mark.parametrize(("in_backward", "accum_count"), [(False, 1), (True, 2)])
def test_a_split_batch_teaches_what_the_whole_one_does(project, in_backward, accum_count):
    whole = project.train(accum_count=[accum_count], **OPTIONS)
    wanted = weights(project.model)
    project.model.unlink()
    split = succeeded(train_on_small_gpu(project, 5, in_backward)).stderr
    assert_close(weights(project.model), wanted, atol=1e-5, rtol=1e-4)
    assert reported(split, "sents") == reported(whole, "sents") == [24 * accum_count] * 3
    assert split.count("batches that overfill the GPU are split") == 1


def test_a_graph_that_does_not_fit_alone_ends_the_run(project):
    project.configure(**OPTIONS)
    succeeded(project.build_vocab())
    message = error_of(train_on_small_gpu(project, 0))
    assert message.startswith("train.jsonl:")
    assert "this graph alone does not fit into the GPU's memory" in message
    assert not project.model.exists()
