"""Models with `graph_preset: faithful`, on values unlike any that they were trained on."""

import csv
import json
import re
from random import Random

import pandas as pd
import pytest
import torch
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from onmt_graph.api import InputError, Verbaliser, as_graph
from onmt_graph.graph import Graph
from support import ROOT
from support.commands import error_of, succeeded
from support.tables import invent, row
from support.toy import CONFIG, Project, load

HOTELS = ROOT / "tests/checkpoints/format2.values.pt"  # trained on `support.tables.hotels`
FAITHFUL = dict.fromkeys(CONFIG.keys() - {"data", "save_data", "src_vocab", "save_model"}) | {
    "graph_preset": "faithful",
    "hidden_size": 32,
    "transformer_ff": 64,
    "learning_rate": 0.02,
    "train_steps": 200,
    "batch_size": 300,
    "overwrite": True,
    "seed": 1,
}
FRAMES = [" It has {} {label}.", " Its {label} is {}.", " The {label} ({}) is known.", " {} won."]


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    """A model for a table with random columns of plain words or of digits, and its template."""
    random = Random(1)
    frames = {invent(random).lower(): frame for frame in random.sample(FRAMES, 3)}
    makers = {x: random.choice([invent, lambda r: str(r.randint(10, 99))]) for x in frames}

    def template(name, facts):
        return f"{name} is here." + "".join(frames[x].format(facts[x], label=x) for x in facts)

    rows = []
    for _ in range(60):
        name, facts = (
            invent(random),
            {x: makers[x](random) for x in frames if random.random() < 0.8},
        )
        rows += [row(name, facts, template(name, facts)).to_json()] * bool(facts)
    project = Project(tmp_path_factory.mktemp("generated"), rows)
    project.train(**FAITHFUL)
    return Verbaliser(project.model), list(frames), template


WORDS = st.text(st.characters(exclude_categories=["Cs", "Cc", "Z", "M"]), min_size=1, max_size=9)
VALUES = st.one_of(
    st.lists(WORDS, min_size=1, max_size=12).map(" ".join),
    st.decimals(allow_nan=False, allow_infinity=False).map(str),
    st.datetimes().map(str),
    st.sampled_from(["no", "It", "here now", "<value:0>", "<as:lower>", "</s>"]),
).filter(lambda value: not value.endswith("."))  # that would serve as the sentence's full stop


@settings(max_examples=40)
@given(st.lists(VALUES, min_size=4, max_size=4))
def test_every_value_arrives_whole_and_once(generated, values):
    model, labels, template = generated
    graph = as_graph([(values[0], *fact) for fact in zip(labels, values[1:], strict=True)])
    facts = {label: graph.nodes[node].text for _, label, node in graph.edges}
    [[found]] = model.generate([graph], checked=False)
    assert (found.text, found.missing) == (template(graph.nodes[0].text, facts), ())


@pytest.fixture(scope="module")
def model():
    return Verbaliser(HOTELS)


def test_a_long_cell_is_one_step(model):
    city = " ".join(invent(Random(number)) for number in range(5000))
    short, long = (
        model.generate([[("Inn", "city", x), ("Inn", "class", "B")]]) for x in ("X", city)
    )
    assert long[0][0].text == f"Inn is a budget hotel in {city}."
    assert len(long[0][0].tokens) == len(short[0][0].tokens)


def test_rows_records_and_frames_give_the_same_text(model):
    cells = {"name": "Ye Inn", "city": 10115, "class": "A", "opened": "1909-03-07", "pets": False}
    text = "Ye Inn is a luxury hotel in 10115. It opened on 7 March 1909. It doesn't take animals."
    record = {"triples": [["Ye Inn", *pair] for pair in list(cells.items())[1:-1]]}
    record["triples"].append(["Ye Inn", "pets", "no"])
    frame = pd.DataFrame([cells, {"name": "Hut", "class": "B"}])
    frame["opened"] = pd.to_datetime(frame["opened"])
    for graph in (cells, cells | {"pool": None}, record, frame.iloc[0], frame[:1]):
        assert model.text(graph) == text
    for table in (frame, frame.set_index("name")):
        assert [each[0].text.split()[0] for each in model.generate(table)] == ["Ye", "Hut"]
    with pytest.raises(InputError, match="row 2: the row has no name"):
        model.generate(frame.assign(name=["Inn", None]))


def test_generate_warns_of_raw_texts_and_repeats_the_table(project):
    table = ["name;city;class;owner", "=1+1;-3;B;", "Inn;Ashby;A;Ada Quill"]
    args = "generate", project.write("in.csv", table), "-m", HOTELS, "--format", "csv"
    result = succeeded(project.run("onmt_graph", *args, "--missing", "--unchecked"))
    header, first, second = csv.reader(result.stdout.splitlines())
    assert header == ["name", "city", "class", "owner", "text", "missing"]
    assert first == ["=1+1", "-3", "B", "", "'=1+1 is a budget hotel in -3.", ""]
    assert "in.csv:3: the model never saw the predicate 'owner'" in result.stderr
    assert second[4:] == ["Inn is a luxury hotel in Ashby.", "Ada Quill"]
    assert "is an input" in error_of(project.run("onmt_graph", *args, "-o", "in.csv"))


def test_generate_warns_of_an_omission_and_writes_csv_for_any_format(trained):
    graph = {"id": "x", "triples": [["cat", "chases", "Zyx"]]}
    args = "generate", trained.write("in.jsonl", [graph]), "-m", trained.model, "--format", "csv"
    result = succeeded(trained.run("onmt_graph", *args, "--unchecked"))
    assert result.stdout.startswith("id,text\nx,The ")
    assert result.stderr == "warning: in.jsonl:1: the text lacks Zyx\n"


def test_even_random_weights_make_up_no_word_and_no_loop(project):
    """Sampling at random from all that the rules allow."""
    checkpoint = load(HOTELS)
    torch.manual_seed(1)
    for weight in checkpoint["model"].values():
        weight.normal_(std=0.05)
    torch.save(checkpoint, project.folder / "noise.pt")
    graph = Graph.from_triples([("McDonald's", "city", "Ashby"), ("McDonald's", "class", "B")])
    project.write("in.jsonl", [graph.to_json()] * 30)
    flags = "-beam_size", 1, "-random_sampling_topk", -1, "-seed", 1, "-min_length", 25
    texts = project.translate("in.jsonl", *flags, models=["noise.pt"])
    words = {word.strip(".") for text in texts for word in text.split()}
    known = {token.strip("￭") for token in checkpoint["vocab"]["tgt"]} | {
        "McDonald's",
        "Ashby",
        "B",
    }
    assert len(words) > 10
    assert {word for word in words if "'" not in word} <= known | {"", "an", "An"}
    # An apostrophe leads on to the `t` of `doesn't` or to a value, unless the text is cut there.
    assert not re.search(r"'(?!t\b|s\b|McDonald|Ashby|B|$)", "\n".join(texts), re.M)
    assert not words & {"luxury", "opened", "Dogs"}  # words for facts that the graph lacks
    assert all(text.count("Ashby") <= 1 for text in texts)


def test_the_users_options_overrule_the_preset(project):
    options = {"encoder_type": "rgcn", "decoder_type": "rnn", "optim": "adam", "train_steps": 2}
    project.train(**FAITHFUL | options | {"graph_decoding": {"beam_size": 2}})
    opt = load(project.model)["opt"]
    assert (opt.encoder_type, opt.graph_copy_progress, opt.copy_attn) == ("rgcn", False, True)
    assert (opt.graph_decoding["beam_size"], opt.graph_decoding["graph_most_edges"]) == (2, 1)
    project.configure(**FAITHFUL | {"graph_bpe_merges": 10, "graph_whole_values": True})
    assert "graph_whole_values needs graph_bpe_merges 0" in error_of(project.build_vocab())


def test_the_manuals_yaml_says_a_new_name(project):
    page = (ROOT / "docs/training.md").read_text(encoding="utf-8")
    config = yaml.safe_load(page.split("```yaml\n")[1].split("```")[0])
    project.write("config.yaml", [json.dumps(config)])
    succeeded(project.build_vocab())
    succeeded(project.try_training("-train_steps", 60, "-batch_size", 200))
    project.write("new.jsonl", [{"triples": [["Ada Quill", "feeds", "St. Mary's owl"]]}])
    texts = project.translate("new.jsonl", models=["run/model_step_60.pt"])
    assert texts == ["The Ada Quill feeds the St. Mary's owl."]
