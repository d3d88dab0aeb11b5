"""Data parallelism through onmt_train: on two CPU processes, and on two GPUs where there are."""

import json
import socket
import sys

import pytest
import torch
from torch.testing import assert_close

from support.commands import error_of, run_afresh, succeeded
from support.toy import GRAPHS, TEXTS, WITH_DEV, load

# onmt_train, with each process leaving its first batches and its final weights behind.
WATCHED_TRAINING = """
import json, torch
from onmt.bin.train import main
from onmt.trainer import Trainer

train = Trainer.train

def watched(trainer, batches, *args, **kwargs):
    rank, lines = torch.distributed.get_rank(), []
    def noted():
        for batch, bucket in batches:
            lines.append(list(map(str, batch["tgt"].tolist())))
            yield batch, bucket
    train(trainer, noted(), *args, **kwargs)
    torch.save(trainer.model.cpu().state_dict(), f"weights{rank}.pt")
    with open(f"lines{rank}.json", "w") as file:
        print(json.dumps(lines), file=file)

Trainer.train = watched
if __name__ == "__main__":
    main()
"""
TWO_GPUS = pytest.mark.skipif(torch.cuda.device_count() < 2, reason="needs two GPUs")


def two_processes():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return {"world_size": 2, "master_ip": "127.0.0.1", "master_port": probe.getsockname()[1]}


@pytest.mark.parametrize("gpu_ranks", [None, pytest.param([0, 1], marks=TWO_GPUS)], ids=str)
def test_two_processes_share_the_data_learn_and_stop_together(project, gpu_ranks):
    """Without a seed, the host would start each process from weights of its own."""
    project.configure(
        **two_processes(),
        gpu_ranks=gpu_ranks,
        seed=None,
        data=WITH_DEV,
        train_steps=1000,
        valid_steps=60,
        early_stopping=1,
        early_stopping_criteria=["accuracy", "BLEU"],
        optim="muon",
    )
    succeeded(project.build_vocab())
    project.write("watched.py", [WATCHED_TRAINING])
    succeeded(run_afresh(sys.executable, "watched.py", "-config=config.yaml", cwd=project.folder))

    first, second = (json.loads(project.read(f"lines{rank}.json")[0]) for rank in (0, 1))
    assert len(first) == len(second) < 1000
    assert len(first[0]) == len(second[0]) == len(GRAPHS) // 2
    assert len(set(first[0] + second[0])) == len(GRAPHS)
    assert_close(*(load(project.folder / f"weights{rank}.pt") for rank in (0, 1)), rtol=0, atol=0)
    assert project.translate(models=["model_best.pt"]) == TEXTS


def test_a_mistake_in_a_process_is_one_message(project):
    project.configure(**two_processes())
    message = error_of(project.try_training())
    assert message == "vocab.txt: is missing; run onmt_build_vocab with this configuration"
