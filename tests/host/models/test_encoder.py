import math
from argparse import Namespace

import pytest
import torch
from onmt.inputters.inputter import dict_to_vocabs
from onmt.model_builder import build_base_model
from torch.testing import assert_close

from onmt_graph.graph import Graph
from onmt_graph.host.seam import host_batch, reading_of
from onmt_graph.neural.data.batching import Row
from onmt_graph.neural.settings.records import ModelSpec
from support.toy import load, weights


@pytest.fixture(scope="module")
def parts(trained):
    checkpoint = load(trained.model)
    opt, vocabs = checkpoint["opt"], dict_to_vocabs(checkpoint["vocab"])
    encoder = build_base_model(opt, vocabs).encoder.eval()
    for parameter in encoder.parameters():
        torch.nn.init.normal_(parameter, std=0.3)
    preparer, collate = reading_of(ModelSpec.of(opt), vocabs, torch.device("cpu"))
    first = preparer(Graph.from_triples([("cat dog fox", "feeds", "hen")]))
    second = preparer(Graph.from_triples([("hen", "chases", "cat")]))
    rows = [Row(0, first, None), Row(0, first, None), Row(1, second, None)]
    return Namespace(encoder=encoder, batch=host_batch(collate(rows)))


def test_a_node_is_its_embedding_plus_its_place_in_its_entity(parts):
    encoder, src = parts.encoder, parts.batch["src"]
    places = [0, 1, 2, 0, 0, 0, 0, 0]
    x = torch.stack(
        [encoder.embeddings.word_lut.weight[t] * math.sqrt(32) for t in src.graph.tokens]
    )
    for node, place in enumerate(places):
        for i in range(0, 32, 2):
            x[node, i] += math.sin(place / 10000 ** (i / 32))
            x[node, i + 1] += math.cos(place / 10000 ** (i / 32))
    expected = encoder.body(x, src.graph)

    rows, _, lengths = encoder(src, parts.batch["srclen"])
    assert lengths.tolist() == [5, 5, 3]
    assert_close(rows[0], expected[:5])
    assert_close(rows[1], expected[:5])
    assert_close(rows[2, :3], expected[5:])


def test_a_graph_is_held_once_for_all_its_rows(parts):
    graph = parts.batch["src"].graph
    assert graph.sizes.tolist() == [5, 3]
    assert graph.row_graph.tolist() == [0, 0, 1]


@pytest.mark.parametrize("options", [{}, {"param_init": 0.1}], ids=str)
def test_initialising_leaves_layer_norm_gains_at_one(project, options):
    project.train(train_steps=2, learning_rate=1e-9, **options)
    gains = [w for name, w in weights(project.model).items() if "norm" in name and "weight" in name]
    assert_close(torch.cat(gains), torch.ones(32 * len(gains)))


def test_a_dropout_schedule_reaches_the_encoder(parts):
    encoder, inputs = parts.encoder, (parts.batch["src"], parts.batch["srclen"])
    without = encoder.train()(*inputs)[0]
    encoder.update_dropout(0.0, 0.5)
    assert not torch.allclose(encoder(*inputs)[0], without)
    encoder.update_dropout(0.0, 0.0)
    assert_close(encoder(*inputs)[0], without)


@pytest.mark.parametrize(("own", "others"), [(0.0, 0.5), (0.5, 0.0)])
def test_the_encoders_own_dropout_replaces_the_general_one(trained, parts, own, others):
    checkpoint = load(trained.model)
    opt, inputs = checkpoint["opt"], (parts.batch["src"], parts.batch["srclen"])
    opt.graph_encoder_dropout, opt.dropout, opt.attention_dropout = own, [others], [0.0]
    model = build_base_model(opt, dict_to_vocabs(checkpoint["vocab"]))
    model.encoder.load_state_dict(parts.encoder.state_dict())
    for _ in range(2):
        assert torch.equal(model.encoder(*inputs)[0], model.encoder(*inputs)[0]) == (own == 0)
        assert model.decoder.embeddings.dropout.p == others
        model.update_dropout(others, 0.0)
