"""Every way in leads to one engine, and gives the same text."""

import json

import pytest
from onmt.bin.translate import _get_parser
from onmt.constants import CorpusTask
from onmt.inference_engine import InferenceEnginePY
from onmt.inputters import dynamic_iterator
from onmt.translate import translator

from onmt_graph.api import Verbaliser
from onmt_graph.graph import Graph
from support.commands import succeeded
from support.toy import GRAPHS, TEXTS, Project

LARGE = {"triples": [["cat", "chases", "dog"], ["fox", "feeds", "hen"]], "texts": ["A hen."]}
SOME = [GRAPHS[3], LARGE, GRAPHS[8]]
EXPECTED = [TEXTS[3], "The cat chases the dog. The fox feeds the hen.", TEXTS[8]]


@pytest.fixture(scope="module")
def parted(tmp_path_factory):
    """Its stored search writes large graphs in parts."""
    project = Project(tmp_path_factory.mktemp("parted"))
    project.write("some.jsonl", SOME)
    project.train(
        data={"train": {"path_src": "train.jsonl"}, "valid": {"path_src": "some.jsonl"}},
        graph_decoding={"graph_most_edges": 1},
        **{"train_steps": 80, "valid_steps": 80, "valid_metrics": ["BLEU"]},
        **{"scoring_debug": True, "dump_preds": "."},
    )
    return project


def test_the_commands_the_api_and_validation_agree(parted):
    printed = parted.run(
        "onmt_graph", "generate", "some.jsonl", "-m", parted.model, "--format=text", "--unchecked"
    )
    assert succeeded(printed).stdout.splitlines() == EXPECTED
    assert parted.translate("some.jsonl") == parted.read("preds.valid_step_80.txt") == EXPECTED
    assert [x.text for [x] in Verbaliser(parted.model).generate(SOME, checked=False)] == EXPECTED


def test_the_hosts_inference_engine_takes_a_list_and_writes_nothing(parted, tmp_path, monkeypatch):
    monkeypatch.setattr("onmt.inference_engine.init_logger", lambda _: None)  # it is process-wide
    flags = f"-model={parted.model}", f"-src={parted.folder}/train.jsonl", f"-output={tmp_path}/out"
    opt = _get_parser().parse_args(flags)
    opt._all_transform = []
    engine = InferenceEnginePY(opt)
    _, texts = engine.infer_list(list(map(json.dumps, SOME)))
    assert (texts, list(tmp_path.iterdir())) == ([[text] for text in EXPECTED], [])
    assert engine.infer_file()[1] == [[text] for text in TEXTS]


@pytest.mark.parametrize("reports", [True, False])
def test_the_hosts_builders_take_their_arguments_by_place_and_by_name(parted, caplog, reports):
    opt = _get_parser().parse_args([f"-model={parted.model}", "-src=unread.jsonl"])
    built, lines = translator.build_translator(opt, 0, reports), [json.dumps(SOME[0])]
    build = dynamic_iterator.build_dynamic_dataset_iter
    by_place = build(opt, {}, built.vocabs, False, CorpusTask.INFER, src=lines)
    by_name = build(opt, transforms_cls={}, vocabs=built.vocabs, task=CorpusTask.INFER, src=lines)
    with caplog.at_level("INFO"):
        assert built._translate(by_place)[1] == built._translate(by_name)[1] == [EXPECTED[:1]]
    assert ("PRED SCORE" in caplog.text) == reports


def test_targets_keep_a_graph_whole_with_a_warning(parted):
    parted.translate("some.jsonl", "-tgt", parted.write("some.txt", EXPECTED))
    assert "1 graph whole in spite of graph_most_edges, since tgt is given: line 2" in parted.log


def test_targets_that_are_all_blank_are_scored(trained):
    source, targets = trained.write("one.jsonl", GRAPHS[:1]), trained.write("blank.txt", [""])
    assert trained.translate(source, "-tgt", targets) == TEXTS[:1]
    assert "GOLD SCORE" in trained.log


def test_a_mark_is_exempt_from_blocking_however_it_is_joined(trained):
    def stops(*flags):
        source = trained.write("one.jsonl", GRAPHS[:1])
        [text] = trained.translate(source, "-block_ngram_repeat", 1, "-min_length", 12, *flags)
        return text.count(".")

    assert stops() == 1 < stops("-ignore_when_blocking", ".", "zebra")
    assert "the model has no token zebra" in trained.log


def test_a_new_tokeniser_and_a_new_family_need_one_registration_each(
    trained, tmp_path, monkeypatch
):
    import torch

    from onmt_graph.host.models.building import FAMILIES
    from onmt_graph.neural.prepare.tokenizers import TOKENIZERS, Vocabulary
    from support.toy import load

    class Shouting(Vocabulary):
        def join(self, tokens, names):
            return super().join(tokens, names).upper()

    checkpoint = load(trained.model)
    checkpoint["opt"].graph_preparation["tokenizer"] = "shouting"
    checkpoint["opt"].graph_family = "other"
    torch.save(checkpoint, tmp_path / "m.pt")
    monkeypatch.setitem(TOKENIZERS, "shouting", Shouting)
    with pytest.raises(Exception, match="family other is unknown"):
        Verbaliser(tmp_path / "m.pt")
    monkeypatch.setitem(FAMILIES, "other", FAMILIES["scratch"])
    assert (
        Verbaliser(tmp_path / "m.pt").text(Graph.from_json(json.dumps(GRAPHS[0])), checked=False)
        == TEXTS[0].upper()
    )
