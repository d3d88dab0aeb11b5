import json
import re
import shutil

import pytest
import yaml

from support import ROOT
from support.commands import error_of, run_afresh, succeeded
from support.toy import Project
from support.webnlg import write_config

AGENDA = ROOT / "recipes" / "agenda"


def abstracts(count):
    return [
        {
            "title": "On sorting",
            "entities": [f"method {n}", "sorting"],
            "types": "<method> <task>",
            "relations": [f"method {n} -- USED-FOR -- sorting"],
            "abstract_og": f"we use method {n} for sorting .",
        }
        for n in range(count)
    ]


def test_the_training_file_is_used_if_it_is_there(tmp_path):
    (tmp_path / "data").mkdir()
    write_config(tmp_path / "tiny.yaml", train_steps=2)

    def recipe(work, *more, **sizes):
        for part, count in sizes.items():
            (tmp_path / f"data/unprocessed.{part}.json").write_text(json.dumps(abstracts(count)))
        flags = "--data=data", "--config=tiny.yaml", f"--work={work}"
        return run_afresh(AGENDA / "run.sh", *flags, *more, cwd=tmp_path)

    def graphs(work):
        parts = (tmp_path / work / "data" / f"{part}.jsonl" for part in ("train", "dev", "test"))
        return [len(path.read_text().splitlines()) for path in parts]

    assert "holds no unprocessed.test.json" in error_of(recipe("check"))
    check = succeeded(recipe("check", val=20, test=3)).stdout
    assert check.startswith("There is no unprocessed.train.json")
    assert "protocol:agenda" in check
    assert graphs("check") == [18, 2, 3]
    assert "There is no" not in succeeded(recipe("real", "--only=data", train=25)).stderr
    assert graphs("real") == [25, 20, 3]
    assert "was made from other data" in recipe("check").stderr


@pytest.fixture(scope="module")
def paper(real_data, tmp_path_factory):
    """A folder with the paper's vocabulary, as far as the validation abstracts give it."""
    project = Project(tmp_path_factory.mktemp("agenda") / "run")
    argv = AGENDA / "run.sh", "--data", real_data, "--work=..", "--only=data"
    succeeded(run_afresh(*argv, cwd=project.folder))
    shutil.copy(AGENDA / "paper.yaml", project.folder / "config.yaml")
    succeeded(project.build_vocab())
    project.write("few.jsonl", project.read("../data/dev.jsonl")[:12])
    return project


def test_the_paper_models_take_steps_and_have_the_documented_sizes(paper):
    readme = (AGENDA / "README.md").read_text(encoding="utf-8")
    for kind in ("pge", "cge", "pge-lw", "cge-lw"):
        config = yaml.safe_load((AGENDA / f"paper-{kind}.yaml").read_text())
        config |= {"data": {"train": {"path_src": "few.jsonl"}}, "save_checkpoint_steps": 0}
        (paper.folder / "config.yaml").write_text(yaml.safe_dump(config))
        flags = "-train_steps=2", "-report_every=1", "-batch_size=100", "-keep_checkpoint=0"
        log = succeeded(paper.try_training(*flags)).stderr
        assert len(re.findall(r"Step +\d/.* xent: \d", log)) == 2
        millions = int(re.search(r"number of parameters: (\d+)", log)[1]) / 1e6
        assert f"| `paper-{kind}` | {millions:.1f}M |" in readme


@pytest.mark.parametrize(
    ("output", "row"),
    [
        ("pretrained", "`pretrained`"),
        ("pretrained.min170", "`pretrained`, with a minimum length of 170 tokens"),
    ],
)
def test_the_committed_output_has_the_documented_scores(real_data, project, output, row):
    [references] = real_data.glob("*/unprocessed.test.json")
    flags = "--refs", references, "--protocol=agenda", "--json", "--no-meteor"
    result = project.run("onmt_graph", "score", AGENDA / f"results/{output}.test.txt", *flags)
    scores = json.loads(succeeded(result).stdout)
    figures = " | ".join(f"{scores[name]:.2f}" for name in ("bleu", "chrf", "coverage"))
    assert f"| {row} | {figures} |" in (AGENDA / "README.md").read_text(encoding="utf-8")
