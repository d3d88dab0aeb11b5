"""The bounds of docs/contributing.md. import-linter holds the direction of imports."""

from support import ROOT

PACKAGE = ROOT / "onmt_graph"


def test_the_seam_is_thin():
    texts = [path.read_text(encoding="utf-8") for path in (PACKAGE / "host").rglob("*.py")]
    assert 0 < sum(text.count("\n") for text in texts) <= 2200


def test_a_folder_has_at_most_a_dozen_modules_and_says_what_it_is_for():
    for folder in {path.parent for path in PACKAGE.rglob("*.py")}:
        assert len(list(folder.glob("*.py"))) <= 12, folder
        assert (folder / "__init__.py").read_text(encoding="utf-8").startswith('"""'), folder
