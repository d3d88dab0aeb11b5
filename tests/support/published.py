"""The published outputs among the real corpora, with their graphs."""

from functools import cache

from onmt_graph.io.text import read_lines
from onmt_graph.readers import read_graphs

SEEN = 971


@cache
def seen_graphs(data):
    return list(read_graphs(data / "webnlg2017/test/testdata_with_lex.xml"))[:SEEN]


def output(data, name):
    return list(read_lines(data / "outputs" / f"{name}.txt"))
