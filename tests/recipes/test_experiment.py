import json
import shutil
import sys

import pytest

from onmt_graph.io.text import read_lines
from support import ROOT
from support.commands import error_of, run_afresh, succeeded
from support.webnlg import write_config, write_release

EXPERIMENT = """\
recipe: webnlg
config: tiny.yaml
systems:
  toy:
    grid: {encoder_type: [gat-global]}
  $(edges): {seeds: [1, 2]}
  brief: {translate: {max_length: 3}}
tables:
  all: {corpus: seen}
"""


@pytest.fixture
def experiment(tmp_path):
    write_release(tmp_path / "data")
    write_config(tmp_path / "tiny.yaml", report_every=20)

    def experiment(text, *flags, **env):
        (tmp_path / "e.yaml").write_text(text)
        argv = sys.executable, ROOT / "recipes/experiment.py", "e.yaml", "--data=data", "--work=w"
        return run_afresh(*argv, "--outputs=out", *flags, cwd=tmp_path, **env)

    return experiment


def made(result):
    return sorted(line.split()[1] for line in result.stderr.splitlines() if "Making" in line)


def test_a_grid_of_seeds_ends_in_a_table_and_only_what_is_missing_is_made(experiment, tmp_path):
    first = succeeded(experiment(EXPERIMENT, "--jobs=2"))
    assert made(first) == ["edges-seed1", "edges-seed2", "toy-encoder_type=gat-global-seed1"]
    rows = [line.strip("| ").split(" | ") for line in first.stdout.splitlines() if " | " in line]
    bleu = {row[0]: (int(row[1]), float(row[2].split()[0])) for row in rows[1:]}
    assert bleu["$(edges)"] == (2, 100)
    assert bleu["toy encoder\\_type=gat-global"][1] < 90  # it cannot see an edge's direction
    assert bleu["brief"][1] < 50
    assert (tmp_path / "out/all.md").read_text() in first.stdout
    record = json.loads((tmp_path / "out/edges-seed2.json").read_text())
    assert (record["seed"], record["config"]["train_steps"]) == (2, 80)
    assert record["core_minutes"] > 0
    assert record["steps"] == 80
    curves = [row.split("\t") for row in read_lines(tmp_path / "out/edges-seed2.curves.tsv")]
    losses = [float(value) for name, _, value in curves if name == "training cross-entropy"]
    assert losses[-1] < losses[0]

    (tmp_path / "out/brief-seed1.seen.txt").unlink()
    again = succeeded(experiment(EXPERIMENT))
    assert (made(again), again.stdout) == (["edges-seed1"], first.stdout)
    assert (tmp_path / "w/edges-seed1/train.log").read_text().count("Start training") == 1

    shutil.rmtree(tmp_path / "w")
    from_outputs = succeeded(experiment(EXPERIMENT))
    assert (made(from_outputs), from_outputs.stdout) == ([], first.stdout)
    (tmp_path / "own.py").write_text("# an encoder")
    own = {"ONMT_GRAPH_ENCODERS": "own.py"}
    assert "was made with other code" in error_of(experiment(EXPERIMENT, **own))
    assert succeeded(experiment(EXPERIMENT, "--as-recorded", **own)).stdout == first.stdout
    changed = experiment(EXPERIMENT + "options: {label_smoothing: 0.1}\n")
    assert "was made with other options" in error_of(changed)


def test_a_failing_run_is_named_with_its_cause(experiment):
    result = experiment("recipe: webnlg\nconfig: tiny.yaml\noptions: {graph_gry: false}")
    assert result.returncode == 1
    assert result.stderr.splitlines()[-1].startswith("model-seed1: ")
    assert "did you mean graph_gru?" in result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: [1]", "e.yaml: unknown key seed; did you mean seeds?"),
        ("seeds: [0]", "e.yaml: seeds must be whole numbers from 1"),
        ("grid: {heads: 2}", "e.yaml: the grid needs a list of values for heads"),
        ("systems: {a: {heads: 2}}", "e.yaml: system a: unknown key heads; "),
        ("systems:\n  a: {}\n  a: {}", "e.yaml:4: a is given twice"),
        ("systems: {a b: {}, a-b: {}}", "e.yaml: two runs would both be called a-b-seed1"),
        ("systems: [a", "e.yaml:2: expected ',' or ']'"),
        ("tables: {t: {systems: [a]}}", "e.yaml: table t: there is no system a"),
        ("tables: {t: {corpus: tset}}", "e.yaml: table t: the recipe has no corpus tset"),
        ("tables: {t: {by: size}}", "e.yaml: table t: by must be one of triples, "),
        ("protocol: bleu", "e.yaml: protocol must be one of default, "),
    ],
)
def test_a_mistake_ends_it_before_any_training(experiment, text, message):
    assert error_of(experiment(f"recipe: webnlg\n{text}")).startswith(message)


@pytest.mark.parametrize(
    "path",
    [p for p in sorted(ROOT.glob("recipes/*/*.yaml")) if (p.parent / "results" / p.stem).is_dir()],
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_committed_outputs_were_made_with_the_options_of_their_experiment(monkeypatch, path):
    monkeypatch.syspath_prepend(ROOT / "recipes")
    from experiments.plan import read_plan

    for run in read_plan(path).runs:
        record = path.parent / "results" / path.stem / f"{run.name}.json"
        assert json.loads(record.read_text())["config"] == run.config
