"""Swapped words, copy progress and neighbours, the penalty for omissions, and writing in parts."""

import json
from itertools import permutations

import pytest

from onmt_graph.api import Verbaliser
from support.commands import error_of, succeeded
from support.toy import GRAPHS, MUON, Project

FOLLOWING = {"graph_copy_progress": True, "graph_copy_neighbours": True}
ADDITIONS = {"copy_attn": True, "graph_swap_words": 0.7} | FOLLOWING | MUON
KNOWN = ["Anna Berg", "Carl", "Dora Engel", "Finn", "Greta"]


def visit(guest, host):
    return {"triples": [[guest, "visits", host]], "texts": [f"{guest} visits {host}."]}


VISITS = [visit(*pair) for pair in permutations(KNOWN, 2)]
NEW = [visit("Okoro Tilden", "Zyx"), visit("Marlo", "Quill Ashby"), visit("Tarn", "Bello")]
WANTED = [graph["texts"][0] for graph in NEW]
CHAIN = {"triples": [["Finn", "visits", "Greta"], ["Carl", "visits", "Finn"]]}


@pytest.fixture(scope="module")
def swapper(tmp_path_factory):
    """Five names are all that it has been given."""
    project = Project(tmp_path_factory.mktemp("swapper"), VISITS)
    project.write("new.jsonl", NEW)
    project.train(**ADDITIONS, train_steps=200, save_checkpoint_steps=100)
    return project


def test_new_names_are_spelled_whatever_the_batch(swapper):
    texts, scores = swapper.scored("new.jsonl")
    assert texts == WANTED
    assert swapper.scored("new.jsonl", "-batch_size", 1) == (texts, pytest.approx(scores, abs=1e-5))
    assert swapper.translate("new.jsonl", models=["model_step_100.pt", swapper.model]) == WANTED


def test_a_search_follows_progress_as_training_does(swapper):
    """The host scores a given text in one pass, and a search goes token by token."""
    gold = swapper.write("gold.txt", WANTED)
    swapper.translate("new.jsonl", "-tgt", gold, "-length_penalty", "none")
    found, given = (float(part.split(",")[0]) for part in swapper.log.split("SCORE: ")[1:])
    assert given == pytest.approx(found, abs=2e-4)


def test_without_swapping_the_names_are_learned_by_heart(tmp_path):
    project = Project(tmp_path, VISITS)
    project.train(**ADDITIONS | {"graph_swap_words": 0})
    assert project.translate() == [graph["texts"][0] for graph in VISITS]
    assert not set(project.translate(project.write("new.jsonl", NEW))) & set(WANTED)


def test_a_linearised_model_says_a_label_that_it_has_never_seen(tmp_path):
    project = Project(tmp_path, VISITS)
    words = {"graph_bpe_merges": 0, "graph_swap_labels": 0.5, "encoder_type": "transformer"}
    project.train(**ADDITIONS | words)
    project.write("new.jsonl", [{"triples": [["Okoro", "admires", "Finn"]]}])
    assert project.translate("new.jsonl") == ["Okoro admires Finn."]


@pytest.mark.parametrize("penalty", [0.5, 50])
def test_an_omission_costs_the_penalty_and_is_reported(trained, penalty):
    """This model cannot say Zyx. However much that costs, to ramble on would cost more."""
    graph = {"nodes": ["cat", "dog", "Zyx"], "edges": [[0, "chases", 1]]}
    trained.write("in.jsonl", [GRAPHS[0], graph])
    plain = "-length_penalty", "none"
    texts, scores = trained.scored("in.jsonl", *plain)
    assert "lacks" not in trained.log
    lowered = pytest.approx([scores[0], scores[1] - penalty], abs=1e-4)
    assert trained.scored("in.jsonl", *plain, "-graph_missing_penalty", penalty) == (texts, lowered)
    assert trained.log.count("lacks") == 1
    assert "in.jsonl:2: the text lacks Zyx\n" in trained.log

    flags = "-m", trained.model, "--missing", "--unchecked"
    printed = trained.run("onmt_graph", "generate", "in.jsonl", *flags)
    records = map(json.loads, succeeded(printed).stdout.splitlines())
    assert [record["missing"] for record in records] == [[], ["Zyx"]]


def test_the_penalty_prefers_the_text_that_says_everything(project):
    graph = {"triples": [["cat", "chases", "dog"]]}
    project.write("train.jsonl", [graph | {"texts": ["A cat."] * 3 + ["A cat and a dog."]}])
    project.train(train_steps=40, graph_decoding={"graph_missing_penalty": 3})
    assert project.translate() == ["A cat and a dog."]
    flags = "-graph_missing_penalty", 0, "-length_penalty", "none"
    assert project.translate("train.jsonl", *flags) == ["A cat."]


def test_a_large_graph_is_written_in_parts(swapper):
    swapper.write("large.jsonl", [NEW[0], CHAIN, "", CHAIN])
    texts = swapper.translate("large.jsonl", "-graph_most_edges", 1, "-n_best", 2)
    both = "Carl visits Finn. Finn visits Greta."
    assert texts[::2] == [WANTED[0], both, "", both]


def test_the_api_writes_in_parts_and_attends_to_the_whole_graphs_nodes(tmp_path):
    project = Project(tmp_path, VISITS)
    project.train(**ADDITIONS, graph_bpe_merges=0, graph_decoding={"graph_most_edges": 1})
    [[found]] = Verbaliser(project.model).generate([CHAIN["triples"]], attention=True)
    assert (found.text, found.missing) == ("Carl visits Finn. Finn visits Greta.", ())
    names = ["Finn", "Greta", "Carl"]
    copied = zip(found.tokens, found.attention.argmax(1), strict=True)
    assert [names[node] for token, node in copied if token in names] == [
        "Carl",
        "Finn",
        "Finn",
        "Greta",
    ]


def test_a_bad_penalty(trained):
    message = error_of(trained.try_translating("train.jsonl", "-graph_missing_penalty", "nan"))
    assert message == "command line: graph_missing_penalty: expected a number from 0, not nan"
