"""Write a config with some options changed, for a recipe's --set, and print its path."""

import argparse
import re
import sys
from pathlib import Path

import yaml

from onmt_graph.errors import InputError
from onmt_graph.io.files import write_lines
from onmt_graph.io.text import read_document


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, required=True)
    parser.add_argument("--config", type=Path, action="append", help="the first gives its name")
    parser.add_argument("--set", action="append", metavar="OPTION=VALUE")
    args = parser.parse_args()

    options = yaml.safe_load("\n".join(map(read_document, args.config)))
    for setting in args.set:
        name, has_value, value = setting.partition("=")
        if not (name.isidentifier() and has_value):
            raise InputError(f"--set takes OPTION=VALUE, not {setting}")
        options[name] = yaml.safe_load(value)
    # The run's folder gets this name, so other settings never meet its checkpoints.
    name = re.sub(r"[^\w.=]+", "-", " ".join([args.config[0].stem, *sorted(args.set)])).strip("-")
    kept = {name: value for name, value in options.items() if value is not None}
    write_lines(path := args.folder / f"{name}.yaml", [yaml.safe_dump(kept, sort_keys=False)])
    print(path)


if __name__ == "__main__":
    try:
        main()
    except (InputError, yaml.YAMLError) as error:
        sys.exit(" ".join(str(error).split()))
