"""No checkpoint runs code. tools/try_install.sh checks the same on torch 2.2."""

import io
import os
import pickle
import zipfile
from argparse import Namespace
from collections import Counter

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from onmt_graph.errors import InputError
from onmt_graph.neural.models import unpickling
from support.commands import error_of, run, succeeded
from support.serving import HOTELS, hotel

REFUSAL = "code.pt: holds code besides its data, so it is not opened"
TEXT = {
    "data": {"train": {"path_src": "text.txt", "path_tgt": "text.txt"}},
    "share_vocab": True,
    "encoder_type": "rnn",
    "decoder_type": "rnn",
    "num_workers": 0,
    "bucket_size": 4,
}
DATA = st.recursive(
    st.none() | st.integers() | st.floats(allow_nan=False) | st.text() | st.sets(st.text()),
    lambda each: st.lists(each) | st.tuples(each, each) | st.dictionaries(st.text(), each),
    max_leaves=8,
)


class MakesAFolder:
    def __reduce__(self):
        return os.mkdir, ("made",)


@pytest.mark.parametrize("reads", ["train.jsonl", "text.txt"])
def test_no_command_runs_a_checkpoints_code(project, reads):
    torch.save(unpickling.load(HOTELS) | {"extra": MakesAFolder()}, project.folder / "code.pt")
    project.write("text.txt", ["a b"])
    project.write("vocab.txt", ["a\t1", "b\t1"])
    project.configure(**TEXT if reads == "text.txt" else {})
    results = [
        project.try_translating(reads, models=["code.pt"]),
        project.try_training("-train_from", "code.pt"),
    ]
    if reads == "text.txt":
        results += [
            project.try_training("-pre_word_vecs_enc", "code.pt"),
            project.run("onmt_average_models", "-m", "code.pt", "code.pt", "-o", "new.pt"),
            project.run("onmt_release_model", "-m", "code.pt", "-o", "new.pt"),
        ]
    else:
        results += [
            project.run("onmt_graph", "generate", reads, "-m", "code.pt"),
            project.run("onmt_graph", "check", reads, "--model", "code.pt"),
            project.run("onmt_graph", "info", "code.pt"),
        ]
    assert {error_of(result) for result in results} == {REFUSAL}
    assert not (project.folder / "made").exists()


@pytest.mark.filterwarnings("ignore:.*torch.jit")
@pytest.mark.parametrize("load", [unpickling.load, unpickling.load_outline])
@pytest.mark.parametrize(
    "save",
    [
        lambda path: path.write_bytes(pickle.dumps(MakesAFolder())),
        lambda path: torch.save(MakesAFolder(), path, pickle_protocol=5),
        lambda path: torch.save(MakesAFolder(), path, _use_new_zipfile_serialization=False),
        lambda path: torch.save(torch.storage._load_from_bytes, path),  # which unpickles freely
        lambda path: torch.jit.script(torch.nn.Identity()).save(str(path)),
    ],
    ids=["pickle", "protocol 5", "legacy", "nested", "TorchScript"],
)
def test_code_is_refused_in_any_wrapping(tmp_path, monkeypatch, load, save):
    monkeypatch.chdir(tmp_path)
    save(tmp_path / "code.pt")
    cause = "holds code" if zipfile.is_zipfile("code.pt") else "is not an OpenNMT-py checkpoint"
    with pytest.raises(InputError, match=cause):
        load("code.pt")
    assert not (tmp_path / "made").exists()


@settings(max_examples=25)
@given(DATA, st.sampled_from([torch.float32, torch.bfloat16, torch.int8, torch.bool]))
def test_plain_data_comes_back_as_it_was(tmp_path_factory, data, dtype):
    opt = Namespace(data=data, dtype=dtype, size=torch.Size([2]), counts=Counter("aab"))
    weights = torch.nn.Linear(2, 3).state_dict(keep_vars=True) | {"x": torch.eye(2, dtype=dtype)}
    torch.save((opt, weights), content := io.BytesIO())
    path = tmp_path_factory.getbasetemp() / "plain.pt"
    path.write_bytes(content.getvalue())
    found = unpickling.load(path)
    assert found[0] == opt
    torch.testing.assert_close(dict(found[1]), dict(weights), atol=0, rtol=0)
    assert unpickling.load_outline(path) == (opt, dict.fromkeys(weights))


def test_generate_reads_the_weights_once(project):
    setup = """
        load = torch.serialization._load
        torch.serialization._load = lambda *x, **y: print("weights read") or load(*x, **y)
    """
    args = "generate", project.write("rows.jsonl", [hotel(0)]), "-m", HOTELS
    output = succeeded(run("onmt_graph", *args, cwd=project.folder, setup=setup)).stdout
    assert "Inn 0 is a luxury hotel in Ulm." in output
    assert output.count("weights read") == 1
