import json

import pytest

from support import INPUTS
from support.commands import error_of, run_afresh, succeeded
from support.toy import GRAPHS, TEXTS


def score(project, hypotheses, references, *flags):
    path = project.write("hyp.txt", hypotheses)
    return project.run("onmt_graph", "score", path, "--refs", references, *flags)


def test_json_holds_unrounded_numbers_and_the_table_rounds_them(project):
    lower = [text.lower() for text in TEXTS]
    scores = json.loads(score(project, lower, "train.jsonl", "--json").stdout)
    # Six tokens, of which the first is wrong.
    assert scores["bleu"] == pytest.approx(100 * (5 / 6 * 4 / 5 * 3 / 4 * 2 / 3) ** 0.25)
    table = [line.split()[:2] for line in score(project, lower, "train.jsonl").stdout.splitlines()]
    assert [name for name, _ in table] == [
        *("BLEU", "chrF++", "NIST", "DIST", "DIST-chars"),
        *("coverage", "invented", "repetition", "PARENT", "right"),
    ]
    assert [value for _, value in table] == [f"{value:.2f}" for value in scores.values()]
    webnlg = score(project, lower, "train.jsonl", "--json", "--protocol", "webnlg")
    assert [json.loads(webnlg.stdout)[key] for key in ("bleu", "chrf", "dist")] == [100] * 3


def test_references_may_be_xml_or_plain_text(project):
    text = "Pine Hollow Airfield serves Marlow, Ohio."
    for references in (INPUTS / "webnlg-nested-text.xml", project.write("refs.txt", [text])):
        assert "BLEU       100.00" in score(project, [text], references).stdout


def test_a_line_too_few_gives_both_counts(project):
    message = error_of(score(project, TEXTS[1:], "train.jsonl"))
    assert message == "hyp.txt has 23 lines, but train.jsonl has 24 graphs"


def test_graphs_without_texts_get_a_warning_and_among_others_are_an_error(project):
    alone = succeeded(score(project, ["a"], INPUTS / "webnlg-no-text.xml", "--checker", "values"))
    assert ("has no texts" in alone.stderr, "BLEU" in alone.stdout) == (True, False)
    project.write("refs.jsonl", [GRAPHS[0], {"nodes": ["cat"]}])
    assert error_of(score(project, TEXTS[:2], "refs.jsonl")).startswith(
        "refs.jsonl:2: has no texts"
    )


def test_a_line_that_is_blank_in_both_files_is_named(project):
    project.write("refs.jsonl", ["", GRAPHS[0]])
    result = succeeded(score(project, ["", TEXTS[0]], "refs.jsonl"))
    assert "BLEU       100.00" in result.stdout
    assert "not scored, being empty in both files: line 1" in result.stderr


def test_sr19_scores_against_a_treebanks_tokens_and_other_protocols_against_its_text(project):
    treebank = INPUTS / "contraction.conllu"
    for text, flags in (("il parle du pont .", ["--protocol", "sr19"]), ("Il parle du pont.", [])):
        assert (
            json.loads(score(project, [text], treebank, "--json", *flags).stdout)["dist_chars"]
            == 100
        )


def test_a_submission_is_written_and_scored(project):
    project.write("two.jsonl", GRAPHS[:2])
    expected = score(project, [TEXTS[0], ""], "two.jsonl").stdout
    succeeded(project.run("onmt_graph", "submission", "hyp.txt", "-o", "task.txt"))
    blocks = project.read("task.txt")
    assert blocks == ["# sent_id = 1", f"# text = {TEXTS[0]}", "", "# sent_id = 2", "# text = ", ""]
    assert score(project, blocks, "two.jsonl").stdout == expected
    assert (
        error_of(score(project, blocks[3:], "two.jsonl")) == 'hyp.txt:1: expected "# sent_id = 1"'
    )


def test_examples_says_what_each_text_lacks_and_adds(project):
    project.write("two.jsonl", GRAPHS[:2])
    texts = ["The cat chases 3 Owls.", TEXTS[1]]
    scores = json.loads(score(project, texts, "two.jsonl", "--json", "--examples", "x").stdout)
    assert (scores["coverage"], scores["invented"]) == (75, 50)
    first, second = map(json.loads, project.read("x"))
    assert (first["id"], first["missing"]) == ("two.jsonl:1", ["dog"])
    assert first["invented"] == ["3", "Owls"]
    assert (second["missing"], second["invented"], second["parent"]) == ([], [], 1)


def test_references_without_graphs_have_no_faithfulness(project):
    references = project.write("refs.txt", TEXTS)
    assert "coverage" not in score(project, TEXTS, references).stdout
    assert "needs graphs" in error_of(score(project, TEXTS, references, "--examples", "x"))


def test_meteor_is_there_with_java_and_another_language_has_another_name(project, java):
    project.write("hyp.txt", ["les chats ||| dorment", "", "été"])
    project.write("refs.txt", ["le chat ||| dort", "rien", "été"])

    def scores(*flags):
        argv = "onmt_graph", "score", "hyp.txt", "--refs", "refs.txt", "--json", *flags
        return json.loads(succeeded(run_afresh(*argv, cwd=project.folder)).stdout)

    for lang in ("fr", "es"):
        found = scores("--lang", lang)
        assert 0 < found["meteor_stem"] < 100
        assert "meteor" not in found
    assert not any(key.startswith("meteor") for key in scores("--no-meteor"))
