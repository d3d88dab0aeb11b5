"""onmt_translate on graphs."""

import pytest

from support import INPUTS
from support.commands import error_of, run_afresh, succeeded
from support.toy import ANIMALS, GRAPHS, TEXTS, Project

LONG_TEXT = "The " + " ".join(f"{first} {second}" for first in ANIMALS for second in "abcde") + "."


def test_awkward_text_gives_one_line_for_each_line(trained):
    output = trained.translate(INPUTS / "awkward-text.jsonl")
    assert [bool(line) for line in output] == [True, False, False, True, True, True]
    assert "wrote an empty line for 2 graphs with no nodes: line 2, 3" in trained.log


def test_lines_stay_aligned_across_empty_graphs_and_batches(trained):
    large = {"triples": [["cat", "feeds", f"dog {'hen ' * n}"] for n in range(3)]}
    trained.write("gaps.jsonl", ["", large, GRAPHS[5], {"nodes": []}, GRAPHS[2], GRAPHS[9], ""])
    output = trained.translate("gaps.jsonl", "-batch_size", 2)
    assert output == ["", output[1], TEXTS[5], "", TEXTS[2], TEXTS[9], ""]


def test_two_cores_write_what_one_does(trained):
    """With twelve batches, they search in forks."""
    flags = "-batch_size", 2, "-n_best", 2, "-tgt", trained.write("gold.txt", TEXTS)
    texts, scores = trained.scored("train.jsonl", *flags)
    files = "-model", trained.model, "-src", "train.jsonl", "-output", "two.txt", "-with_score"
    two = run_afresh("onmt_translate", *files, *flags, cwd=trained.folder, OMP_NUM_THREADS="2")
    assert "GOLD PPL: 1.0" in succeeded(two).stderr
    lines = [line.split("\t") for line in trained.read("two.txt")]
    assert [text for text, _ in lines] == texts
    assert [float(score) for _, score in lines] == pytest.approx(scores, abs=1e-4)


@pytest.mark.parametrize("lines", [[], ["", ""]])
def test_a_file_without_graphs(trained, lines):
    assert trained.translate(trained.write("blank.jsonl", lines)) == lines


def test_a_graph_far_larger_than_any_in_training(trained):
    graph = {"nodes": ANIMALS * 15, "edges": [[n, "feeds", n + 1] for n in range(59)]}
    flags = "-batch_type", "tokens", "-batch_size", 10
    assert trained.translate(trained.write("large.jsonl", [graph]), *flags)[0].startswith("The ")


def test_webnlg_without_texts_converts_and_translates(trained):
    succeeded(
        trained.run("onmt_graph", "convert", INPUTS / "webnlg-no-text.xml", "-o", "new.jsonl")
    )
    (text,) = trained.translate("new.jsonl")
    assert text


def test_n_best_writes_n_lines_for_every_line(trained):
    trained.write("three.jsonl", [GRAPHS[0], "", GRAPHS[7]])
    output = trained.translate("three.jsonl", "-n_best", 7)
    assert output[::7] == [TEXTS[0], "", TEXTS[7]]
    assert output[7:14] == [""] * 7
    assert len(output) == 21
    assert len(set(output[:7])) > 3


def test_the_wu_penalty_divides_the_score(trained):
    texts, plain = trained.scored("train.jsonl", "-length_penalty", "none")
    wu = trained.scored("train.jsonl", "-length_penalty", "wu", "-alpha", 2)
    length = 8  # six tokens, with start and end
    expected = [score / ((5 + length) / 6) ** 2 for score in plain]
    assert wu == (texts, pytest.approx(expected, rel=1e-3))


def test_gold_targets_are_scored(trained):
    assert trained.translate("train.jsonl", "-tgt", trained.write("gold.txt", TEXTS)) == TEXTS
    assert "GOLD PPL: 1.0" in trained.log


@pytest.mark.parametrize("beam_size", [1, 3])
def test_max_length_cuts_and_says_so(trained, beam_size):
    trained.write("two.jsonl", GRAPHS[:2])
    output = trained.translate(
        "two.jsonl", "-max_length", 3, "-beam_size", beam_size, "-min_length", 3
    )
    assert [len(text.split()) for text in output] == [3, 3]
    assert "cut the text of 2 graphs at the length limit (see max_length): line 1, 2" in trained.log


@pytest.mark.parametrize("beam_size", [1, 3])
def test_a_limit_follows_its_own_graph_and_not_the_batch(trained, beam_size):
    trained.write("two.jsonl", [GRAPHS[0], {"nodes": ANIMALS * 10}])
    flags = "-max_length_ratio", 0.2, "-beam_size", beam_size
    assert (
        trained.translate("two.jsonl", *flags)[0]
        == trained.translate("two.jsonl", *flags, "-batch_size", 1)[0]
    )
    assert trained.translate("two.jsonl", *flags)[0] != TEXTS[0]


def test_a_long_text_for_one_node_comes_out_whole_in_any_batch(tmp_path):
    small, large = (
        {"nodes": ["hen"], "texts": [LONG_TEXT]},
        {"nodes": ANIMALS * 9, "texts": ["All."]},
    )
    project = Project(tmp_path, [small, large])
    project.train(train_steps=150)
    assert project.translate() == [LONG_TEXT, "All."]
    assert project.translate(project.write("alone.jsonl", [small])) == [LONG_TEXT]
    assert "length limit" not in project.log


def test_marker_strings_and_any_script_are_ordinary_text(tmp_path):
    texts = ["<unk> a￨b @@ </s> ￭", "東京タワー, Łódź (SKU_12_B)"]
    project = Project(tmp_path, [{"nodes": [text], "texts": [text]} for text in texts])
    project.train(train_steps=150)
    assert project.translate() == texts


def test_the_checkpoint_gives_decoding_defaults_and_flags_override_them(project):
    project.train(
        train_steps=30, graph_decoding={"beam_size": 2, "length_penalty": "wu", "alpha": 3}
    )
    stored = project.scored()
    assert stored == project.scored(
        "train.jsonl", "-beam_size", 2, "-length_penalty", "wu", "-alpha", 3
    )
    assert stored != project.scored("train.jsonl", "-length_penalty", "avg")  # the host's default


def test_a_mistake_late_in_the_file_leaves_the_earlier_output(trained):
    trained.write("output.txt", ["earlier"])
    message = error_of(trained.try_translating(INPUTS / "bad-edge.jsonl"))
    assert 'bad-edge.jsonl:2: edge [0, "r", -1] points at node -1' in message
    assert trained.read("output.txt") == ["earlier"]


def test_int8_weights_change_the_scores_a_little(trained):
    _, exact = trained.scored()
    texts, rounded = trained.scored("train.jsonl", "-precision", "int8")
    assert texts == TEXTS
    assert rounded != exact
    assert rounded == pytest.approx(exact, abs=0.01)
