"""The steps of common.sh that need a model. They are those of `onmt_graph train`."""

import argparse
import sys
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.pipeline.fit import fit
from onmt_graph.pipeline.workspace import Workspace
from onmt_graph.show.progress import Reporter


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["check", "train", "checkpoint"])
    parser.add_argument("work", type=Path)
    parser.add_argument("seed", type=int)
    parser.add_argument("configs", type=Path, nargs="+", help="the first names the run")
    args = parser.parse_args()

    config, *additions = args.configs
    run = Workspace(args.work).open_run(config, args.seed, additions)
    if args.step == "checkpoint":
        print(run.best_checkpoint())
    elif args.step == "train" and not run.finished.exists():
        fit(run, args.seed, None, Reporter())


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
