"""How the plugin gets into the stock commands."""

import shutil
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from support import ROOT
from support.commands import run_afresh, succeeded
from support.toy import TEXTS

HAS_ENCODER = "import onmt; print('cge-lw' in onmt.encoders.str2enc)"


def python(code, cwd, interpreter=sys.executable, **env):
    return succeeded(run_afresh(interpreter, "-c", code, cwd=cwd, **env)).stdout.strip()


def test_start_up_imports_one_small_module(tmp_path):
    code = "import sys; print(*sorted(m for m in sys.modules if m.startswith(('onmt', 'torch'))))"
    assert python(code, tmp_path) == "onmt_graph onmt_graph.autoload"


def test_the_plugin_can_be_switched_off(tmp_path):
    assert python(HAS_ENCODER, tmp_path, ONMT_GRAPH_DISABLE="1") == "False"


def test_an_untested_host_version_is_reported(tmp_path):
    code = "import onmt; onmt.__version__ = '3.4'; import onmt_graph.host.plugin"
    result = run_afresh(sys.executable, "-c", code, cwd=tmp_path, ONMT_GRAPH_DISABLE="1")
    assert "tested with OpenNMT-py 3.5.1, not 3.4" in result.stderr


def test_commands_work_as_python_modules(project):
    for command in ("build_vocab -n_sample -1", "train -train_steps 2"):
        name, *flags = command.split()
        argv = sys.executable, "-m", f"onmt.bin.{name}", "-config", "config.yaml", *flags
        succeeded(run_afresh(*argv, cwd=project.folder))
    assert len(project.translate(models=["model_step_2.pt"])) == len(TEXTS)


@pytest.mark.parametrize("flags", [[], ["--editable"]], ids=["wheel", "editable"])
def test_installing_loads_the_plugin_and_uninstalling_removes_it(tmp_path, monkeypatch, flags):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    source, environment = tmp_path / "source", tmp_path / "venv"
    shutil.copytree(ROOT / "onmt_graph", source / "onmt_graph")
    for name in ("setup.py", "pyproject.toml", "README.md", "onmt_graph.pth"):
        shutil.copy(ROOT / name, source)
    # The new environment borrows this one's packages, but runs none of its .pth files.
    venv.create(environment)
    packages = Path(sysconfig.get_path("purelib", vars={"base": environment}))
    borrowed = [path for path in sys.path if path.endswith("-packages")]
    (packages / "borrowed.pth").write_text("\n".join(borrowed))
    interpreter = environment / "bin" / "python"

    def pip(*args):
        succeeded(run_afresh(interpreter, "-m", "pip", *args, cwd=tmp_path))

    pip(
        "install",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--ignore-installed",
        *flags,
        source,
    )
    code = f"{HAS_ENCODER}; import onmt_graph; print(onmt_graph.__file__)"
    has_encoder, location = python(code, tmp_path, interpreter).splitlines()
    assert has_encoder == "True"
    assert Path(location).is_relative_to(source if flags else packages)

    pip("uninstall", "--yes", "onmt_graph")
    assert [path.name for path in packages.glob("*.pth")] == ["borrowed.pth"]


@pytest.mark.parametrize("command", ["convert train.jsonl", "score t.txt --refs train.jsonl"])
def test_convert_and_score_never_import_torch(project, command):
    project.write("t.txt", TEXTS)
    code = f"import sys, onmt_graph.cli as c; print(c.main({command.split()}), *sys.modules)"
    status, *modules = python(code, project.folder).splitlines()[-1].split()
    assert status == "0"
    assert "torch" not in modules
