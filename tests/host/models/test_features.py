from itertools import permutations

import pytest

from support.commands import error_of
from support.toy import ANIMALS, MUON, VERBS, Project, load

GRAPHS = [
    {
        "nodes": [
            {"text": animal, "feats": {"Number": number} | ({"Definite": "Def"} if article else {})}
        ],
        "texts": [f"{article}{animal}{ending}"],
    }
    for animal in ANIMALS
    for number, ending in (("Sing", ""), ("Plur", "s"))
    for article in ("", "the ")
]
TEXTS = [graph["texts"][0] for graph in GRAPHS]


@pytest.mark.parametrize("kind", ["rgcn", "cge-lw", "transformer", "brnn"])
def test_each_family_of_encoders_reads_features_and_takes_unseen_ones(tmp_path, kind):
    project = Project(tmp_path, GRAPHS)
    decoder, steps = ("rnn", 150) if kind == "brnn" else ("transformer", 60)
    project.train(encoder_type=kind, decoder_type=decoder, train_steps=steps, **MUON)
    unseen = {
        "nodes": [{"text": "cat", "feats": {"Number": "Plur", "Definite": "Odd", "New": "x"}}]
    }
    assert project.translate(project.write("all.jsonl", [*GRAPHS, unseen])) == [*TEXTS, "cats"]
    assert "Warning" not in project.log


@pytest.mark.parametrize(("chosen", "distinct"), [(["Number"], 8), (["none"], 4)])
def test_the_user_picks_the_features(tmp_path, chosen, distinct):
    project = Project(tmp_path, GRAPHS)
    project.train(graph_features=chosen, train_steps=50)
    assert len(set(project.translate())) == distinct
    assert list(load(project.model)["opt"].graph_preparation["features"]) == chosen * (distinct > 4)


def test_a_model_cannot_tell_the_direction_of_a_symmetric_label(project):
    project.train(graph_levi=False, graph_symmetric_labels=["CHASES"], train_steps=2)
    graphs = [{"triples": [[a, verb, b]]} for verb in VERBS for a, b in permutations(ANIMALS[:2])]
    _, scores = project.scored(project.write("four.jsonl", graphs), "-max_length", 3)
    assert scores[0] == pytest.approx(scores[1], abs=1e-5)
    assert scores[2] != pytest.approx(scores[3], abs=1e-4)

    project.configure(graph_levi=False, graph_symmetric_labels=["chase"])
    assert error_of(project.try_training()).endswith("no label chase; did you mean chases?")
    project.configure(graph_symmetric_labels=["chases"])
    assert error_of(project.try_training()) == "graph_symmetric_labels needs graph_levi false"
