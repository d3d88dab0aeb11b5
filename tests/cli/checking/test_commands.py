"""`verify`, `phrases`, `generate --checked` and `api.verify`."""

import csv
import json

import pytest

from onmt_graph.api import InputError, verify
from support import ROOT
from support.commands import error_of, run_afresh, succeeded
from support.entailment import save_random_model
from support.toy import TEXTS

HOTELS = ROOT / "tests/checkpoints/format2.values.pt"
TABLE = ["name,city,stars", "Inn 9,Ulm,3", "Hut 7,Bonn,4"]
RIGHT, WRONG = "Inn 9 is in Ulm and has 3 stars.", "Hut 7 is in Bonn. It has 5 stars."


def by_values(project, command, *args):
    return project.run("onmt_graph", command, *args, "--checker", "values")


def lines_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_verify_writes_a_line_for_each_text_and_a_summary(project):
    args = project.write("texts.txt", [RIGHT, WRONG, ""]), "--graphs", project.write("t.csv", TABLE)
    result = succeeded(by_values(project, "verify", *args))
    right, wrong = lines_of(result)
    assert (right["ok"], right["score"] > wrong.pop("score") > 0) == (True, True)
    assert wrong == {
        "id": "2",
        "ok": False,
        "facts": [
            {"triple": ["Hut 7", "city", "Bonn"], "said": True, "score": 1.0},
            {"triple": ["Hut 7", "stars", "4"], "said": False, "score": 0.25},
        ],
        "unsupported": ["It has 5 stars."],
        "spans": [
            {"start": WRONG.index("5"), "end": WRONG.index("5") + 1, "why": "the data has 4"}
        ],
        "checker": "values",
    }
    assert result.stderr.startswith("1 of 2 texts right; 1 of 4 facts not said; 1 unsupported")
    assert "stars (1 of 2)" in result.stderr
    strict = by_values(project, "verify", *args, "--strict")
    assert (strict.returncode, strict.stdout) == (3, result.stdout)


def test_texts_come_as_json_lines_or_with_their_graphs(project):
    project.write("t.csv", TABLE)
    project.write("texts.jsonl", [{"text": RIGHT.replace(" and", ".\n\nIt")}, {"text": WRONG}])
    project.write(
        "both.csv", [f"{a},{b}" for a, b in zip(TABLE, ["text", RIGHT, WRONG], strict=True)]
    )
    for args in (["texts.jsonl", "--graphs", "t.csv"], ["both.csv"]):
        assert [x["ok"] for x in lines_of(by_values(project, "verify", *args))] == [True, False]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["one.txt", "--graphs", "t.csv"], "one.txt has 1 line, but t.csv has 2 graphs"),
        (["one.txt"], "name their graphs with --graphs"),
        (["t.csv"], "t.csv: has no texts to check"),
        (
            ["train.jsonl", "--graphs", "t.csv"],
            'train.jsonl:1: expected a JSON object with the key "text"',
        ),
        (["train.jsonl", "-o", "train.jsonl"], "is an input"),
        (["train.jsonl", "--phrases", "none.yaml"], "none.yaml"),
        ([ROOT / "tests/inputs/reentrant.amr"], "is a dependency tree or an AMR"),
    ],
)
def test_mistakes(project, args, message):
    project.write("t.csv", TABLE)
    project.write("one.txt", [RIGHT])
    assert message in error_of(by_values(project, "verify", *args))


def test_a_model_from_a_folder_and_a_language_that_it_lacks(project):
    french = "Inn 9 se trouve dans la ville de Ulm et il a reçu 3 étoiles."
    args = project.write("texts.txt", [french, WRONG]), "--graphs", project.write("t.csv", TABLE)
    folder = save_random_model(project.folder / "nli")
    (project.folder / "nli/README.md").write_text("---\nlanguage: en\n---\n")
    project.write(
        "texts.txt", [french, f"{WRONG} This is the hotel that we have been talking about."]
    )
    result = succeeded(project.run("onmt_graph", "verify", *args, "--checker", folder))
    assert [(x["checker"], x["ok"]) for x in lines_of(result)] == [
        ("values", True),
        ("entailment", False),
    ]
    assert "does not know French" in result.stderr


def test_without_a_network_the_error_names_the_checker_that_needs_none(project):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(project.folder)}
    result = run_afresh("onmt_graph", "verify", "train.jsonl", cwd=project.folder, **offline)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.endswith("the checker `values` needs no model\n")


def test_a_checkpoint_keeps_its_phrases(trained, project):
    project.write("new.csv", ["name,chases,sings", "Ada,Bo,yes"])
    shown = succeeded(project.run("onmt_graph", "phrases", "new.csv", "-m", trained.model)).stdout
    assert 'chases: "{subject} chases the {object}."' in shown
    assert 'no: "{subject} does not sing."' in shown
    mined = succeeded(project.run("onmt_graph", "phrases", "train.jsonl")).stdout
    assert 'feeds: "{subject} feeds the {object}."' in mined


def test_an_edited_phrase_is_what_a_checked_text_says(project):
    project.write("t.csv", ["name,city,stars", "Inn 9,Ulm,3"])
    succeeded(project.run("onmt_graph", "phrases", "t.csv", "-o", "p.yaml"))
    project.write(
        "p.yaml", [x.replace("has {object}", "earned {object}") for x in project.read("p.yaml")]
    )
    args = "generate", "t.csv", "-m", HOTELS, "--checked", "--phrases", "p.yaml"
    [line] = lines_of(succeeded(by_values(project, *args)))
    assert "earned 3 stars" in line["text"]
    assert list(line)[:3] == ["id", "text", "score"]
    assert (line["ok"], line["plain"], len(line["facts"]), line["unsupported"]) == (True, 1, 2, [])
    [row] = csv.DictReader(by_values(project, *args, "--format", "csv").stdout.splitlines())
    assert (row["text"], row["ok"], row["plain"]) == (line["text"], "yes", "1")
    assert "--n-best" in error_of(by_values(project, *args, "--n-best", 2))
    assert "takes no --checker" in error_of(by_values(project, *args[:4], "--unchecked"))
    [default] = lines_of(succeeded(project.run("onmt_graph", *args[:4], *args[5:])))
    assert default["text"] == line["text"]


def test_score_needs_no_references(project):
    project.write("texts.txt", [RIGHT, WRONG])
    for flag in ("--graphs", "--refs"):
        args = "texts.txt", flag, project.write("t.csv", TABLE), "--json", "--examples", "e.jsonl"
        [scores] = lines_of(succeeded(by_values(project, "score", *args)))
        assert list(scores) == ["coverage", "invented", "repetition", "right"]
        assert scores["right"] == 50
    assert [json.loads(line)["ok"] for line in project.read("e.jsonl")] == [True, False]
    shown = project.run(
        "onmt_graph", "score", project.write("t.txt", TEXTS), "--refs", "train.jsonl"
    )
    assert "right      100.00  of:texts|checker:values|relations:unchecked" in shown.stdout


def test_the_api():
    row = {"name": "Inn 9", "class": "A1"}
    phrases = {"class": {"A1": "{subject} is luxurious."}}
    found = [
        verify(["Inn 9 is luxurious."], [row], checker="values", phrases=x) for x in (None, phrases)
    ]
    assert [verdict.ok for [verdict] in found] == [False, True]
    for texts, message in (
        ("text", "in a list"),
        ([], "0 texts for 1 graph"),
        ([None], "must be a string"),
    ):
        with pytest.raises(InputError, match=message):
            verify(texts, [row], checker="values")
