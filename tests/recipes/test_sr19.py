import gzip
import json
import re
import sys
from pathlib import Path

import pytest
import yaml

from support import ROOT
from support.commands import error_of, run_afresh, succeeded
from support.toy import ANIMALS, CONFIG, MUON, Project
from support.trees import ten_columns

SR19 = ROOT / "recipes" / "sr19"
WORD_LIST = Path("/usr/share/dict/american-english-large")
PAIRS = [(first, second) for first in ANIMALS for second in ANIMALS if first != second]
TREEBANK = (
    "{0} {0} NOUN _ 2 nsubj\nsees see VERB _ 0 root\n{1} {1} NOUN _ 2 obj\n. . PUNCT _ 2 punct\n\n"
)
DEEP = "{1} _ NOUN _ 3 A2\n{0} _ NOUN _ 3 A1\nsee _ VERB ClauseType=Dec 0 ROOT\n\n"


@pytest.fixture
def corpora(project):
    """Two English treebanks, one without official training graphs, and a Spanish one."""
    for stem in (
        "en_a-ud-train",
        "en_a-ud-dev",
        "en_a-ud-test",
        "en_b-ud-train",
        "es_c-ud-dev",
        "es_c-ud-test",
    ):
        for name, template in ((stem, TREEBANK), (f"{stem}_DEEP", DEEP)):
            if name != "en_b-ud-train_DEEP":
                project.write(
                    f"{name}.conllu", ten_columns("".join(template.format(*p) for p in PAIRS))
                )
    data = yaml.safe_load((SR19 / "cpu.yaml").read_text())["data"]
    options = {"data": data, "encoder_type": "rgcn", "train_steps": 80} | MUON
    project.write("tiny.yaml", [yaml.safe_dump(CONFIG | options)])
    return project


def recipe(project, *flags):
    argv = SR19 / "run.sh", "--data", ".", "--work", "work", "--config", "tiny.yaml", *flags
    return run_afresh(*argv, cwd=project.folder)


def test_corpora_are_joined_and_derived_graphs_are_labelled(corpora):
    _, dev, test, note = succeeded(recipe(corpora, "--lang", "en")).stdout.splitlines()
    assert dev.split()[:4] == ["en_a", "dev", "12", "100.00"]
    assert test.split()[:4] == ["en_a", "test", "12", "100.00"]
    assert note == "The training graphs of en_b are derived from its treebank."
    assert len(corpora.read("work/en/data/train.jsonl")) == 24
    assert corpora.read("work/en/tiny-seed1/en_a.test.txt")[0] == "cat sees dog ."


def test_without_training_files_part_of_dev_is_held_out(corpora):
    succeeded(recipe(corpora, "--lang", "es", "--only", "data"))
    assert "less a held-out tenth" in corpora.read("work/es/data/notes.txt")[0]
    trained, held = (
        set(corpora.read(f"work/es/data/{name}.jsonl")) for name in ("train", "es_c.dev")
    )
    assert (len(trained), len(held), trained & held) == (10, 2, set())


def test_a_compressed_test_set_without_training_files_is_only_scored(corpora):
    for end in (".conllu", "_DEEP.conllu"):
        plain = (corpora.folder / f"en_a-ud-test{end}").read_bytes()
        (corpora.folder / f"en_p-ud-test{end}.gz").write_bytes(gzip.compress(plain))
    succeeded(recipe(corpora, "--lang", "en", "--only", "data"))
    sizes = [len(corpora.read(f"work/en/data/{name}.jsonl")) for name in ("en_p.test", "train")]
    assert sizes == [12, 24]


def test_mistakes(corpora):
    assert error_of(recipe(corpora)) == "--lang must be one of en|fr|es"
    assert "holds no fr_*-ud-dev_DEEP.conllu" in recipe(corpora, "--lang", "fr").stderr
    (corpora.folder / "en_a-ud-dev.conllu").unlink()
    assert "its sentences are in en_a-ud-dev.conllu" in recipe(corpora, "--lang", "en").stderr


@pytest.mark.parametrize("config", ["paper", "cpu", "best"])
def test_the_configs_build_and_take_steps(corpora, config):
    project = Project(corpora.folder / "run")
    command = "onmt_graph", "convert", "--deep", "--words", "../en_b-ud-train.conllu"
    for part in ("train", "dev"):
        succeeded(project.run(*command, "-o", f"../data/{part}.jsonl"))
    files = [*SR19.glob(f"{config}.yaml"), *SR19.glob(f"{config}.en.yaml")]
    project.write("config.yaml", [file.read_text() for file in files])
    succeeded(project.build_vocab())
    log = succeeded(
        project.try_training("-train_steps", 2, "-warmup_steps", 1, "-report_every", 1)
    ).stderr
    assert len(re.findall(r"Step +\d/.* xent: \d", log)) == 2


@pytest.mark.parametrize(
    "output", sorted((SR19 / "results").glob("*.test.txt")), ids=lambda path: path.name
)
def test_the_committed_outputs_have_the_documented_scores(real_data, project, output):
    corpus = output.name.split(".")[1]
    [treebank] = real_data.glob(f"*/{corpus}-ud-test.conllu*")
    flags = "--refs", treebank, "--protocol", "sr19", "--json"
    scores = json.loads(succeeded(project.run("onmt_graph", "score", output, *flags)).stdout)
    figures = " | ".join(f"{scores[name]:.2f}" for name in ("bleu", "nist", "dist"))
    rows = (SR19 / "README.md").read_text(encoding="utf-8").splitlines()
    assert any(row.startswith(f"| {corpus} |") and f"| {figures} |" in row for row in rows)


@pytest.mark.parametrize(
    ("run", "cell"), [("paper", "| en_ewt | `paper` | {:.2f} |"), ("paper-small", "| [{:.2f}](")]
)
def test_the_published_config_has_its_documented_dev_score(real_data, project, run, cell):
    flags = "--refs", real_data / "ud-2.3/en_ewt-ud-dev.conllu", "--protocol", "sr19", "--json"
    scored = project.run("onmt_graph", "score", SR19 / f"results/{run}.en_ewt.dev.txt", *flags)
    bleu = json.loads(succeeded(scored).stdout)["bleu"]
    assert cell.format(bleu) in (SR19 / "README.md").read_text(encoding="utf-8")


def test_lemmas_and_unknown_words_are_counted(corpora):
    succeeded(recipe(corpora, "--lang", "en", "--only", "data"))
    texts = [f"{first} sees {second} ." for first, second in PAIRS]
    assert texts[0] == "cat sees dog ."
    corpora.write("en_a.test.txt", ["Cat seeed cat today .", *texts[1:]])
    corpora.write("list.txt", ["Today"])
    argv = (
        sys.executable,
        SR19 / "words.py",
        "work/en/data",
        "en_a.test.txt",
        "--word-list=list.txt",
    )
    _, lemmas, unknown = succeeded(run_afresh(*argv, cwd=corpora.folder)).stdout.splitlines()
    assert lemmas.split() == ["1-10", "36", f"{34 / 36:.1%}", f"{1 / 36:.1%}"]
    assert unknown.startswith(f"{1 / 37:.2%} of the words")
    corpora.write("en_a.test.txt", texts[1:])
    assert "not one line for each graph" in error_of(run_afresh(*argv, cwd=corpora.folder))


@pytest.mark.skipif(not WORD_LIST.exists(), reason="needs Debian's wamerican-large")
def test_the_english_outputs_say_their_lemmas_in_real_words(real_data, tmp_path):
    argv = SR19 / "run.sh", "--data", real_data, "--lang=en", "--work=.", "--only=data"
    succeeded(run_afresh(*argv, cwd=tmp_path))
    outputs = SR19.glob("results/best.en_*.txt")
    argv = sys.executable, SR19 / "words.py", "en/data", *outputs, "--word-list", WORD_LIST
    _, *bands, unknown = succeeded(run_afresh(*argv, cwd=tmp_path)).stdout.splitlines()
    shares = " | ".join("; ".join(band.split()[2:]) for band in bands)
    assert f"| `best.en` | {shares} |" in (SR19 / "README.md").read_text(encoding="utf-8")
    assert float(unknown.partition("%")[0]) <= 0.2
