"""`onmt_graph train`, `info` and `api.train`, on toy tasks."""

import json
import logging
import os
import pty
import re
import subprocess
import time
from contextlib import suppress

import pytest
import yaml

from onmt_graph.api import InputError, Verbaliser, train
from support import ROOT
from support.commands import BIN, error_of, start, succeeded
from support.tables import hotels
from support.toy import CONFIG, load

TINY = CONFIG | {
    "data": {"train": {"path_src": "../data/fit.jsonl"}},
    "save_checkpoint_steps": 20,
    "report_every": 10,
}


def write_config(project, **options):
    return project.write("tiny.yaml", [yaml.safe_dump(TINY | options)])


def test_a_killed_run_leaves_no_trainer_and_resumes(project):
    config = write_config(project, train_steps=120)
    args = "train", "train.jsonl", "-o", "m.pt", "--work", "w", "--config", config
    run = project.folder / "w/tiny-seed1"
    with start("onmt_graph", *args, cwd=project.folder) as process:
        while not (run / "model_step_20.pt").exists():
            assert process.is_alive()
            time.sleep(0.02)
        process.kill()
    assert not (project.folder / "m.pt").exists()

    result = succeeded(project.run("onmt_graph", *args))
    assert int(re.search(r"Resuming from step (\d+)", result.stderr)[1]) < 120
    assert "step 120 of 120" in result.stderr
    assert "\x1b" not in result.stderr
    assert re.search(r"^\w+ \| \w+ \| \w+ +The \w+ ", result.stdout, re.M)

    assert "is trained already" in succeeded(project.run("onmt_graph", *args)).stderr
    card = json.loads(succeeded(project.run("onmt_graph", "info", "m.pt", "--json")).stdout)
    assert (card["source"], card["graphs"], card["held_out"]) == ("train.jsonl", 22, 2)
    assert card["predicates"] == ["chases", "feeds"]
    assert f"BLEU {card['scores']['bleu'][1]:12.2f}" in result.stdout
    assert load(project.folder / "m.pt")["optim"] is None

    write_config(project, train_steps=500)
    assert "was trained with another tiny.yaml" in project.run("onmt_graph", *args).stderr
    project.write("train.jsonl", project.read("train.jsonl")[1:])
    assert "was made from other data" in error_of(project.run("onmt_graph", *args))


def test_a_terminal_gets_a_bar_with_the_time_left(project):
    command = BIN / "onmt_graph", "train", "train.jsonl", "-o", "m.pt", "--config"
    terminal, stderr = pty.openpty()
    with subprocess.Popen(
        [*command, write_config(project)],
        cwd=project.folder,
        stdout=subprocess.DEVNULL,
        stderr=stderr,
        env=os.environ | {"TERM": "xterm", "COLUMNS": "100"},
    ) as process:
        os.close(stderr)
        shown = b""
        with suppress(OSError):  # how Linux ends a terminal's output
            while chunk := os.read(terminal, 4096):
                shown += chunk
    assert process.returncode == 0
    assert re.search("━.* step 80 of 80, 0 s left", shown.decode())


def test_a_model_that_had_too_little_time_does_not_replace_the_earlier_one(tmp_path, capsys):
    before = os.getcwd(), logging.getLogger().handlers[:]
    rows = [*(json.loads(graph.to_json()) for graph in hotels(30)), {"name": "Inn"}]
    (model := tmp_path / "m.pt").write_text("earlier")
    with pytest.raises(InputError, match=r"m.pt: not written, since .* needs more minutes"):
        train(rows, model, minutes=0.01)
    assert model.read_text() == "earlier"
    said = capsys.readouterr().err
    assert "the model copies each one whole" in said
    assert int(re.search(r"Took (\d+) steps", said)[1]) < 10
    assert (os.getcwd(), logging.getLogger().handlers) == before

    [work] = (tmp_path / "m.work").iterdir()
    plan = yaml.safe_load((work / "config.yaml").read_text())
    assert plan["train_steps"] == 300
    for config in (work / "config.yaml", work / "config-seed1/config.yaml"):
        config.write_text(yaml.safe_dump(plan | {"train_steps": 50}))
    trained = train(rows, model, work=work)
    assert "Resuming from step" in capsys.readouterr().err
    assert (trained.work, trained.scores["bleu"] > 80) == (work, True)
    row = {"name": "Inn", "city": "Ashby", "class": "B"}
    assert "Ashby" in Verbaliser(trained).text(row)
    with pytest.raises(InputError, match="minutes must be a number above 0"):
        train(rows, model, minutes=0)


def test_a_deadline_still_validates_the_last_model(project):
    valid = {"train": {"path_src": "train.jsonl"}, "valid": {"path_src": "train.jsonl"}}
    log = project.train(data=valid, train_steps=10**6, graph_minutes=0.03, report_every=1)
    last = int(re.search(r"Stopping after step (\d+)", log)[1])
    assert load(project.folder / "model_best.pt")["optim"]["training_step"] == last + 1
    if last > 50:  # on a slow machine, there may be no time for the schedule to fall
        assert float(re.findall(r"lr: ([\d.]+)", log)[-1]) < 0.5 * CONFIG["learning_rate"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([ROOT / "examples/new_bridges.csv", "-o", "m.pt"], "has 0 distinct graphs with texts"),
        (["train.jsonl", "-o", "train.jsonl"], "is an input, which the output would replace"),
        (["train.jsonl", "-o", "."], "is a folder"),
        (["train.jsonl", "-o", "train.jsonl/m.pt"], "cannot write it"),
        (["train.jsonl", "-o", "m.pt", "--start", "no.pt"], "no.pt: no such checkpoint"),
        (["train.jsonl", "-o", "m.pt", "--start", "config.yaml"], "config.yaml: is damaged"),
    ],
)
def test_a_mistake_shows_before_any_work(project, args, message):
    assert message in error_of(project.run("onmt_graph", "train", *args))
    assert sorted(path.name for path in project.folder.iterdir()) == ["config.yaml", "train.jsonl"]


def test_the_trainers_own_error_reaches_the_user(project):
    config = write_config(project, graph_layer=2)
    result = project.run("onmt_graph", "train", "train.jsonl", "-o", "m.pt", "--config", config)
    assert result.returncode == 1
    assert "unknown option graph_layer" in result.stderr.splitlines()[-1]


def test_info_on_a_model_from_onmt_train_and_the_version(project):
    model = ROOT / "tests/checkpoints/format1.neighbours.pt"
    printed = succeeded(project.run("onmt_graph", "info", model)).stdout
    assert re.search(r"^trained on train.jsonl\n.*format 1\nvalues +copied word by word", printed)
    version = succeeded(project.run("onmt_graph", "--version")).stdout
    assert re.fullmatch(r"onmt_graph \d+\.\d+\.\d+\n", version)
