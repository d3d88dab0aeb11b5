import csv
import json
import re

import pytest
import yaml

from support import INPUTS, ROOT
from support.commands import error_of, run, run_afresh, succeeded

CUSTOM = ROOT / "recipes" / "custom"
BRIDGE = (
    "{name} is a {material} bridge over the {river} in {town}. "
    "It opened in {opened} and is {length} metres long."
)


def test_the_readmes_way_from_a_table_to_texts_and_then_fine_tuning(tmp_path):
    """One test, since its model takes a minute to train. The commands are the README's own."""
    for name in ("examples", "recipes"):
        (tmp_path / name).symlink_to(ROOT / name)
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    found = re.search(r"## Your own graphs.*?```sh\n(.*?)```.*?```\n(.*?)```", readme, re.DOTALL)
    commands = found[1].replace("source .venv/bin/activate", "")
    printed = succeeded(run_afresh("bash", "-ec", commands, cwd=tmp_path)).stdout
    assert float(re.search(r"^BLEU +([\d.]+)", printed, re.M)[1]) > 90
    assert printed.endswith(found[2])

    def texts(path):
        args = "generate", path, "-m", "bridges.pt", "--format", "text", "--unchecked"
        result = succeeded(run("onmt_graph", *args, cwd=tmp_path))
        assert result.stderr == ""
        return result.stdout.split("\n")[:-1]

    for name in ("plain-values.csv", "odd-values.csv"):
        with open(INPUTS / name, encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        wanted = [BRIDGE.format(**r) if r["town"] else f"{r['name']} is a bridge." for r in rows]
        assert texts(INPUTS / name) == wanted
    once, twice = texts(INPUTS / "repeated-triple.jsonl")
    assert once == twice
    check = "check", "examples/bridges.csv", "--model", "bridges.pt"
    assert succeeded(run("onmt_graph", *check, cwd=tmp_path)).stdout.endswith(" 0 warnings\n")

    # None of these words is in the model's vocabulary.
    rows = [f"Mill {n};Ore{n};Mill {n} slowly crushes Ore{n} today." for n in range(30)]
    (tmp_path / "my $(mills).csv").write_text("\n".join(["mill;grinds;text", *rows]))
    flags = "--from", "bridges.pt", "--columns", "subject=mill"
    result = succeeded(run_afresh("recipes/custom/run.sh", "my $(mills).csv", *flags, cwd=tmp_path))
    assert float(re.search(r"^BLEU +([\d.]+)", result.stdout, re.M)[1]) > 90
    work = tmp_path / "work/custom/my $(mills)"
    config = yaml.safe_load((work / "config.yaml").read_text())
    assert (config["train_from"], config["graph_swap_words"]) == ("../base.pt", 0.7)
    assert len((work / "config-seed1/test.txt").read_text().splitlines()) == 3
    info = "info", work / "config-seed1/model_best.pt", "--json"
    card = json.loads(succeeded(run("onmt_graph", *info, cwd=tmp_path)).stdout)
    assert (card["start"], {"grinds", "river"} <= set(card["predicates"])) == ("bridges.pt", True)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "name a file"),
        (["no.csv"], "no.csv: cannot read it"),
        ([ROOT / "examples/new_bridges.csv"], "new_bridges.csv: has 0 distinct graphs with texts"),
        ([ROOT / "examples/bridges.csv", "--from", "no.pt"], "no.pt: no such checkpoint"),
    ],
)
def test_a_mistake(tmp_path, args, message):
    result = run_afresh(CUSTOM / "run.sh", "--work", "w", *args, cwd=tmp_path)
    assert message in error_of(result)
