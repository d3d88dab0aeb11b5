"""The manual's examples run, its links lead somewhere, and its options exist."""

import re
import sys

import pytest

from onmt_graph.languages.phrases import PhraseBook
from onmt_graph.neural.models.checkers import load_checker
from support import ROOT
from support.commands import run_afresh, succeeded
from support.entailment import from_hub

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("recipes/**/README.md")]
OTHER_PROGRAMS = {"--cpus", "--editable", "--index-url", "--random-source"}  # of docker, pip, shuf


def run_page(path, folder):
    return run_afresh(sys.executable, ROOT / "tools/run_page.py", path, cwd=folder)


@pytest.mark.parametrize("page", ["README", "docs/tutorial-table", "docs/tutorial-encoder"])
def test_the_examples_print_what_the_page_shows(page, tmp_path):
    if "encoder" not in page:
        from_hub(load_checker, "entailment", PhraseBook())
    succeeded(run_page(ROOT / f"{page}.md", tmp_path))


@pytest.mark.parametrize(
    ("page", "mistake"),
    [("```console\n$ echo a\nb\n```", "but printed:\na"), ("```sh\nfalse\ntrue\n```", "failed")],
)
def test_a_wrong_example_is_found(page, mistake, tmp_path):
    (tmp_path / "page.md").write_text(page)
    result = run_page("page.md", tmp_path)
    assert (result.returncode, mistake in result.stderr) == (1, True)


def test_the_site_builds_with_every_link_and_anchor(tmp_path):
    succeeded(run_afresh("mkdocs", "build", "--strict", "--site-dir", tmp_path, cwd=ROOT))
    assert (tmp_path / "docs/tutorial-table.html").exists()


def test_each_flag_option_and_variable_that_a_page_names_is_in_the_source():
    folders = (ROOT / name for name in ("onmt_graph", "recipes", "tools", "tests/support"))
    files = [x for folder in folders for x in folder.rglob("*") if x.suffix in (".py", ".sh")]
    names = re.compile(r"(?<![\w-])--[a-z][\w-]+|\b(?:graph|ONMT_GRAPH)_\w+(?<!_)\b")
    known = {name for file in files for name in names.findall(file.read_text(encoding="utf-8"))}
    unknown = {
        (page.name, name)
        for page in PAGES
        for name in names.findall(page.read_text(encoding="utf-8"))
        if name not in known | OTHER_PROGRAMS
    }
    assert unknown == set()
