import json

import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from onmt_graph.checking.entailment.checker import EntailmentChecker
from onmt_graph.checking.entailment.windows import Window, windows
from onmt_graph.errors import InputError
from onmt_graph.graph import Graph
from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.models.cards import languages_in
from onmt_graph.neural.models.entailment import THRESHOLDS, AdaptedTagger, Pretrained, load_tagger
from onmt_graph.values.passage import Span
from support.entailment import from_hub, save_random_model

PAIRS = [
    ("Ada was born in Ashby.", "Ada comes from Ashby."),
    ("Ada was born in Ashby.", "Ada was not born there."),
    ("It rains.", "Ada was born in Ashby."),
    ("It snows.", "Ada was born in Ashby."),
]


def plain_log_odds(name):
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name).requires_grad_(False)
    logits = [model(**tokenizer(*pair, return_tensors="pt")).logits[0] for pair in PAIRS]
    return torch.stack(logits).double().softmax(1)[:, 1].logit().tolist()


@pytest.mark.parametrize("family", ["deberta-v2", "bert"])
def test_the_odds_are_those_of_transformers(tmp_path, family):
    folder = save_random_model(tmp_path, family=family)
    tagger = load_tagger(folder, int8=False)
    assert [tagger.odds(*pair) for pair in PAIRS] == pytest.approx(plain_log_odds(folder), abs=1e-4)


def test_the_smallest_real_model_in_int8():
    name = "cross-encoder/nli-deberta-v3-xsmall"
    model = from_hub(load_tagger, name)
    odds = [model.odds(*pair) for pair in PAIRS]
    assert odds == pytest.approx(plain_log_odds(name), abs=0.7)
    assert [each > 0 for each in odds] == [True, False, False, False]
    graph = Graph.from_triples([("Ada", "birthPlace", "Ashby")])
    texts = [
        "Ashby is Ada's birthplace.",
        "Ada died in Ashby.",
        "Ashby is Ada's birthplace. It is big.",
    ]
    verdicts = EntailmentChecker(model, PhraseBook())(texts, [graph] * 3)
    assert [(x.facts[0].said, x.ok) for x in verdicts] == [
        (True, True),
        (False, False),
        (True, False),
    ]


def test_a_long_text_is_read_in_windows_that_fit_and_leave_nothing_out(tmp_path):
    tagger = load_tagger(save_random_model(tmp_path, window=128))
    statements = [f"Fact f{n} holds." for n in range(40)]
    text = " ".join(f"f{n}" for n in range(40))
    found = list(windows(statements, text, [Span(0, len(text))], tagger, needed=40))
    for window in found:
        [(start, end)] = window.sentences
        assert tagger.size(" ".join(window.statements.values()) + text[start:end]) <= 128
    pieces = dict.fromkeys(window.sentences[0] for window in found)
    assert "".join(text[start:end] for start, end in pieces) == text
    assert {number for window in found for number in window.statements} == set(range(40))


def test_the_adapter_is_a_low_rank_update_and_a_head(tmp_path):
    folder, name = save_random_model(tmp_path), "deberta.encoder.layer.1.output.dense"
    up, down, head = torch.randn(32, 2), torch.randn(2, 48), torch.randn(3, 32)
    adapter = {f"{name}.up": up, f"{name}.down": down, "head.weight": head}
    tagger = AdaptedTagger(
        Pretrained.load(folder), adapter | {"head.bias": torch.tensor(THRESHOLDS)}, "cpu", False
    )
    said, tags = tagger(Window({0: "ab", 1: "c"}, "No. Yes", [Span(4, 7)]))

    _, network, tokenizer, _ = Pretrained.load(folder)
    network.get_submodule(name).weight += up @ down
    ids = tokenizer("ab c", "Yes", return_tensors="pt").input_ids  # [CLS] a b _ c [SEP] Y e s [SEP]
    odds = network.deberta(ids).last_hidden_state[0] @ head.T
    assert said == pytest.approx([-float(odds[1:3, 0].mean()), -float(odds[4, 0])], abs=1e-3)
    assert [tag[:2] for tag in tags] == [(4, 5), (5, 6), (6, 7)]
    assert torch.tensor([tag[2:] for tag in tags]).allclose(odds[6:9, 1:], atol=1e-3)


def test_the_model_card_lists_the_languages(tmp_path):
    assert load_tagger(save_random_model(tmp_path)).languages == {"en"}
    (tmp_path / "README.md").write_text("---\nlanguage:\n- de\n- fr\n---\n")
    assert load_tagger(str(tmp_path)).languages == {"de", "fr"}


@pytest.mark.parametrize(
    ("listed", "known"),
    [
        *((each, "en") for each in ("English", "eng", "en-GB", "eng_Latn", "[EN, code]", "[]")),
        ("[french, Deutsch, dut]", "de fr nl"),
        ("[zh-TW, iw, no]", "he no zh"),
        ("[cmn, nb]", "no zh"),
    ],
)
def test_a_language_may_be_listed_by_any_name_or_code(tmp_path, listed, known):
    (card := tmp_path / "README.md").write_text(f"---\nlanguage: {listed}\n---\n")
    assert languages_in(card) == set(known.split())


@pytest.mark.parametrize("listed", ["multilingual", "[Multilingual, de]"])
def test_a_multilingual_model_knows_any_language(tmp_path, listed):
    (card := tmp_path / "README.md").write_text(f"---\nlanguage: {listed}\n---\n")
    assert languages_in(card) > {"en", "de", "sw", "ja"}


def test_a_model_that_lacks_a_weight_is_refused(tmp_path):
    folder, file = save_random_model(tmp_path), tmp_path / "model.safetensors"
    weights = {
        name: x.clone() for name, x in load_file(file).items() if name != "classifier.weight"
    }
    save_file(weights, file, metadata={"format": "pt"})
    with pytest.raises(InputError, match=r"it lacks the weight classifier\.weight"):
        load_tagger(folder)


def test_other_kinds_of_model_are_refused(tmp_path):
    with pytest.raises(InputError, match="cannot be loaded"):
        load_tagger(str(tmp_path))
    save_random_model(tmp_path, labels={0: "sad", 1: "glad"})
    with pytest.raises(InputError, match="is no entailment model: its labels are sad, glad"):
        load_tagger(str(tmp_path))


def test_neither_code_nor_a_pickle_is_loaded(tmp_path):
    save_random_model(tmp_path)
    config = json.loads((tmp_path / "config.json").read_text())
    own = {"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}
    (tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    (tmp_path / "config.json").write_text(json.dumps(config | own))
    with pytest.raises(InputError, match="cannot be loaded"):
        load_tagger(str(tmp_path))
    assert not (tmp_path / "ran").exists()

    (tmp_path / "config.json").write_text(json.dumps(config))
    weights = AutoModelForSequenceClassification.from_pretrained(tmp_path).state_dict()
    torch.save(weights, tmp_path / "pytorch_model.bin")
    (tmp_path / "model.safetensors").unlink()
    with pytest.raises(InputError, match="safetensors"):
        load_tagger(str(tmp_path))
