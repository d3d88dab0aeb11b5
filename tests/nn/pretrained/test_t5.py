"""Against `transformers` on a line of text, and against plain equations on a graph."""

import json

import pytest
import torch
from onmt.inputters.inputter import dict_to_vocabs
from onmt.model_builder import build_base_model
from safetensors.torch import load_file, save_file

from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.host.models.pretrained import converted
from onmt_graph.neural.data.batching import Budget, Collator
from onmt_graph.nn.pretrained.t5_encoder import GraphAdapter
from onmt_graph.nn.pretrained.t5_layers import T5Config, speed_up
from support.entailment import from_hub
from support.t5 import preparer, save_random_t5

GRAPHS = [
    Graph.from_triples([("Ada", "born", "Ulm")], texts=["Ada was born in Ulm.", "Ulm."]),
    Graph.from_triples([("cat", "is", "x"), ("x", "of", "hen")], texts=["The cat is x of a hen."]),
]


def built(name, layout="line"):
    checkpoint = converted(str(name), "")
    checkpoint["opt"].graph_preparation["layout"] = layout
    model = build_base_model(checkpoint["opt"], dict_to_vocabs(checkpoint["vocab"]))
    model.load_state_dict(checkpoint, device=torch.device("cpu"))
    return model.eval(), checkpoint


def batch_of(prepare, graphs=GRAPHS):
    [rows] = Budget(100, "sents").group(list(map(prepare, graphs)), True)
    return Collator(prepare, 0, torch.device("cpu"))(rows)


def logits_of(model, batch):
    """-> [real target tokens, vocabulary]"""
    targets = batch.targets.view(len(batch.targets), -1, 1)
    hidden, _ = model(batch.source, targets, batch.source.lengths)
    return model.generator(hidden)[targets[:, 1:, 0] != 0]


def their_logits(model, batch):
    source, targets = batch.source.tokens[:, :, 0], batch.targets.view(len(batch.targets), -1)
    return model(source, source != 0, targets[:, :-1]).logits[targets[:, 1:] != 0]


@pytest.mark.parametrize("shape", ["t5", "flan"])
@pytest.mark.parametrize("with_gradients", [True, False])
def test_logits_and_gradients_are_those_of_transformers(tmp_path, shape, with_gradients):
    theirs, batch = save_random_t5(tmp_path, shape), batch_of(preparer())
    ours, _ = built(tmp_path)
    with torch.set_grad_enabled(with_gradients):
        found, wanted = logits_of(ours, batch), their_logits(theirs, batch)
    assert wanted.std() > 0.1
    torch.testing.assert_close(found, wanted, atol=1e-4, rtol=1e-4)
    if with_gradients:
        attention = theirs.encoder.block[0].layer[0].SelfAttention
        own = ours.encoder.embeddings.weight, ours.encoder.position_bias.weight
        others = theirs.shared.weight, attention.relative_attention_bias.weight
        gradients = (
            torch.autograd.grad(logits.square().mean(), weights)
            for logits, weights in ((found, own), (wanted, others))
        )
        torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize("is_scaled", [True, False])
@pytest.mark.parametrize("shape", ["t5", "flan"])
@torch.no_grad()
def test_a_model_as_transformers_5_saves_it(tmp_path, shape, is_scaled):
    """It calls every model tied, and has a key of its own for the scale."""
    theirs, batch = save_random_t5(tmp_path, shape), batch_of(preparer())
    config = json.loads((tmp_path / "config.json").read_text())
    config |= {"tie_word_embeddings": True, "scale_decoder_outputs": is_scaled}
    (tmp_path / "config.json").write_text(json.dumps(config))
    theirs.config.tie_word_embeddings = is_scaled  # by which transformers 4 scales
    ours, _ = built(tmp_path)
    wanted = their_logits(theirs, batch)
    torch.testing.assert_close(logits_of(ours, batch), wanted, atol=1e-4, rtol=1e-4)
    assert (ours.generator.weight is ours.encoder.embeddings.weight) == (shape == "t5")


def test_a_folder_without_all_its_weights_is_refused(tmp_path):
    theirs, whole = save_random_t5(tmp_path), tmp_path / "model.safetensors"
    weights = {name: x.clone() for name, x in load_file(whole).items()}
    save_file({k: v for k, v in weights.items() if "decoder.final" not in k}, whole)
    with pytest.raises(InputError, match=r"it lacks 'decoder\.norm\.weight'"):
        built(tmp_path)

    whole.unlink()
    theirs.save_pretrained(tmp_path, max_shard_size="60KB")
    built(tmp_path)
    shard = max(tmp_path.glob("model-*"))
    shard.write_bytes(shard.read_bytes()[:-10])
    with pytest.raises(InputError, match=f"{shard.name}: is damaged"):
        built(tmp_path)
    shard.unlink()
    with pytest.raises(InputError, match=f"it lacks {shard.name}"):
        built(tmp_path)


@pytest.mark.skipif(torch.__version__ < "2.3", reason="this torch lacks float16 on a CPU")
@pytest.mark.parametrize("by_autocast", [False, True])
@torch.no_grad()
def test_in_float16_a_large_residual_stream_does_not_overflow(tmp_path, by_autocast):
    save_random_t5(tmp_path, "flan")
    (model, _), batch = built(tmp_path), batch_of(preparer())
    for layer in (*model.encoder.layers, *model.decoder.layers):
        layer.feed_forward.up.weight *= 1000
        layer.feed_forward.down.weight *= 1000
    wanted = logits_of(model, batch)
    if not by_autocast:
        speed_up(model.half(), int8=False)
    with torch.autocast("cpu", torch.float16, enabled=by_autocast):
        assert (logits_of(model, batch) - wanted).norm() / wanted.norm() < 0.02


def test_the_smallest_real_model_has_the_tokens_and_logits_of_transformers():
    from transformers import AutoTokenizer, T5ForConditionalGeneration

    from onmt_graph.neural.prepare.preparers import preparer_for
    from onmt_graph.neural.settings.records import ModelSpec

    name = "google-t5/t5-small"
    ours, checkpoint = from_hub(built, name)
    vocab = checkpoint["vocab"]
    prepare = preparer_for(ModelSpec.of(checkpoint["opt"]).preparation, vocab["src"], vocab["tgt"])
    text = "Müller's 85.5-metre viaduct (1909) crosses the Rio Grande."
    wanted = AutoTokenizer.from_pretrained(name)(text).input_ids[:-1]
    assert prepare.target.lookup(prepare.target.split(text)) == wanted
    batch, theirs = batch_of(prepare), T5ForConditionalGeneration.from_pretrained(name).eval()
    with torch.no_grad():
        found, wanted = logits_of(ours, batch), their_logits(theirs, batch)
    torch.testing.assert_close(found, wanted, atol=1e-3, rtol=1e-3)


@torch.no_grad()
def test_a_search_step_by_step_gives_what_whole_texts_give(tmp_path):
    save_random_t5(tmp_path, "flan")
    (model, _), batch = built(tmp_path), batch_of(preparer())
    targets, lengths = batch.targets.view(len(batch.targets), -1, 1), batch.source.lengths
    whole, _ = model(batch.source, targets, lengths)
    nodes, distinct, _ = model.encoder(batch.source, lengths)
    model.decoder.init_state(batch.source, nodes, distinct)
    steps = range(whole.size(1))
    found = [model.decoder(targets[:, [n]], nodes, n, src_len=lengths)[0] for n in steps]
    is_real = targets[:, 1:, 0] != 0
    torch.testing.assert_close(torch.cat(found, 1)[is_real], whole[is_real], atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize(("int8", "error"), [(False, 1e-5), (True, 0.1)])
@torch.no_grad()
def test_the_faster_layers_keep_the_logits(tmp_path, int8, error):
    save_random_t5(tmp_path)
    (model, _), batch = built(tmp_path), batch_of(preparer())
    wanted = logits_of(model, batch)
    speed_up(model, int8)
    assert (logits_of(model, batch) - wanted).norm() / wanted.norm() < error
    assert not int8 or type(model.generator).__name__ == "Int8Linear"


@pytest.mark.parametrize("layout", ["levi", "levi-local"])
def test_positions_from_the_levi_graph_by_their_equation(tmp_path, layout):
    theirs = save_random_t5(tmp_path).double()
    model, prepare = built(tmp_path, layout)[0].double(), preparer(layout)
    batch = batch_of(prepare, GRAPHS[1:])
    tokens = batch.source.tokens[0, :, 0]
    spelt = [prepare.source.tokens[token] for token in tokens]
    assert "".join(spelt) == "▁cat▁x▁hen▁|▁is▁|▁|▁of▁|</s>"
    cat, x, hen, first, second = [0], [1, 2], [3], [4, 5, 6, 7, 8], [9, 10, 11, 12, 13]

    attention = theirs.encoder.block[0].layer[0].SelfAttention
    bias = model.encoder.unrelated_bias[:, None, None].repeat(1, len(tokens), len(tokens))
    bias = bias - (torch.inf if layout == "levi-local" else 0)
    for line in (cat + first + x, x + second + hen, [14]):
        own = attention.compute_bias(len(line), len(line))[0]
        for row, query in enumerate(line):
            bias[:, query, line] = own[:, row]
    wanted = theirs.shared(tokens)[None]
    for block in theirs.encoder.block:
        wanted = block.layer[0](wanted, position_bias=bias[None])[0]
        wanted = block.layer[1](wanted)
    wanted = theirs.encoder.final_layer_norm(wanted)

    found = model.encoder(batch.source, batch.source.lengths)[0]
    torch.testing.assert_close(found, wanted, atol=1e-5, rtol=1e-5)
    gradients = (
        torch.autograd.grad(each.sin().sum(), table)
        for each, table in (
            (found, model.encoder.embeddings.weight),
            (wanted, theirs.shared.weight),
        )
    )
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("kind", ["rgcn", "gat-local"])
def test_an_adapter_starts_as_nothing_and_then_follows_its_equation(kind):
    sizes = dict.fromkeys(("heads", "head_size", "encoder_layers", "decoder_layers"), 1)
    config = T5Config(
        vocabulary_size=9, size=32, feed_forward_size=8, is_gated=False, is_tied=True, **sizes
    )
    torch.manual_seed(1)
    adapter, graph = GraphAdapter(config, kind), batch_of(preparer()).source.graph
    x = torch.randn(len(graph.tokens), 32, requires_grad=True)
    assert adapter(x, graph).equal(x)

    torch.nn.init.normal_(adapter.up.weight)
    normed = x / (x.square().mean(1, keepdim=True) + 1e-6).sqrt()
    message = adapter.graph_layer(normed @ adapter.down.weight.T, graph)
    found, wanted = adapter(x, graph), x + message.clamp(min=0) @ adapter.up.weight.T
    assert not wanted.allclose(x)
    torch.testing.assert_close(found, wanted)
    torch.testing.assert_close(*(torch.autograd.grad(y.sin().sum(), x) for y in (found, wanted)))
