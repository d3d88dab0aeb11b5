import json
import re
import sys

import pytest
import yaml

from support import ROOT
from support.commands import error_of, run_afresh, succeeded
from support.toy import GRAPHS

CUSTOM = ROOT / "recipes" / "custom"


def test_the_readmes_way_from_a_table_to_texts_and_then_fine_tuning(tmp_path):
    """The commands are the README's own, with the work folder moved out of the project."""
    for name in ("examples", "recipes"):
        (tmp_path / name).symlink_to(ROOT / name)
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    commands = re.search(r"## Your own graphs.*?```sh\n(.*?)```", readme, re.DOTALL)[1]
    commands = commands.replace("source .venv/bin/activate", "")
    printed = succeeded(run_afresh("bash", "-ec", commands, cwd=tmp_path)).stdout
    assert float(re.search(r"^BLEU +([\d.]+)", printed, re.M)[1]) > 90
    assert json.loads(printed.splitlines()[-1])["text"] == (
        "Müller Viaduct is a steel bridge in Łęczna. It opened in 1974."
    )

    rows = [f"Mill {n};Ore{n};Mill {n} grinds Ore{n}." for n in range(30)]
    (tmp_path / "my $(mills).csv").write_text("\n".join(["mill;grinds;text", *rows]))
    base = "work/custom/bridges/config-seed1/model_best.pt"
    flags = "--from", base, "--columns", "subject=mill"
    result = succeeded(run_afresh("recipes/custom/run.sh", "my $(mills).csv", *flags, cwd=tmp_path))
    assert "Building the vocabulary" not in result.stderr
    assert float(re.search(r"^BLEU +([\d.]+)", result.stdout, re.M)[1]) > 90
    config = yaml.safe_load((tmp_path / "work/custom/my $(mills)/config.yaml").read_text())
    assert (config["train_from"], config["graph_swap_words"]) == ("../base.pt", 0.7)


@pytest.mark.parametrize(
    ("cat", "text", "penalty", "most_edges"),
    [
        ("cat", "The cat wants fish.", 6, 1),
        ("cat", "It is hungry.", 0, 0),
        ({"text": "cat", "feats": {"upos": "NOUN"}}, "The cat wants fish.", 6, 0),
    ],
)
def test_the_search_suits_the_corpus(project, cat, text, penalty, most_edges):
    (project.folder / "data").mkdir()
    graph = {"nodes": [cat, "fish"], "edges": [[0, "wants", 1]], "texts": [text]}
    project.write("data/train.jsonl", [graph])
    succeeded(run_afresh(sys.executable, CUSTOM / "plan.py", ".", cwd=project.folder))
    search = yaml.safe_load((project.folder / "config.yaml").read_text())["graph_decoding"]
    assert (search["graph_missing_penalty"], search["graph_most_edges"]) == (penalty, most_edges)


def test_no_graph_lands_on_two_sides(project):
    def described(graph, text, order):
        (subject, verb, other), extra = graph["triples"][0], ["x", "isIn", "y"]
        triples = [[subject, verb, other], extra if order > 0 else ["x", "is_in", "y"]]
        return {"triples": triples[::order], "texts": [text]}

    copies = [described(g, text, order) for text, order in (("A.", 1), ("B.", -1)) for g in GRAPHS]
    project.write("all.jsonl", [*copies, {"nodes": ["x"]}])
    result = succeeded(
        run_afresh(sys.executable, CUSTOM / "split.py", ".", "f", cwd=project.folder)
    )
    parts = [list(map(json.loads, project.read(f"{n}.jsonl"))) for n in ("train", "dev", "test")]
    assert list(map(len, parts)) == [20, 2, 2]
    assert all(graph["texts"] == ["A.", "B."] for part in parts for graph in part)
    assert "left out 1 graph without nodes or texts: number 49" in result.stdout


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "name a file"),
        (["no.csv"], "no.csv: cannot read it"),
        ([ROOT / "examples/new_bridges.csv"], "new_bridges.csv: has 0 distinct graphs with texts"),
        (["a.csv", "--from", "no.pt"], "no.pt: no such checkpoint"),
    ],
)
def test_a_mistake(tmp_path, args, message):
    result = run_afresh(CUSTOM / "run.sh", "--work", "w", *args, cwd=tmp_path)
    result.stderr = re.sub(r"\n== .*\n", "", result.stderr)
    assert message in error_of(result)
