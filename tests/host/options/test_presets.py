"""What a run gets without `graph_preset`."""

import pytest
import yaml
from onmt.bin import build_vocab, train

from support import ROOT, french
from support.commands import error_of, succeeded
from support.tables import hotels
from support.toy import CONFIG, Project, load

PATHS = {"data", "save_data", "src_vocab", "save_model", "seed", "overwrite"}
BARE = dict.fromkeys(CONFIG.keys() - PATHS) | {"encoder_type": "cge-lw"}
SMALL = BARE | {"hidden_size": 64, "transformer_ff": 64, "layers": 1, "batch_size": 8}
NAMES = {"Ada's Inn": "Łęczna", "The 7 Seas": "St. Mary's", "東京ホテル": "Stoke-on-Trent"}
NEW = [{"triples": [[name, "city", city], [name, "class", "B"]]} for name, city in NAMES.items()]
TEXTS = [f"{name} is a budget hotel in {city}." for name, city in NAMES.items()]


@pytest.fixture(scope="module")
def copier(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("copier"), [each.to_json() for each in hotels(60)])
    project.write("new.jsonl", NEW)
    project.train(**SMALL | {"train_steps": 80, "dropout": [0.0]})
    return project


@pytest.fixture
def parse(project, monkeypatch):
    """The options of onmt_train, which onmt_build_vocab must agree with."""
    monkeypatch.chdir(project.folder)

    def parse(**options):
        project.configure(**BARE | options)
        vocab, opt = (
            command._get_parser().parse_known_args(["-config=config.yaml"])[0]
            for command in (build_vocab, train)
        )
        for name in ("graph_whole_values", "graph_bpe_merges", "share_vocab"):
            assert vars(vocab)[name] == vars(opt)[name]
        return opt

    return parse


def test_a_model_for_facts_says_new_names(copier):
    assert copier.translate("new.jsonl") == TEXTS


@pytest.mark.parametrize("reset", ["none", "all"])
def test_it_goes_on_as_it_was_trained(copier, reset):
    flags = "-train_from", copier.model, "-reset_optim", reset, "-save_model", reset
    steps = 82 if reset == "none" else 2
    assert "WARNING" not in succeeded(copier.try_training(*flags, "-train_steps", steps)).stderr
    assert load(copier.folder / f"{reset}_step_{steps}.pt")["opt"].optim == "muon"
    assert copier.translate("new.jsonl", models=[f"{reset}_step_{steps}.pt"]) == TEXTS


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({}, {"graph_whole_values": True, "graph_copy_progress": False, "batch_type": "sents"}),
        ({"decoder_type": "transformer"}, {"graph_copy_neighbours": True, "optim": "muon"}),
        ({"encoder_type": "rgcn"}, {"graph_swap_words": 0.7, "graph_swap_labels": 0}),
        ({"graph_bpe_merges": 50}, {"graph_whole_values": False, "copy_attn": True}),
        ({"graph_lower_case": True}, {"graph_whole_values": False, "graph_bpe_merges": 2000}),
        ({"graph_whole_values": False}, {"graph_bpe_merges": 2000, "copy_attn": True}),
        ({"copy_attn": False}, {"graph_whole_values": False, "graph_swap_words": 0}),
        ({"input_feed": 0}, {"graph_whole_values": False, "copy_attn": False}),
        ({"graph_softmax_size": 9}, {"graph_whole_values": False, "copy_attn": False}),
        ({"learning_rate": 0.5}, {"optim": "sgd", "decay_method": "none", "copy_attn": True}),
        ({"train_steps": 0}, {"optim": "muon", "decay_method": "none"}),
        ({"train_from": "old.pt"}, {"copy_attn": False, "graph_swap_words": 0, "optim": "sgd"}),
        ({"graph_preset": "none"}, {"copy_attn": False, "graph_bpe_merges": 2000, "optim": "sgd"}),
        ({"graph_preset": "faithful", "enc_hid_size": 64}, {"hidden_size": -1}),
    ],
    ids=str,
)
def test_the_users_options_win(parse, options, wanted):
    opt = parse(**options)
    assert {name: vars(opt)[name] for name in options | wanted} == options | wanted


@pytest.mark.parametrize("source", ["fr_toy.conllu", ROOT / "tests/inputs/reentrant.amr"])
def test_trees_and_amr_get_no_preset(project, parse, source):
    project.write("fr_toy.conllu", french.treebank(3))
    succeeded(project.run("onmt_graph", "convert", source, "-o", "train.jsonl"))
    assert (parse().graph_preset, parse().copy_attn) == (None, False)


def test_a_flag_for_one_command_alone(project):
    project.configure(graph_preset=None, train_steps=2)
    succeeded(project.build_vocab())
    assert "run onmt_build_vocab again" in error_of(project.try_training("-graph_lower_case"))
    succeeded(project.build_vocab("-graph_bpe_merges", 5))
    succeeded(project.try_training())
    assert len(load(project.model)["opt"].graph_preparation["merges"]) == 5


def test_the_recipes_configs_from_scratch_opt_out():
    configs = [yaml.safe_load(path.read_text()) for path in ROOT.glob("recipes/*/*.yaml")]
    assert {config.get("graph_preset") for config in configs if "src_vocab" in config} == {"none"}
