"""The ratings here are made up by rule, to test the arithmetic."""

import csv
import json
from collections import Counter

import pytest

from support.commands import error_of, succeeded

# Chains of one to three edges, eight of each.
GRAPHS = [
    {
        "triples": [[f"n{n}.{k}", "to", f"n{n}.{k + 1}"] for k in range(1 + n % 3)],
        "texts": [f"reference {n}"],
    }
    for n in range(24)
]


@pytest.fixture
def rate(project):
    project.write("refs.jsonl", GRAPHS)
    for name in ("good", "poor"):
        project.write(f"{name}.txt", [f"{name} {n}" for n in range(24)])
    return lambda *args: project.run("onmt_graph", "rate", *args, "--key", "key.json")


def make_sheet(project, rate, *flags):
    succeeded(rate("sheet", "good.txt", "poor.txt", "--refs=refs.jsonl", "-o=sheet.csv", *flags))
    with open(project.folder / "sheet.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def fill(project, name, rows, judge, encoding="utf-8", delimiter=","):
    with open(project.folder / name, "w", encoding=encoding, newline="") as file:
        sheet = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        sheet.writeheader()
        sheet.writerows(row | judge(row) for row in rows)
    return name


def test_the_sheet_is_stratified_shuffled_and_blind(project, rate):
    rows = make_sheet(project, rate, "--per-size=5")
    key = json.loads(project.read("key.json")[0])
    assert list(rows[0]) == ["item", "facts", "text", "fluency", "adequacy"]
    systems = ("good", "poor", "references")
    assert Counter((item["system"], item["size"]) for item in key.values()) == {
        (system, size): 5 for system in systems for size in (1, 2, 3)
    }
    for row in rows:
        item = key[row["item"]]
        assert row["text"] == f"{item['system'].removesuffix('s')} {item['graph'] - 1}"
        assert row["facts"].startswith(f"n{item['graph'] - 1}.0 | to | ")
    order = [key[row["item"]]["system"] for row in rows]
    assert order not in (sorted(order), list(systems) * 15)
    again = rate("sheet", "good.txt", "--refs=refs.jsonl", "-o=other.csv")
    assert error_of(again).startswith("key.json: exists")


def test_the_sheet_cannot_replace_its_key(rate):
    result = rate("sheet", "good.txt", "--refs=refs.jsonl", "-o=./key.json")
    assert error_of(result) == "key.json: cannot hold both the sheet and its key"


def test_a_formula_stays_text(project, rate):
    graph = {"triples": [["=1+1", "is", "<script>"]], "texts": ["@x"]}
    project.write("refs.jsonl", [graph])
    project.write("good.txt", ["=1+1"])
    project.write("poor.txt", ['-1, "so"'])
    rows = make_sheet(project, rate)
    assert {row["facts"] for row in rows} == {"'=1+1 | is | <script>"}
    assert {row["text"] for row in rows} == {"'=1+1", '\'-1, "so"', "'@x"}


def test_the_analysis_of_two_raters(project, rate):
    rows = make_sheet(project, rate)

    def judge(row):
        size = row["facts"].count("|") // 2
        return {"fluency": 1 if "poor" in row["text"] else 6 - size, "adequacy": 2}

    first = fill(project, "a.csv", rows, judge)
    second = fill(
        project, "b.csv", rows[:0:-1], lambda row: judge(row) | {"adequacy": 4}, "utf-16", ";"
    )
    results = json.loads(succeeded(rate("analyse", first, second, "--json")).stdout)
    fluency = results["fluency"]
    assert (fluency["ratings"], fluency["blank"], fluency["alpha"]) == (143, 1, 1)
    assert fluency["systems"] == {
        "good": {"mean": 4, "group": "A"},
        "references": {"mean": 4, "group": "A"},
        "poor": {"mean": 1, "group": "B"},
    }
    assert fluency["by_size"]["good"] == fluency["by_diameter"]["good"] == {"1": 5, "2": 4, "3": 3}
    # Every pair differs, against half of all pairs of the 142 ratings.
    assert results["adequacy"]["alpha"] == pytest.approx(1 - 141 / 71)
    table = [line.split() for line in rate("analyse", first).stdout.splitlines()]
    assert ["poor", "1.00", "B", *["1.00"] * 6] in table


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"fluency": 6}, "a.csv:2: fluency must be a whole number from 1 to 5, not 6"),
        ({"fluency": "3.5"}, "a.csv:2: fluency must be a whole number from 1 to 5, not 3.5"),
        ({"item": "t1"}, "a.csv:2: the item t1 is not in the key"),
        ({}, "a.csv: has no ratings of fluency"),
    ],
)
def test_a_mistaken_sheet(project, rate, change, message):
    sheet = fill(project, "a.csv", make_sheet(project, rate), lambda row: change)
    assert error_of(rate("analyse", sheet)) == message
