"""The hub's cache is real here, and its download is imitated."""

import json

import huggingface_hub
import pytest

from onmt_graph.errors import InputError
from onmt_graph.neural.models import checkers, t5
from onmt_graph.neural.models.hub import COMMITS, folder_of

SHARDS = [f"model-0000{number}-of-00002.safetensors" for number in (1, 2)]
INDEX = json.dumps({"weight_map": dict(zip("ab", SHARDS, strict=True))})
MAIN = "a" * 40


@pytest.fixture
def cached(tmp_path, monkeypatch):
    """Puts a model with these shards into the cache, as of a commit."""
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))

    def store(name, commit, shards):
        root = tmp_path / f"models--{name.replace('/', '--')}"
        folder = root / "snapshots" / commit
        for each in (folder, root / "refs"):
            each.mkdir(parents=True, exist_ok=True)
        (root / "refs" / "main").write_text(MAIN)
        (folder / "model.safetensors.index.json").write_text(INDEX)
        for file in ("config.json", *shards):
            (folder / file).touch()
        return folder

    return store


@pytest.fixture
def downloads(cached, monkeypatch):
    revisions = []

    def download(name, revision, allow_patterns):
        revisions.append(revision)
        return cached(name, revision or MAIN, SHARDS)

    monkeypatch.setattr(huggingface_hub, "snapshot_download", download)
    return revisions


def test_an_interrupted_download_is_completed_once(cached, downloads):
    folder = cached("own/model", MAIN, SHARDS[:1])
    assert [folder_of("own/model", "model", [], "") for _ in range(2)] == [folder] * 2
    assert downloads == [None]


def test_offline_an_interrupted_download_is_refused(cached, monkeypatch):
    cached("own/model", MAIN, SHARDS[:1])
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(InputError, match=f"could not be downloaded .{SHARDS[1]} is missing"):
        folder_of("own/model", "model", [], "")


@pytest.mark.parametrize("name", [t5.DEFAULT_MODEL, checkers.DEFAULT_MODEL])
def test_a_default_model_does_not_follow_main(cached, downloads, name):
    cached(name, MAIN, SHARDS)
    assert [folder_of(name, "model", [], "").name for _ in range(2)] == [COMMITS[name]] * 2
    assert downloads == [COMMITS[name]]
