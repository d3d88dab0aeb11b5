import csv
import json
import re

import yaml

from onmt_graph.pipeline.plan import make_plan
from onmt_graph.pipeline.split import split
from support import INPUTS, ROOT
from support.commands import run, run_afresh, succeeded
from support.tables import hotels
from support.toy import load

BRIDGE = (
    "{name} is a {material} bridge over the {river} in {town}. "
    "It opened in {opened} and is {length} metres long."
)


def test_the_manuals_way_from_a_table_to_texts_and_then_fine_tuning(tmp_path):
    """One test, since its model takes a minute to train. The commands are the manual's own."""
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    page = (ROOT / "docs/own-data.md").read_text(encoding="utf-8")
    found = re.search(r"```sh\n(.*?)```.*?```text\n(.*?)```", page, re.DOTALL)
    printed = succeeded(run_afresh("bash", "-ec", found[1], cwd=tmp_path)).stdout
    assert float(re.search(r"^BLEU +([\d.]+)", printed, re.M)[1]) > 90
    assert printed.endswith(found[2])

    def texts(path):
        args = "generate", path, "-m", "bridges.pt", "--format", "text", "--unchecked"
        result = succeeded(run("onmt_graph", *args, cwd=tmp_path))
        assert "lacks" not in result.stderr
        return result.stdout.split("\n")[:-1]

    # Its texts give all lengths in metres, which these are not.
    [feet, _] = run(
        "onmt_graph",
        "generate",
        INPUTS / "meaning/feet.csv",
        "-m",
        "bridges.pt",
        "--format",
        "text",
        cwd=tmp_path,
    ).stdout.splitlines()
    assert "85 ft" in feet
    assert "metres" not in feet

    for name in ("plain-values.csv", "odd-values.csv"):
        with open(INPUTS / name, encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        wanted = [BRIDGE.format(**r) if r["town"] else f"{r['name']} is a bridge." for r in rows]
        assert texts(INPUTS / name) == [re.sub("</?b>", "", text) for text in wanted]
    once, twice = texts(INPUTS / "repeated-triple.jsonl")
    assert once == twice
    check = "check", "examples/bridges.csv", "--model", "bridges.pt"
    assert succeeded(run("onmt_graph", *check, cwd=tmp_path)).stdout.endswith(" 0 warnings\n")

    # None of these words is in the model's vocabulary.
    rows = [f"Mill {n};Ore{n};Mill {n} slowly crushes Ore{n} today." for n in range(30)]
    (tmp_path / "my $(mills).csv").write_text("\n".join(["mill;grinds;text", *rows]))
    plan = make_plan(split(hotels()), vars(load(tmp_path / "bridges.pt")["opt"])).options
    assert (plan["train_from"], plan["graph_swap_words"]) == ("../base.pt", 0.7)
    (tmp_path / "brief.yaml").write_text(yaml.safe_dump(plan | {"train_steps": 60}))
    flags = "-o=mills.pt", "--start=bridges.pt", "--columns=subject=mill", "--config=brief.yaml"
    result = succeeded(run("onmt_graph", "train", "my $(mills).csv", *flags, cwd=tmp_path))
    assert float(re.search(r"^BLEU +([\d.]+)", result.stdout, re.M)[1]) > 90
    info = "info", "mills.pt", "--json"
    card = json.loads(succeeded(run("onmt_graph", *info, cwd=tmp_path)).stdout)
    assert (card["start"], {"grinds", "river"} <= set(card["predicates"])) == ("bridges.pt", True)
