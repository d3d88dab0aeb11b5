"""Convert files or folders to the JSON Lines corpus format."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from onmt_graph.files import write_lines
from onmt_graph.graph import Graph
from onmt_graph.readers import READERS, read_graphs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", type=Path, metavar="INPUT", help="a file or a folder")
    parser.add_argument("-o", "--output", metavar="OUT", help="default: standard output")
    parser.add_argument("--from", dest="format", choices=READERS, help="default: detect it")
    parser.add_argument("--lang", help="the language of the texts to keep from bilingual WebNLG")


def run(args: argparse.Namespace) -> None:
    graphs = (graph for path in args.inputs for graph in read_graphs(path, args.format, args.lang))
    lines = ("" if graph == Graph() else graph.to_json() for graph in graphs)
    if args.output:
        write_lines(args.output, lines)
        return
    # Print nothing until all input is read, or `> file` would keep half a corpus after an error.
    with tempfile.TemporaryFile() as spool:
        spool.writelines(f"{line}\n".encode() for line in lines)
        spool.seek(0)
        shutil.copyfileobj(spool, sys.stdout.buffer)
