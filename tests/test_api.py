"""onmt_graph.api, `onmt_graph generate`, and onmt_graph.nn from outside."""

import json
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor

import networkx as nx
import pytest

from onmt_graph.api import InputError, Verbaliser, as_graph
from onmt_graph.graph import Edge, Graph, Node, read_corpus
from support import INPUTS, ROOT
from support.commands import error_of, run, run_afresh, succeeded
from support.toy import GRAPHS, MUON, TEXTS, weights

TRIPLES = [graph["triples"] for graph in GRAPHS]
COPYING = ROOT / "tests/checkpoints/format1.copying"


@pytest.fixture(scope="module")
def model(trained):
    return Verbaliser(trained.model)


def test_triples_records_and_networkx_graphs(model):
    network = nx.DiGraph([(1, "dog", {"label": "feeds"})])
    network.nodes[1]["text"] = "fox"
    triples = [("fox", "feeds", "dog")]
    for graph in (triples, iter(triples), Graph.from_triples(triples), network):
        assert model.text(graph) == "The fox feeds the dog."


def test_a_networkx_graph_keeps_features_parallel_edges_and_lone_nodes():
    network = nx.MultiGraph([("a", 7, {"label": "r"}), ("a", 7, {"relation": "q"})])
    network.add_node("b", feats={"upos": "X"})
    edges = Edge(0, "r", 1), Edge(0, "q", 1), Edge(1, "r", 0), Edge(1, "q", 0)
    nodes = Node("a"), Node("7"), Node("b", {"upos": "X"})
    assert as_graph(network) == Graph(nodes=nodes, edges=edges)


def test_n_best_lists_equal_onmt_translates(model, trained):
    texts, scores = trained.scored("train.jsonl", "-n_best", 3)
    found = [each for own in model.generate(TRIPLES, n_best=3, batch_size=5) for each in own]
    assert [each.text for each in found] == texts
    assert [each.score for each in found] == pytest.approx(scores, abs=1e-4)


def test_attention_is_over_the_graphs_own_nodes_whatever_the_batch():
    model, graphs = Verbaliser(f"{COPYING}.pt"), list(read_corpus(f"{COPYING}.jsonl"))
    graphs.append(Graph(nodes=graphs[0].nodes[:1]))
    together = model.generate(graphs, attention=True)
    for graph, (found,) in zip(graphs, together, strict=True):
        assert found.attention.shape == (len(found.tokens), len(graph.nodes))
        assert found.attention.sum(1) == pytest.approx(1)
        alone = model.generate([graph], attention=True)[0][0]
        assert found.attention == pytest.approx(alone.attention, abs=1e-5)
    assert [own[0].text for own in together[:-1]] == [graph.texts[0] for graph in graphs[:-1]]


def test_empty_graphs_and_cut_texts(model, caplog):
    empty, cut = model.generate([[], TRIPLES[0]], beam_size=1, max_length=2, attention=True)
    assert (empty[0].text, empty[0].score) == ("", None)
    assert (cut[0].text, cut[0].is_cut) == ("The cat", True)
    assert "graph 2: the text is cut" in caplog.text


def test_threads_share_a_model_and_an_ensemble(trained):
    model = Verbaliser(trained.model, trained.folder / "model_step_150.pt", int8=True)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(model.text, TRIPLES)) == TEXTS


@pytest.mark.parametrize(
    ("graphs", "options", "message"),
    [
        (TRIPLES[0], {}, "graph 1: a triple is .*, not 'cat'"),
        ([[], [("a", "r", None)]], {}, "graph 2: a value is missing"),
        ([nx.DiGraph([(1, 2)])], {}, "graph 1: the edge from 1 to 2 has no attribute 'label'"),
        (TRIPLES, {"n_best": 0}, "n_best must be a whole number from 1"),
        (TRIPLES, {"n_best": 3, "beam_size": 2}, "needs a beam at least as wide"),
    ],
)
def test_mistakes(model, graphs, options, message):
    with pytest.raises(InputError, match=message):
        model.generate(graphs, **options)


def test_generate_reads_any_format_from_standard_input(trained):
    trained.write("in.csv", ["id;s;p;o", "007;hen;feeds;cat"])
    command = f"cat in.csv | onmt_graph generate - --model {trained.model} --n-best 2"
    result = succeeded(run_afresh("sh", "-c", command, cwd=trained.folder))
    record = json.loads(result.stdout)
    assert (record["id"], record["text"]) == ("007", "The hen feeds the cat.")
    assert record["score"] == record["n_best"][0]["score"] > record["n_best"][1]["score"]
    assert result.stderr == ""


@pytest.mark.parametrize(
    ("name", "count"),
    [("awkward-text.jsonl", 6), ("agenda-no-relations.json", 2), ("labels.ttl", 1)],
)
def test_generate_writes_a_line_for_each_graph(trained, name, count):
    args = "generate", INPUTS / name, "-m", trained.model, "-o", "out.jsonl"
    succeeded(trained.run("onmt_graph", *args))
    records = list(map(json.loads, trained.read("out.jsonl")))
    assert [list(record) for record in records] == [["id", "text", "score"]] * count


def test_the_examples_of_the_manual_run(trained, tmp_path):
    (tmp_path / "model.pt").symlink_to(trained.model)
    manual = "".join((ROOT / f"docs/{x}.md").read_text(encoding="utf-8") for x in ("api", "models"))
    code = "\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL))
    printed = succeeded(run_afresh(sys.executable, "-c", code, cwd=tmp_path)).stdout
    assert printed.endswith("torch.Size([5, 64])\n")


def test_an_encoder_from_outside_the_package_learns_the_edges(project):
    def with_encoder(*command, path=str(ROOT / "examples/own_encoder.py")):
        return run(*command, cwd=project.folder, ONMT_GRAPH_ENCODERS=path)

    options = {"encoder_type": "gated-sum", "graph_levi": False, "train_steps": 150, **MUON}
    project.configure(**options, graph_encoder_options={"bais": False})
    assert "defaults of gated-sum are {'bias': True}" in error_of(
        with_encoder("onmt_train", "-config=config.yaml")
    )

    # `train` works in a folder of its own, where this relative path would lead nowhere.
    data = {"train": {"path_src": "../../train.jsonl"}}
    project.configure(**options, data=data, graph_encoder_options={"bias": False})
    flags = "train.jsonl", "-o", project.model, "--work=w", "--config=config.yaml"
    relative = os.path.relpath(ROOT / "examples/own_encoder.py", project.folder)
    succeeded(with_encoder("onmt_graph", "train", *flags, path=relative))
    assert [name for name in weights(project.model) if "body.layers" in name] == [
        "encoder.body.layers.0.weight"
    ]
    printed = succeeded(
        with_encoder("onmt_graph", "generate", "train.jsonl", "-m", project.model)
    ).stdout
    assert [json.loads(line)["text"] for line in printed.splitlines()] == TEXTS
    assert "gated-sum is not registered" in error_of(project.try_translating("train.jsonl"))
