import json
import re

import pytest
import yaml

from onmt_graph.graph import read_corpus
from support import ROOT
from support.commands import error_of, run_afresh, succeeded

AMR = ROOT / "recipes" / "amr"
GRAPH = """# ::id {0}.{1}
# ::snt <i>Ada</i> counts {1} (p < 2) <xref ref-type="bibr">.</xref>
(c / count-01 :ARG0 (p / person :wiki "Ada_Quill" :name (n / name :op1 "Ada")) :ARG1 {1})
"""


def write_bank(project, name, size):
    project.write(name, [GRAPH.format(name, number) for number in range(1, size + 1)])


@pytest.fixture
def banks(project):
    write_bank(project, "little-prince-3.0.txt", 300)
    write_bank(project, "bio-0.8-dev.txt", 20)
    write_bank(project, "amr-release-test-bio.txt", 3)
    return project


def recipe(project, *flags):
    return run_afresh(AMR / "run.sh", "--data=.", *flags, cwd=project.folder)


def test_the_parts_are_apart_and_lack_links_and_markup(banks):
    def ids(work, name):
        return [graph.id for graph in read_corpus(banks.folder / work / f"data/{name}.jsonl")]

    assert "no training file" in succeeded(recipe(banks, "--work=a", "--only=data")).stderr
    train, dev = ids("a", "train"), ids("a", "dev")
    test = ids("a", "little-prince.test") + ids("a", "bio.test")
    assert (len(train), len(dev), len(test)) == (12 + 18, 145 + 2, 143 + 3)
    assert len({*train, *dev, *test}) == 323
    graph = next(read_corpus(banks.folder / "a/data/bio.test.jsonl"))
    assert graph.texts == ("Ada counts 1 (p < 2) .",)
    assert {(graph.nodes[a].text, label, graph.nodes[b].text) for a, label, b in graph.edges} == {
        ("count", "ARG0", "person"),
        ("count", "ARG1", "1"),
        ("person", "name", "name"),
        ("name", "op1", "Ada"),
    }
    write_bank(banks, "bio-0.8-train.txt", 5)
    succeeded(recipe(banks, "--work=b", "--only=data"))
    assert (len(ids("b", "train")), len(ids("b", "bio.dev"))) == (12 + 5, 20)
    assert "was made from other data" in recipe(banks, "--work=a").stderr


def test_a_missing_corpus_is_named(project):
    assert "holds no little-prince-3.0.txt" in recipe(project, "--work=work").stderr
    assert error_of(recipe(project, "--lang=en")) == "this recipe has no --lang"


def test_the_config_runs_to_its_scores(banks):
    config = yaml.safe_load((AMR / "cpu.yaml").read_text())
    config |= {"train_steps": 3, "warmup_steps": 1, "hidden_size": 24}
    config["graph_decoding"] = {"beam_size": 1, "max_length": 5}
    banks.write("tiny.yaml", [yaml.safe_dump(config)])
    scores = succeeded(recipe(banks, "--work=work", "--config=tiny.yaml")).stdout
    assert re.findall("Test scores on (.*)", scores) == ["little-prince", "bio"]
    assert len(banks.read("work/tiny-seed1/bio.test.txt")) == 3


def test_the_committed_outputs_have_the_documented_scores(real_data, project):
    argv = AMR / "run.sh", "--data", real_data / "amr", "--work=.", "--only=data"
    succeeded(run_afresh(*argv, cwd=project.folder))
    readme = (AMR / "README.md").read_text(encoding="utf-8")
    for config in ("cpu", "pretrained"):
        figures = []
        for corpus in ("little-prince", "bio"):
            output, refs = AMR / f"results/{config}.{corpus}.test.txt", f"data/{corpus}.test.jsonl"
            flags = "--refs", refs, "--json", "--no-meteor"
            scores = json.loads(
                succeeded(project.run("onmt_graph", "score", output, *flags)).stdout
            )
            figures.append(f"{scores['bleu']:.2f}; {scores['chrf']:.2f}")
        assert re.search(rf"^\| `{config}` .* {re.escape(' | '.join(figures))} \|$", readme, re.M)
