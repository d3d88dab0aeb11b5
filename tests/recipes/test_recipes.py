import re
import sys

import pytest
import yaml

from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.graph import read_corpus
from onmt_graph.readers.outputs import read_texts
from support import ROOT
from support.commands import error_of, run_afresh, succeeded
from support.toy import Project
from support.webnlg import WEBNLG, write_config, write_release


@pytest.mark.parametrize(
    ("recipe", "run"),
    [
        ("webnlg", "best-seed1"),
        ("webnlg2020", "cpu-seed1"),
        ("webnlg2020-ru", "cpu-seed1"),
        ("agenda", "pretrained-seed1"),
        ("amr", "pretrained-seed1"),
        ("sr19 --lang=en", "en/best-seed1"),
    ],
)
def test_the_default_is_the_best_config_for_a_cpu(tmp_path, recipe, run):
    name, *flags = recipe.split()
    argv = ROOT / "recipes" / name / "run.sh", "--work=.", "--only=model", *flags
    assert "has no corpora yet" in error_of(run_afresh(*argv, cwd=tmp_path))
    assert [*tmp_path.rglob("config.yaml")] == [tmp_path / run / "config.yaml"]


def test_options_are_set_in_a_run_of_their_own(tmp_path):
    argv = ROOT / "recipes/sr19/run.sh", "--lang=en", "--config=cpu", "--work=.", "--only=model"
    settings = "--set", "encoder_type=gcn", "--set=dropout=[0.4]", "--set", "valid_steps=null"
    assert "has no corpora yet" in error_of(run_afresh(*argv, *settings, cwd=tmp_path))
    run = tmp_path / "en/cpu-dropout=-0.4-encoder_type=gcn-valid_steps=null-seed1"
    config = yaml.safe_load((run / "config.yaml").read_text())
    assert (config["encoder_type"], config["dropout"], config["train_steps"]) == (
        "gcn",
        [0.4],
        1800,
    )
    assert "valid_steps" not in config
    assert "--set takes OPTION=VALUE" in error_of(run_afresh(*argv, "--set=gcn", cwd=tmp_path))


def test_webnlg_downloads_trains_scores_and_adds_to_an_ensemble(tmp_path):
    release = tmp_path / "origin" / "webnlg_challenge_2017"
    write_release(release)
    commit = "git init -q && git add . && git -c user.name=test -c user.email= commit -qm data"
    succeeded(run_afresh("sh", "-c", commit, cwd=release.parent))
    from_origin = {
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.{release.parent}.insteadOf",
        "GIT_CONFIG_VALUE_0": "https://gitlab.com/shimorina/webnlg-dataset.git",
        "GIT_ALLOW_PROTOCOL": "file",
    }
    config = write_config(tmp_path / "tiny.yaml", save_checkpoint_steps=10, keep_checkpoint=2)
    work = tmp_path / "my $(work) folder"

    def recipe(*flags):
        argv = WEBNLG / "run.sh", "--config", "tiny.yaml", "--work", work.name, "--seed=3", *flags
        return run_afresh(*argv, cwd=tmp_path, **from_origin)

    first = succeeded(recipe())
    *table, invented = (line.split() for line in first.stdout.splitlines())
    assert [row[:2] for row in table[1:]] == [["seen", "5"], ["unseen", "1"], ["all", "6"]]
    assert table[1][2:] == ["100.00", "100.00", "100.00"]
    assert (invented[0], invented[3]) == ("invented", "0.00%")  # this model does not copy
    assert "Training. The settings and the log are in" in first.stderr
    assert "the download differs from the data behind the scores" in first.stderr

    run = work / "tiny-seed3"
    averaged = succeeded(recipe("--average", 2))
    assert averaged.stdout.splitlines()[1] == first.stdout.splitlines()[1]
    assert (run / "model_average2.pt").exists()
    assert (run / "average2/test.txt").exists()
    assert "cannot average 9 checkpoints" in recipe("--average", 9).stderr.splitlines()[-1]

    together = succeeded(recipe("--ensemble", 2, "--data", release))
    assert together.stderr.count("Training. The settings") == 1
    assert together.stdout.splitlines()[1] == first.stdout.splitlines()[1]
    assert (run / "ensemble2/test.txt").exists()
    (work / "tiny-seed1003/model_best.pt").write_text("spoilt")
    (run / "ensemble2/test.txt").unlink()
    assert "tiny-seed1003/model_best.pt" in recipe("--ensemble", 2).stderr.splitlines()[-1]

    config.write_text(config.read_text() + "label_smoothing: 0.1\n")
    assert "was trained with another tiny.yaml" in error_of(recipe())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--config", "gpu"], "unknown config gpu"),
        (["--data", "missing"], "missing: no such folder"),
        (["--data", "."], "holds no test/testdata_with_lex.xml"),
        (["--seed", "0"], "--seed must be a whole number from 1"),
        (["--ensemble", "0"], "--ensemble must be from 1 to 9"),
        (["--average", "all"], "--average must be from 1 to 9"),
        (["--seed"], "--seed needs a value"),
        (["--fast"], "unknown argument --fast"),
    ],
)
def test_a_mistaken_argument(tmp_path, flags, message):
    result = run_afresh(WEBNLG / "run.sh", "--work", "w", "--data", ".", *flags, cwd=tmp_path)
    assert message in error_of(result)


@pytest.mark.parametrize("recipe", [["e2e/run.sh"], ["few-texts/run.sh", "kelm-0"]])
@pytest.mark.parametrize(
    "flag", ["--config=cpu", "--only=data", "--set=heads=2", "--ensemble=2", "--average=2"]
)
def test_a_recipe_without_configs_refuses_their_flags(tmp_path, recipe, flag):
    script, *task = recipe
    result = run_afresh(WEBNLG.parent / script, *task, "--data", ".", flag, cwd=tmp_path)
    assert flag.partition("=")[0] in error_of(result)


def test_the_webnlg_configs_build_and_take_steps(real_data, tmp_path):
    project = Project(tmp_path / "run")
    for part in ("train", "dev"):
        source = real_data / "webnlg2017" / part
        succeeded(project.run("onmt_graph", "convert", source, "-o", f"../data/{part}.jsonl"))
    readme = (WEBNLG / "README.md").read_text(encoding="utf-8")
    flags = "-train_steps", 2, "-warmup_steps", 1, "-report_every", 1
    for name in ("paper", "cpu"):
        config = yaml.safe_load((WEBNLG / f"{name}.yaml").read_text()) | {"src_vocab": name}
        project.write("config.yaml", [yaml.safe_dump(config)])
        succeeded(project.build_vocab())
        config["data"]["train"] = config["data"]["valid"]  # quicker to check
        project.write("config.yaml", [yaml.safe_dump(config)])
        log = succeeded(project.try_training(*flags)).stderr
        millions = int(re.search(r"number of parameters: (\d+)", log)[1]) / 1e6
        assert re.search(rf"^\| `{name}` \|.*\| {millions:.1f}M \|", readme, re.M), millions
        assert len(re.findall(r"Step +\d/.* xent: \d", log)) == 2


@pytest.fixture(scope="module")
def webnlg_corpora(real_data, tmp_path_factory):
    work = tmp_path_factory.mktemp("webnlg")
    flags = "--data", real_data, "--work", ".", "--only", "data"
    succeeded(run_afresh(WEBNLG / "run.sh", *flags, cwd=work))
    return work / "data"


def test_the_corpora_that_try_a_model_on_what_is_new(webnlg_corpora):
    corpora = {path.stem: list(read_corpus(path)) for path in webnlg_corpora.glob("*.jsonl")}
    categories = {name: {g.meta.get("category") for g in each} for name, each in corpora.items()}
    assert categories["held-in"] == categories["held-in-train"]
    assert categories["held-out"] == categories["train"] - categories["held-in"] != set()
    assert [len(set(graph.edges)) for graph in corpora["joined"]] == [15] * 200
    assert [g.edges for g in corpora["invented"]] == [g.edges for g in corpora["dev"]]
    known, invented = (
        {node.text for graph in corpora[name] for node in graph.nodes}
        for name in ("train", "invented")
    )
    assert not known & invented


@pytest.mark.parametrize(
    "config",
    sorted(path.name.removesuffix(".test.txt") for path in WEBNLG.glob("results/*.test.txt")),
)
def test_the_committed_output_has_the_documented_scores(webnlg_corpora, config):
    argv = WEBNLG / "table.py", WEBNLG / f"results/{config}.test.txt", "test.jsonl", "train.jsonl"
    table = succeeded(run_afresh(sys.executable, *argv, cwd=webnlg_corpora)).stdout
    assert re.findall(r"^\w+ +(\d+) ", table, re.M) == ["971", "891", "1862"]
    assert table in (WEBNLG / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("corpus", ["seen", "unseen"])
def test_the_committed_repairs_have_the_documented_scores(webnlg_corpora, corpus):
    recipe = ROOT / "recipes/checking"
    texts = read_texts(recipe / f"results/repair.{corpus}.jsonl.gz")
    references = [graph.references for graph in read_corpus(webnlg_corpora / f"{corpus}.jsonl")]
    bleu = PROTOCOLS["webnlg"].bleu(texts, references).value
    assert f"| {bleu:.2f} |" in (recipe / "README.md").read_text(encoding="utf-8")


def test_the_committed_probes_have_the_documented_figures(webnlg_corpora):
    outputs = (WEBNLG / f"results/best.{name}.txt" for name in ("invented", "joined"))
    argv = WEBNLG / "probes.py", ".", *outputs
    figures = succeeded(run_afresh(sys.executable, *argv, cwd=webnlg_corpora)).stdout
    assert re.findall(r"^\w+ +(\d+) ", figures, re.M) == ["872", "200"]
    assert figures in (WEBNLG / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["webnlg2020", "webnlg2020-ru"])
def test_the_output_for_webnlg_2020_has_the_documented_score(real_data, tmp_path, name):
    recipe = ROOT / "recipes" / name
    flags = "--data", real_data, "--work=.", "--only=data"
    succeeded(run_afresh(recipe / "run.sh", *flags, cwd=tmp_path))
    texts = (recipe / "results/cpu.test.txt").read_text(encoding="utf-8").splitlines()
    references = [graph.references for graph in read_corpus(tmp_path / "data/test.jsonl")]
    bleu = PROTOCOLS["default"].bleu(texts, references).value
    assert f"| {bleu:.2f} |" in (recipe / "README.md").read_text(encoding="utf-8")


def test_a_name_counts_as_spelled_only_whole_and_unchanged(project):
    graphs = [{"nodes": ["Zoë Ash", "Bo", "Ada", "C++"]}]
    project.write("invented.jsonl", graphs)
    project.write("joined.jsonl", graphs)
    output = project.write("out.txt", ["Zoe Ash met Bob, Ada and C++."])
    argv = WEBNLG / "probes.py", ".", output, output
    figures = succeeded(run_afresh(sys.executable, *argv, cwd=project.folder)).stdout
    assert re.findall(r"[\d.]+%", figures) == ["50.00%", "75.00%"]


def test_make_says_how_to_get_a_python_that_fits(tmp_path):
    script = ROOT / "tools" / "find_python.sh"
    assert run_afresh("sh", script, sys.executable, cwd=tmp_path).stdout == f"{sys.executable}\n"
    assert "then run: make PYTHON=" in error_of(run_afresh("sh", script, "false", cwd=tmp_path))
