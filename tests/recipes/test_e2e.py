import sys

import pytest

from support import ROOT
from support.commands import run_afresh, succeeded

E2E = ROOT / "recipes" / "e2e"
SLOTS = {"priceRange": "high", "customer rating": "low", "familyFriendly": "no", "near": "Ranch"}
RIGHT = "Zizzi has high prices and a low rating. It is near Ranch and is not kid-friendly."


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (RIGHT, "0 missing, 0 wrong, 0 added"),
        (RIGHT.replace("not ", ""), "0 missing, 1 wrong, 0 added"),
        (RIGHT.replace("high prices and a low", "low prices and a high"), "0 missing, 2 wrong"),
        (RIGHT.replace("near Ranch", "a Ranch pub"), "1 missing, 0 wrong, 1 added"),
        (RIGHT.replace("Zizzi", "Zizz"), "1 missing, 0 wrong, 0 added"),
    ],
)
def test_the_slot_matcher(project, text, counts):
    corpus = project.write("g.jsonl", [{"triples": [["Zizzi", *slot] for slot in SLOTS.items()]}])
    argv = E2E / "slots.py", project.write("out.txt", [text]), corpus
    assert counts in succeeded(run_afresh(sys.executable, *argv, cwd=project.folder)).stdout


def test_the_committed_outputs_have_the_documented_scores(real_data, tmp_path):
    def printed(*argv):
        return succeeded(run_afresh(*argv, cwd=tmp_path)).stdout

    printed(sys.executable, E2E / "corpora.py", real_data / "e2e-cleaned", ".")
    readme = (E2E / "README.md").read_text(encoding="utf-8")
    for corpus in ("invented", "test"):
        output = E2E / f"results/seed1.{corpus}.txt"
        assert printed(sys.executable, E2E / "slots.py", output, f"{corpus}.jsonl") in readme
    bleu = printed("onmt_graph", "score", output, "--refs", "test.jsonl").split()[1]
    assert f"BLEU        {bleu}" in readme
