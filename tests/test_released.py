"""A program that is written against a release keeps working.

released.txt is the output of `python tests/support/surface.py` for the latest release.
"""

import pytest

from support import ROOT, surface
from support.commands import run_afresh, succeeded

VARIABLES = "DISABLE ENCODERS SCATTER MAX_DOCUMENT MAX_EDGES MAX_LINE MAX_NESTING MAX_NODES"
COMMON = "--data --work --config --seed"
RECIPES = {
    **dict.fromkeys(("agenda", "webnlg"), f"{COMMON} --only"),
    "sr19": f"{COMMON} --only --lang",
}


def test_names_arguments_flags_and_config_keys():
    released = set((ROOT / "tests/released.txt").read_text(encoding="utf-8").splitlines())
    assert "onmt_train -graph_levi=None" in released
    assert sorted(released - {*surface.python_names(), *surface.flags()}) == []


def test_environment_variables():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "onmt_graph").rglob("*.py"))
    assert [name for name in VARIABLES.split() if f'"ONMT_GRAPH_{name}"' not in source] == []


@pytest.mark.parametrize("recipe", RECIPES)
def test_the_flags_of_a_recipe(recipe, tmp_path):
    shown = succeeded(run_afresh(ROOT / "recipes" / recipe / "run.sh", "--help", cwd=tmp_path))
    assert [flag for flag in RECIPES[recipe].split() if flag not in shown.stdout] == []
