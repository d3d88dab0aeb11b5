import re

import pytest

from support.commands import succeeded
from support.toy import ANIMALS, GRAPHS, MUON, load

OWN = {"decoder_type": None, "encoder_type": None, "layers": None, "hidden_size": None}


def fact(first, verb, second, tense):
    nodes = [{"text": first, "feats": {"tense": tense}}, second]
    words = {"chases": "chases", "feeds": "feeds", "sees": "cat", "hears": "hen"}
    text = f"The {first} {words[verb]} the {second}{'.' if tense == 'now' else ' dog.'}"
    return {"nodes": nodes, "edges": [[0, verb, 1]], "texts": [text]}


NEW = [
    fact(first, verb, "fox", tense)
    for first in ANIMALS[:2]
    for verb in ("chases", "sees", "hears")
    for tense in ("now", "then")
]


@pytest.mark.parametrize(
    "options",
    [{}, {"graph_levi": False}, {"encoder_type": "rgcn"}, {"encoder_type": "gcn"}],
    ids=str,
)
def test_new_labels_and_features_start_without_effect_and_are_learned(project, options):
    project.write("new.jsonl", NEW)
    project.train(train_steps=30, **options)
    base, before = project.model, project.scored("new.jsonl", "-max_length", 8)

    def fine_tune(**more):
        data = {"train": {"path_src": "new.jsonl"}}
        project.configure(data=data, save_model="tuned", reset_optim="all", **OWN, **MUON | more)
        return succeeded(project.try_training("-train_from", base)).stderr

    assert re.search(
        "Adding [02] labels and 2 feature values", fine_tune(learning_rate=0, train_steps=2)
    )
    texts, scores = project.scored("new.jsonl", "-max_length", 8)
    assert (texts, scores) == (before[0], pytest.approx(before[1], abs=1e-4))

    fine_tune(save_checkpoint_steps=40)
    assert project.translate("new.jsonl") == [graph["texts"][0] for graph in NEW]
    assert "unknown relation" not in project.log


def test_a_fine_tuning_run_resumes_with_its_own_optimiser(project, trained):
    project.write("train.jsonl", GRAPHS + NEW)
    project.configure(train_steps=6, save_checkpoint_steps=3, batch_size=100, **OWN, **MUON)
    succeeded(project.try_training("-train_from", trained.model, "-reset_optim", "all"))
    unbroken = project.scored("train.jsonl", "-max_length", 8)[1]
    succeeded(project.try_training("-train_from", "model_step_3.pt"))
    assert project.scored("train.jsonl", "-max_length", 8)[1] == pytest.approx(unbroken, abs=0.02)
    assert load(project.model)["opt"].graph_seen_labels == ["chases", "feeds", "hears", "sees"]
