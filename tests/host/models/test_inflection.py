"""`graph_inflection`, through the real commands."""

import re
from dataclasses import replace

import pytest

from onmt_graph.api import Verbaliser
from onmt_graph.graph import read_corpus
from support import french
from support.commands import error_of, succeeded
from support.toy import MUON, Project

OPTIONS = MUON | {"graph_inflection": True, "encoder_type": "rgcn", "enc_layers": 2, "layers": None}
OPTIONS |= {"dec_layers": 1, "train_steps": 120, "valid_metrics": ["BLEU"], "valid_steps": 120}
OPTIONS["data"] = {"train": {"path_src": "train.jsonl"}, "valid": {"path_src": "new.jsonl"}}
NOUNS = {"bocal": ("Masc", "bocaux"), "aile": ("Fem", "ailes"), "bal": ("Masc", "bals")}
NEW = [  # no lemma of these is in the training texts
    (("bocal", "Plur", "bleu"), "discuter", ("aile", "Sing", "bleu")),
    (("aile", "Sing", "rond"), "profiter", ("bocal", "Sing", "bleu")),
    (("aile", "Plur", "bleu"), "profiter", ("aile", "Plur", "rond")),
]
TEXTS = [
    "Les bocaux bleus discutent de l'aile bleue.",
    "L'aile ronde profite du bocal bleu.",
    "Les ailes bleues profitent des ailes rondes.",
]


def convert(project, name, lines):
    project.write("fr_toy.conllu", lines)
    flags = "--deep", "--lang=fr", "--words", "-o", name
    succeeded(project.run("onmt_graph", "convert", "fr_toy.conllu", *flags))


@pytest.fixture(scope="module")
def realiser(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("realiser"))
    convert(project, "train.jsonl", french.treebank(300))
    convert(project, "new.jsonl", [line for each in NEW for line in french.sentence(*each, NOUNS)])
    project.train(**OPTIONS)
    return project


def test_new_lemmas_are_inflected_elided_and_contracted(realiser):
    assert realiser.translate("new.jsonl") == TEXTS
    assert realiser.translate("new.jsonl", models=[realiser.model] * 2) == TEXTS
    command = "onmt_graph", "generate", "new.jsonl", "-m", realiser.model, "--format", "text"
    result = succeeded(realiser.run(*command))
    assert (result.stdout.splitlines(), result.stderr) == (TEXTS, "")


def test_only_training_needs_the_words(realiser):
    bare = [replace(graph, meta={}) for graph in read_corpus(realiser.folder / "new.jsonl")]
    assert realiser.translate(realiser.write("bare.jsonl", [x.to_json() for x in bare])) == TEXTS


def test_a_search_scores_a_text_as_training_does(realiser):
    """A search updates the subtrees' states step by step, and training makes them all at once."""
    flags = "-length_penalty", "none", "-graph_missing_penalty", 0, "-verbose"
    # Two sequences of tokens spell l', so a search may have found the other.
    graphs = [x for x in read_corpus(realiser.folder / "train.jsonl") if "'" not in x.texts[0]]
    texts = [graph.texts[0] for graph in graphs]
    corpus = realiser.write("unelided.jsonl", [graph.to_json() for graph in graphs])
    realiser.translate(corpus, "-tgt", realiser.write("gold.txt", texts), *flags)
    found, given = (
        list(map(float, re.findall(rf"^{name} SCORE: (\S+)$", realiser.log, re.M)))
        for name in ("PRED", "GOLD")
    )
    assert len(found) == len(texts)
    assert found == pytest.approx(given, abs=1e-3)


@pytest.mark.parametrize("flags", [["-beam_size", 1], ["-beam_size", 4]], ids=str)
def test_each_node_of_a_tree_unlike_any_in_training_is_said_once(realiser, flags):
    names = [f"x{number}" for number in range(10, 22)]
    nodes = [{"text": name, "feats": {"upos": "NOUN"}} for name in names]
    edges = [[number // 3, "A2", number + 1] for number in range(len(names) - 1)]
    realiser.write("odd.jsonl", [{"nodes": nodes, "edges": edges}])
    [text] = realiser.translate("odd.jsonl", "-graph_missing_penalty", 100, *flags)
    assert sorted(re.findall(r"x\d\d", text.lower())) == names


def test_a_node_that_is_left_out_gets_a_warning(realiser, caplog):
    graph = next(read_corpus(realiser.folder / "new.jsonl"))
    [[found]] = Verbaliser(realiser.model).generate([graph], max_length=3)
    assert {"discuter", "aile"} <= set(found.missing)
    assert "bocal" not in found.missing
    assert re.search("new.jsonl:1: the text lacks .*aile", caplog.text)


def test_fine_tuning_teaches_the_lexicon_an_exception(realiser, project):
    lines = french.sentence(("bal", "Plur", "noir"), "parler", ("bal", "Sing", "vert"), NOUNS)
    convert(project, "train.jsonl", lines)
    [graph] = read_corpus(project.folder / "train.jsonl")
    assert project.translate(models=[realiser.model]) == [graph.texts[0].replace("bals", "baux")]
    own = dict.fromkeys(("encoder_type", "layers", "hidden_size"))
    project.configure(train_steps=2, learning_rate=0.0001, reset_optim="all", **own)
    succeeded(project.try_training("-train_from", realiser.model))
    assert project.translate() == [graph.texts[0]]
    assert project.translate(realiser.folder / "new.jsonl")[1:] == TEXTS[1:]


def test_a_corpus_without_words_is_refused(project):
    project.configure(graph_inflection=True)
    assert error_of(project.build_vocab()) == (
        "train.jsonl:1: the graph lacks its text's words; convert its treebank with --words"
    )


@pytest.mark.parametrize(
    ("options", "need"),
    [
        ({"decoder_type": "rnn"}, "a plain Transformer decoder"),
        ({"graph_levi": True}, "graph_levi false"),
        ({"encoder_type": "transformer"}, "a graph encoder"),
        ({"graph_bpe_merges": 10}, "graph_bpe_merges 0"),
        ({"graph_swap_words": 0.5}, "a model without graph_inflection"),
    ],
    ids=str,
)
def test_what_does_not_go_with_it(project, options, need):
    project.configure(graph_inflection=True, **options)
    assert need in error_of(project.try_training())
