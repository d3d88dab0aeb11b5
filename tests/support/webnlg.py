"""The toy task in the files of WebNLG, for the recipes."""

import yaml

from support import ROOT
from support.toy import CONFIG, GRAPHS

WEBNLG = ROOT / "recipes" / "webnlg"


def write_release(folder):
    new = {"triples": [["owl", "sees", "bat"]], "texts": ["An owl sees a bat"]}
    _write_xml(folder / "train/1triples/a.xml", {"Farm": GRAPHS})
    _write_xml(folder / "dev/1triples/a.xml", {"Farm": GRAPHS[:4]})
    _write_xml(folder / "test/testdata_with_lex.xml", {"Farm": GRAPHS[:5], "Wood": [new]})


def write_config(path, **options):
    data = yaml.safe_load((WEBNLG / "cpu.yaml").read_text())["data"]
    path.write_text(yaml.safe_dump(CONFIG | {"data": data} | options))
    return path


def _write_xml(path, categories):
    entries = [
        f'<entry category="{category}"><lex>{graph["texts"][0]}</lex><modifiedtripleset>'
        f"<mtriple>{' | '.join(graph['triples'][0])}</mtriple></modifiedtripleset></entry>"
        for category, graphs in categories.items()
        for graph in graphs
    ]
    path.parent.mkdir(parents=True)
    path.write_text(f"<benchmark><entries>{''.join(entries)}</entries></benchmark>")
