import json

import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from onmt_graph.checking.entailment.questions import Pair
from onmt_graph.errors import InputError
from onmt_graph.neural.models.cards import languages_in
from onmt_graph.neural.models.entailment import EntailmentModel
from support.entailment import from_hub, save_random_model

PAIRS = [
    Pair("Ada was born in Ashby.", "Ada comes from Ashby."),
    Pair("Ada was born in Ashby.", "Ada was not born there."),
    Pair("It rains.", "Ada was born in Ashby."),
    Pair("It snows.", "Ada was born in Ashby."),
]


def plain_log_odds(name):
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name).requires_grad_(False)
    logits = [model(**tokenizer(*pair, return_tensors="pt")).logits[0] for pair in PAIRS]
    return torch.stack(logits).double().softmax(1)[:, 1].logit().tolist()


@pytest.mark.parametrize("family", ["deberta-v2", "bert"])
def test_the_odds_are_those_of_transformers(tmp_path, family):
    folder = save_random_model(tmp_path, family=family)
    assert EntailmentModel(folder, int8=False)(PAIRS) == pytest.approx(
        plain_log_odds(folder), abs=1e-4
    )


def test_the_smallest_real_model_in_int8():
    name = "cross-encoder/nli-deberta-v3-xsmall"
    model = from_hub(EntailmentModel, name)
    odds = model(PAIRS)
    assert odds == pytest.approx(plain_log_odds(name), abs=0.7)
    assert [each > 0 for each in odds] == [True, False, False, False]
    assert [model.is_name(word) for word in ("napoleon", "bridge")] == [True, False]


def test_a_pair_is_judged_once_and_whatever_its_batch(tmp_path, monkeypatch):
    folder = save_random_model(tmp_path)
    model, rows = EntailmentModel(folder), []
    classify = model._classify
    monkeypatch.setattr(model, "_classify", lambda x: rows.extend(x["input_ids"]) or classify(x))
    together = model(PAIRS + PAIRS)
    assert (model(PAIRS) * 2, len(rows)) == (together, len(PAIRS))
    alone = EntailmentModel(folder)
    assert [alone([pair])[0] for pair in PAIRS] == pytest.approx(together[:4], abs=1e-4)


def test_a_long_pair_is_judged_in_parts_that_fit_and_leave_nothing_out(tmp_path):
    folder = save_random_model(tmp_path, window=64)
    model, tokenizer = EntailmentModel(folder), AutoTokenizer.from_pretrained(folder)
    pair = Pair(*(" ".join(f"{letter}{n}" for n in range(60)) for letter in "ph"))
    rows = list(model._parts(pair))
    assert all(len(tokenizer(*part).input_ids) <= 64 for row in rows for part in row)
    assert "".join(row[0].hypothesis for row in rows) == pair.hypothesis
    for row in rows:
        assert set(pair.premise.split()) <= {word for part in row for word in part.premise.split()}
    assert model([pair]) == pytest.approx([min(max(model(row)) for row in rows)], abs=1e-4)


def test_the_model_card_lists_the_languages(tmp_path):
    assert EntailmentModel(save_random_model(tmp_path)).languages == {"en"}
    (tmp_path / "README.md").write_text("---\nlanguage:\n- de\n- fr\n---\n")
    assert EntailmentModel(str(tmp_path)).languages == {"de", "fr"}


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
        EntailmentModel(folder)


def test_other_kinds_of_model_are_refused(tmp_path):
    with pytest.raises(InputError, match="cannot be loaded"):
        EntailmentModel(str(tmp_path))
    save_random_model(tmp_path, labels={0: "sad", 1: "glad"})
    with pytest.raises(InputError, match="is no entailment model: its labels are sad, glad"):
        EntailmentModel(str(tmp_path))


def test_neither_code_nor_a_pickle_is_loaded(tmp_path):
    save_random_model(tmp_path)
    config = json.loads((tmp_path / "config.json").read_text())
    own = {"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}
    (tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    (tmp_path / "config.json").write_text(json.dumps(config | own))
    with pytest.raises(InputError, match="cannot be loaded"):
        EntailmentModel(str(tmp_path))
    assert not (tmp_path / "ran").exists()

    (tmp_path / "config.json").write_text(json.dumps(config))
    weights = AutoModelForSequenceClassification.from_pretrained(tmp_path).state_dict()
    torch.save(weights, tmp_path / "pytorch_model.bin")
    (tmp_path / "model.safetensors").unlink()
    with pytest.raises(InputError, match="safetensors"):
        EntailmentModel(str(tmp_path))
