import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

# The models here are tiny, and test files run side by side.
os.environ["OMP_NUM_THREADS"] = "1"
# METEOR takes seconds to start, so only the tests that ask for `java` find it. Workers inherit
# this environment, so the real value is kept in it too.
JAVA_HOME = os.environ.setdefault("REAL_JAVA_HOME", os.environ.get("JAVA_HOME", ""))
os.environ["JAVA_HOME"] = os.devnull
pytest.register_assert_rewrite("support")

from support.texts import Desk  # noqa: E402
from support.toy import Project  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The recipes' tests on real corpora score committed outputs and build full-size models."""
    for item in items:
        if item.path.parent.name == "recipes" and "real_data" in item.fixturenames:
            item.add_marker("slow")


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """A model that has learned the toy task. One worker trains it, and each gets a copy."""
    root = tmp_path_factory.getbasetemp()
    original = (root.parent if "PYTEST_XDIST_WORKER" in os.environ else root) / "original"
    tied = {"share_embeddings": True, "share_decoder_embeddings": True}
    options = tied | {"train_steps": 200, "save_checkpoint_steps": 50}
    with FileLock(original.with_suffix(".lock")):
        if not (original / "model_step_200.pt").exists():
            Project(original).train(**options)
    project = Project(shutil.copytree(original, root / "trained"))
    project.configure(**options)
    return project


@pytest.fixture(scope="session")
def real_data():
    if not os.environ.get("ONMT_GRAPH_DATA"):
        pytest.skip("needs the real corpora; set ONMT_GRAPH_DATA to their folder")
    return Path(os.environ["ONMT_GRAPH_DATA"]).resolve()


@pytest.fixture
def torch_scatter(monkeypatch):
    """Switches to that back end."""
    from onmt_graph.nn.ops import segments

    pytest.importorskip("torch_scatter", reason="needs torch-scatter; make scatter builds it")
    monkeypatch.setenv(segments.BACK_END_VARIABLE, "torch_scatter")
    assert segments.back_end() is segments.ScatterSegments


@pytest.fixture
def java(monkeypatch):
    from onmt_graph.evaluate.meteor import find_command

    monkeypatch.setenv("JAVA_HOME", JAVA_HOME)
    if not find_command():
        pytest.skip("METEOR needs Java and pycocoevalcap")
    return {"JAVA_HOME": JAVA_HOME}


@pytest.fixture
def desk(tmp_path, capsys, caplog):
    return Desk(tmp_path, capsys, caplog)
