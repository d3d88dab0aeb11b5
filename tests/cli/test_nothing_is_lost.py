"""Inputs, other runs' checkpoints, bad records, and scores that would mislead."""

import json
import os
import shutil
import signal
import subprocess
import time
import xml.etree.ElementTree as ElementTree

import pytest
import yaml

from onmt_graph.api import InputError, Verbaliser
from onmt_graph.io.locks import claim
from support import INPUTS, ROOT
from support.commands import BIN, error_of, run, succeeded
from support.toy import CONFIG

MODEL = ROOT / "tests/checkpoints/format2.values.pt"


@pytest.mark.parametrize(
    "command",
    [
        "onmt_graph convert train.jsonl -o train.jsonl",
        "onmt_graph convert . -o train.jsonl",
        "onmt_graph draw train.jsonl -o link.jsonl",
        "onmt_graph generate train.jsonl -o ./train.jsonl",
        "onmt_graph score a.txt --refs a.txt --refs train.jsonl --examples train.jsonl",
        "onmt_graph compare --system a train.jsonl --refs a.txt -o train.jsonl",
        "onmt_graph report a.txt --graphs train.jsonl -o train.jsonl",
        "onmt_graph submission train.jsonl -o train.jsonl",
        "onmt_translate -model m.pt -src train.jsonl -output train.jsonl",
    ],
)
def test_no_command_writes_over_an_input(project, command):
    before = project.read("train.jsonl")
    (project.folder / "link.jsonl").symlink_to("train.jsonl")
    assert "is an input" in error_of(project.run(*command.split()))
    assert project.read("train.jsonl") == before


def test_a_replaced_file_keeps_its_permissions_and_a_full_disk_is_one_line(project):
    output = project.folder / project.write("out.jsonl", [])
    output.chmod(0o640)
    succeeded(project.run("onmt_graph", "convert", "train.jsonl", "-o", output))
    assert (output.stat().st_mode & 0o777, len(project.read(output.name))) == (0o640, 24)
    command = [BIN / "onmt_graph", "score", "a.txt", "--refs", project.write("a.txt", ["a b"])]
    with open("/dev/full", "w") as full:
        result = subprocess.run(
            [*command, "--no-meteor"],
            cwd=project.folder,
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
        )
    assert (result.returncode, result.stderr) == (1, "onmt_graph: No space left on device\n")


def test_bad_records_are_skipped_only_when_asked_and_then_listed(project):
    name = project.write("a.csv", ["name,n", "A,1", "B,2,3", ",4", "C,5"])
    message = error_of(project.run("onmt_graph", "convert", name))
    assert message.startswith("a.csv:3: ")
    assert message.endswith("--skip-bad skips such records")
    result = succeeded(project.run("onmt_graph", "convert", name, "--skip-bad"))
    assert len(result.stdout.splitlines()) == 2
    assert [line[:25] for line in result.stderr.splitlines()] == [
        "warning: skipped a.csv:3:",
        "warning: skipped a.csv:4:",
    ]


def test_a_model_remembers_how_its_table_was_read(project):
    rows = [f"Inn {n},Clerk,{n},red; blue,Inn {n} is red and blue." for n in range(8)]
    project.write("a.csv", ["inn,title,stock,colours,text", *rows])
    project.write("new.csv", ["inn,title,stock,colours", "Ye Inn,Cook,4,red; g"])
    config = CONFIG | {"data": {"train": {"path_src": "../data/fit.jsonl"}}, "train_steps": 40}
    flags = (
        "--drop",
        "stock,title",
        "--split",
        "colours",
        "--schema",
        project.write("s.yaml", ["fields: [{name: colours, categories: {g: green}}]"]),
        "--config",
        project.write("c.yaml", [yaml.safe_dump(config)]),
    )
    said = succeeded(project.run("onmt_graph", "train", "a.csv", "-o", "m.pt", *flags)).stderr
    assert 'named by "inn"' in said
    assert '"text" as the text. The first graph:\n  Inn 0 | colours | red\n' in said
    assert "could be about" in project.run("onmt_graph", "check", "new.csv").stdout
    args = "generate", "new.csv", "-m", "m.pt", "--checked", "--checker", "values"
    facts = json.loads(succeeded(project.run("onmt_graph", *args)).stdout)["facts"]
    assert [x["triple"] for x in facts] == [["Ye Inn", "colours", c] for c in ("red", "green")]
    row = {"inn": "Ye Inn", "title": "Cook", "colours": "red; g"}
    [[found]] = Verbaliser(project.folder / "m.pt").generate([row], checked=True, checker="values")
    assert len(found.verdict.facts) == 2


class TestRuns:
    def test_train_refuses_the_folder_of_another_or_of_a_live_run(self, project):
        (project.folder / "w").mkdir()
        shutil.copy(MODEL, project.folder / "w/model_step_5.pt")
        args = "onmt_graph", "train", "train.jsonl", "-o", "m.pt", "--start", "scratch", "--work"
        assert "is a checkpoint of another run" in error_of(project.run(*args, "w"))
        lock = claim(project.folder / "v/config-seed1")
        assert "is in use by a run that is still going" in project.run(*args, "v").stderr
        lock.release()

    def test_onmt_train_warns_and_keep_checkpoint_holds_across_resumes(self, project):
        options = {"save_checkpoint_steps": 2, "keep_checkpoint": 2, "decay_method": "none"}
        assert "WARNING" not in project.train(train_steps=4, **options)
        assert "WARNING" not in project.train(
            "-train_from", "model_step_4.pt", train_steps=8, **options
        )
        assert {x.name for x in project.folder.glob("*.pt")} == {
            "model_step_6.pt",
            "model_step_8.pt",
        }
        assert "model_step_8.pt is from an earlier run" in project.train(train_steps=2)
        lock = claim(project.folder / "model_step_0.pt")
        assert "another run is writing" in project.train(train_steps=2)
        lock.release()

    def test_ctrl_c_ends_in_one_line(self, project):
        project.configure(train_steps=10**6, save_checkpoint_steps=2, keep_checkpoint=1)
        succeeded(project.build_vocab())
        command = [BIN / "onmt_train", "-config", "config.yaml"]
        with subprocess.Popen(
            command,
            cwd=project.folder,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        ) as process:
            while not any(project.folder.glob("*.pt")) and process.poll() is None:
                time.sleep(0.05)
            os.kill(process.pid, signal.SIGINT)
            log = process.communicate()[1]
        assert (log.splitlines()[-1], "Traceback" in log) == ("interrupted", False)


class TestScores:
    def score(self, args, *flags):
        return succeeded(run("onmt_graph", "score", *args.split(), *flags, cwd=INPUTS / "reported"))

    @pytest.mark.parametrize(
        "args",
        [
            "hyp.txt --refs refs-twice.a.txt --refs refs-twice.b.txt",
            "json-as-text.jsonl --refs hyp.txt",
            "hyp.txt --refs json-as-text.jsonl",
            "hyp.txt --refs ref-groups.txt",
            "hyp.txt --refs ref-files",
            "unspaced.txt --refs unspaced.txt",
        ],
    )
    def test_references_in_any_layout(self, args):
        result = self.score(args, "--no-meteor")
        assert result.stdout.startswith("BLEU       100.00")
        assert (result.stderr, "tok:char" in result.stdout) == ("", "unspaced" in args)

    def test_nist_matches_any_reference_and_meteor_says_what_it_needs(self):
        result = self.score("nist-refs.txt --refs nist-refs.jsonl", "--json")
        assert json.loads(result.stdout)["nist"] == pytest.approx(3.81, abs=0.005)
        assert "METEOR is left out, since it needs Java" in result.stderr

    def test_texts_in_another_language_and_tokenised_ones(self, project):
        text = "Москва является столицей России ."
        graph = {"triples": [["Russia", "capital", "Moscow"]], "texts": [text]}
        files = project.write("a.txt", [text] * 120), project.write("b.txt", [text] * 120)
        args = *files, "--refs", project.write("a.jsonl", [graph] * 120), "--no-meteor"
        [warning] = succeeded(project.run("onmt_graph", "compare", *args)).stderr.splitlines()
        assert "seem to be in another language than their graphs" in warning


def test_a_control_character_leaves_the_plots_well_formed(project):
    corpus = INPUTS / "own-data/markup.jsonl"
    texts = project.write("a.txt", ["Ember"] * len(corpus.read_bytes().splitlines()))
    succeeded(project.run("onmt_graph", "report", texts, "--refs", corpus, "--plots", "plots"))
    roots = [ElementTree.parse(path).getroot() for path in (project.folder / "plots").iterdir()]
    assert any("\\x" in "".join(root.itertext()) for root in roots)


def test_a_list_of_checkpoints_gets_advice():
    with pytest.raises(InputError, match=r"for several, give Verbaliser\(\*paths\)"):
        Verbaliser([MODEL, MODEL])
