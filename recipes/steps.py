"""The steps of common.sh that need a model. Training is that of `onmt_graph train`."""

import argparse
import subprocess
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.pipeline.fit import fit
from onmt_graph.pipeline.workspace import Run, Workspace
from onmt_graph.show.progress import Reporter


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--config", type=Path, action="append", help="the first names the run")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--ensemble", type=int, required=True)
    parser.add_argument("--average", type=int, help="how many of the last checkpoints to average")
    parser.add_argument("--check", action="store_true", help="only open the runs' folders")
    parser.add_argument("outputs", type=Path, nargs="*", help="NAME.txt is for data/NAME.jsonl")
    args = parser.parse_args()

    workspace, (config, *additions) = Workspace(args.work), args.config
    seeds = [args.seed + 1000 * member for member in range(args.ensemble)]
    runs = {seed: workspace.open_run(config, seed, additions) for seed in seeds}
    if args.check:
        return
    for seed, run in runs.items():
        if not run.finished.exists():
            fit(run, seed, None, Reporter(), "auto")
    for output in args.outputs:
        if not output.exists():
            models = [_model(run, args.average) for run in runs.values()]
            _generate(models, workspace.corpus(output.stem), output)


def _model(run: Run, average: int | None) -> Path:
    if not average:
        return run.best_checkpoint()
    mean = run.folder / f"model_average{average}.pt"
    if not mean.exists():
        kept = run.checkpoints()
        if len(kept) < average:
            raise InputError(
                f"{run.folder}: cannot average {average} checkpoints, because it has {len(kept)}; "
                "see keep_checkpoint and save_checkpoint_steps"
            )
        command = sys.executable, "-m", "onmt.bin.average_models"
        subprocess.run([*command, "-models", *kept[-average:], "-output", mean], check=True)
    return mean


def _generate(models: Sequence[Path], corpus: Path, output: Path) -> None:
    from onmt.bin import translate  # takes seconds, for torch

    from onmt_graph.runtime.devices import choose_device, gpu_number

    print(f"\n== Writing {output}", file=sys.stderr)
    gpu = gpu_number(choose_device("auto"))
    flags = ["-avg_raw_probs", f"-gpu={gpu}", f"-src={corpus}", f"-output={output}"]
    with redirect_stdout(sys.stderr):  # a recipe prints only its scores
        translate.translate(
            translate._get_parser().parse_args([*flags, "-model", *map(str, models)])
        )


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
