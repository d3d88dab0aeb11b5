import pytest

from onmt_graph.host.encoder import GRAPH_ENCODERS
from support.toy import ANIMALS, MUON, Project, load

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


@pytest.mark.parametrize("kind", [*GRAPH_ENCODERS, "transformer", "brnn"])
def test_every_encoder_reads_features_and_takes_unseen_ones(tmp_path, kind):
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
