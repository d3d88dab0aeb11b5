"""Killed runs, runs that diverge, and checkpoints that are not what they seem."""

import os
import signal
import time
from random import Random

import pytest

from support.commands import error_of, start, succeeded
from support.toy import TEXTS, load


def test_a_run_killed_eight_times_always_resumes_from_a_whole_checkpoint(project):
    project.configure(
        train_steps=100_000, save_checkpoint_steps=1, keep_checkpoint=1, hidden_size=128
    )
    succeeded(project.build_vocab())
    random, resume, step, kills_in_writes = Random(1), [], 0, 0

    def steps():
        return sorted(int(path.stem.split("_")[-1]) for path in project.folder.glob("model_*.pt"))

    for kill in range(8):
        with start("onmt_train", "-config", "config.yaml", *resume, cwd=project.folder) as process:
            while steps()[-1:] <= [step] and process.is_alive():
                time.sleep(0.001)
            time.sleep(random.uniform(0, 0.05))
            # Every other kill waits until it can freeze the process in the midst of a write.
            while kill % 2 and process.is_alive():
                os.kill(process.pid, signal.SIGSTOP)
                time.sleep(0.001)
                if list(project.folder.glob(".*.partial")):
                    break
                os.kill(process.pid, signal.SIGCONT)
                time.sleep(0.001)
            os.kill(process.pid, signal.SIGKILL)
        assert process.exitcode == -signal.SIGKILL
        kills_in_writes += len(list(project.folder.glob(".*.partial")))
        *older, step = steps()
        for each in (*older, step):
            path = project.folder / f"model_step_{each}.pt"
            assert load(path)["optim"]["training_step"] == each + 1
            if each != step:
                path.unlink()
        resume = ["-train_from", f"model_step_{step}.pt"]

    assert kills_in_writes >= 2
    succeeded(project.try_training(*resume, "-train_steps", step + 1))
    assert not list(project.folder.glob(".*.partial"))


def test_resuming_a_finished_run_takes_no_further_step(project, trained):
    project.configure(train_steps=200)
    assert (
        "has all 200 steps" in succeeded(project.try_training("-train_from", trained.model)).stderr
    )
    assert not list(project.folder.glob("*.pt"))


@pytest.mark.parametrize("period", [1, 1000], ids=["saving", "not saving"])
def test_a_run_that_diverges_stops_and_saves_nothing_unsound(project, period):
    project.configure(
        optim="sgd", learning_rate=1e30, max_grad_norm=0, save_checkpoint_steps=period
    )
    succeeded(project.build_vocab())
    message = error_of(project.try_training())
    assert message.startswith("step ")
    assert "try a lower learning_rate" in message
    for path in project.folder.glob("*.pt"):
        assert all(weight.isfinite().all() for weight in load(path)["model"].values())


def test_with_fp16_only_several_overflows_in_a_row_stop_a_run(project):
    """Without a GPU the host's scaler skips nothing, so here every later step overflows too."""
    project.configure(optim="sgd", learning_rate=1e30, max_grad_norm=0, model_dtype="fp16")
    succeeded(project.build_vocab())
    result = project.try_training()
    assert result.stderr.count("the loss overflows in fp16") == 5
    assert "try a lower learning_rate" in result.stderr.splitlines()[-1]


def test_one_changed_byte_of_a_weight_is_noticed(project, trained):
    content = bytearray(trained.model.read_bytes())
    content[content.index(load(trained.model)["generator"]["bias"].numpy().tobytes())] ^= 1
    (project.folder / "flipped.pt").write_bytes(content)
    assert "is damaged" in error_of(project.try_translating("train.jsonl", models=["flipped.pt"]))


def test_release_works_for_pytorch_and_is_refused_for_ctranslate2(project, trained):
    release = "onmt_release_model", "-m", trained.model, "-o", "small.pt"
    assert "CTranslate2 cannot" in error_of(project.run(*release, "--format", "ctranslate2"))
    succeeded(project.run(*release))
    assert load(project.folder / "small.pt")["optim"] is None
    assert project.translate(models=["small.pt"]) == TEXTS


def test_onmt_server_is_refused(trained):
    from onmt.translate.translation_server import ServerModel

    from onmt_graph.errors import InputError

    with pytest.raises(InputError, match="onmt_server cannot serve"):
        ServerModel({"models": [trained.model.name]}, 0, load=True, model_root=str(trained.folder))
