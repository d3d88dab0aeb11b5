import json
from statistics import fmean, stdev

import pytest

from support.commands import error_of, succeeded
from support.toy import GRAPHS, TEXTS


def spoiled(count):
    return ["The owl sleeps in the barn."] * count + TEXTS[count:]


@pytest.fixture
def compare(project):
    for count in (0, 1, 2, 12, 13):
        project.write(f"{count}.txt", spoiled(count))
    return lambda *args: project.run("onmt_graph", "compare", "--refs", "train.jsonl", *args)


def test_means_and_deviations_are_those_of_score_and_only_a_real_gap_is_significant(
    project, compare
):
    systems = "--system base 12.txt --system near 13.txt --system far 0.txt 1.txt 2.txt"
    systems += " --system same 12.txt --system median 1.txt"
    found = json.loads(succeeded(compare(*systems.split(), "--format=json")).stdout)["systems"]
    scores = [
        project.run("onmt_graph", "score", f"{n}.txt", "--refs=train.jsonl", "--json").stdout
        for n in range(3)
    ]
    bleus = [json.loads(each)["bleu"] for each in scores]
    far = found["far"]["bleu"]
    assert (far["runs"], far["mean"], far["deviation"]) == (bleus, fmean(bleus), stdev(bleus))
    assert far["p"] < 0.05 < found["near"]["bleu"]["p"]
    assert found["median"]["bleu"]["p"] < 0.01  # `far` without its spread between seeds
    assert found["same"]["bleu"]["p"] == 1
    assert found["base"]["bleu"]["p"] is found["base"]["bleu"]["deviation"] is None


def test_a_gap_within_the_spread_between_seeds_is_not_significant(compare):
    systems = (
        "--system base 0.txt --system steady 12.txt 12.txt --system erratic 1.txt 12.txt 13.txt"
    )
    found = json.loads(succeeded(compare(*systems.split(), "--format=json")).stdout)["systems"]
    steady, erratic = found["steady"]["bleu"], found["erratic"]["bleu"]
    assert steady["p"] < 0.01  # its run is also the median one of `erratic`
    t = (100 - erratic["mean"]) / (erratic["deviation"] * (1 + 1 / 3) ** 0.5)
    assert erratic["p"] == pytest.approx(1 - t / (2 + t**2) ** 0.5)  # two degrees of freedom
    assert erratic["p"] > 0.2


@pytest.mark.parametrize(
    ("style", "start"),
    [
        ("text", "a_b|<i>&50% 2 100.00 ± 0.00"),
        ("markdown", r"| a\_b\|\<i\>\&50% | 2 | 100.00 ± 0.00 |"),
        ("latex", r"a\_b\textbar{}\ensuremath{<}i\ensuremath{>}\&50\% & 2 & 100.00 $\pm$ 0.00 &"),
    ],
)
def test_a_name_stays_text_in_each_style(compare, style, start):
    table = compare("1.txt", "--system", "a_b|<i>&50%", "0.txt", "0.txt", "--format", style).stdout
    assert any(" ".join(line.split()).startswith(start) for line in table.splitlines())
    assert "BLEU: protocol:default|" in table


def test_by_gives_each_group_its_own_bleu(project, compare):
    kinds = ["bad"] * 2 + ["good"] * 22
    graphs = [g | {"meta": {"category": kind}} for g, kind in zip(GRAPHS, kinds, strict=True)]
    assert error_of(compare("2.txt", "--by=category")) == (
        "train.jsonl: has no graphs to group by category"
    )
    project.write("train.jsonl", graphs)
    header, row, *_ = succeeded(compare("2.txt", "--by=category")).stdout.splitlines()
    assert header.split() == ["system", "runs", "bad", "(2)", "good", "(22)"]
    assert float(row.split()[2]) < 10
    assert row.split()[3] == "100.00"


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "name at least one file"),
        (["--system", "a"], "the system a has no files"),
        (["0.txt", "--system", "0", "1.txt"], "the system 0 is given twice"),
        (["0.txt", "config.yaml"], "config.yaml has 23 lines, but train.jsonl has 24 graphs"),
    ],
)
def test_a_mistake(project, compare, args, message):
    project.write("config.yaml", TEXTS[1:])
    assert message in error_of(compare(*args))
