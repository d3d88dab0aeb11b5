"""Train and compare the systems of an experiment. docs/comparing.md describes its file."""

import argparse
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from experiments.plan import RECIPES, Plan, Run, Table, read_plan
from experiments.runs import Experiment
from onmt_graph.cli.inputs import whole_number
from onmt_graph.errors import InputError, at, suggestion
from onmt_graph.evaluate.metrics import PROTOCOLS
from onmt_graph.io.files import write_lines
from onmt_graph.io.text import read_document
from onmt_graph.runtime.machine import cores
from onmt_graph.show.tables import as_markdown

_GROUPINGS = (None, "triples", "diameter", "nodes", "category")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, metavar="EXPERIMENT.yaml")
    parser.add_argument("--data", type=Path, metavar="DIR", help="as for the recipe")
    parser.add_argument("--work", type=Path, metavar="DIR", help="default: work/RECIPE-EXPERIMENT")
    parser.add_argument("--outputs", type=Path, metavar="DIR", help="default: outputs/ in that")
    parser.add_argument("--tables", nargs="+", metavar="NAME", help="default: all")
    parser.add_argument("--jobs", type=whole_number, default=1, help="runs that share the cores")
    parser.add_argument(
        "--as-recorded", action="store_true", help="score outputs that other code has made, too"
    )
    args = parser.parse_args()

    plan = read_plan(args.file)
    work = args.work or RECIPES.parent / "work" / f"{plan.recipe.name}-{args.file.stem}"
    threads = max(1, cores() // args.jobs)
    experiment = Experiment(
        plan,
        work.absolute(),
        (args.outputs or work / "outputs").absolute(),
        threads,
        args.as_recorded,
    )
    with at(str(args.file)):
        tables = chosen_tables(plan, args.tables)
    experiment.prepare(args.data)
    for name, table in tables.items():
        if not experiment.corpus(table.corpus).exists():
            raise InputError(f"{args.file}: table {name}: the recipe has no corpus {table.corpus}")

    make_missing(experiment, list(tables.values()), args.jobs)
    write_runs(experiment)
    for name, table in tables.items():
        print(
            f"## {name}\n\n{compare(experiment, table, experiment.outputs / f'{name}.md')}",
            flush=True,
        )


def chosen_tables(plan: Plan, names: list[str] | None) -> dict[str, Table]:
    """What `compare` would refuse is refused here, before hours of training."""
    if plan.protocol not in PROTOCOLS:
        raise InputError(f"protocol must be one of {', '.join(PROTOCOLS)}")
    for name in names or plan.tables:
        if name not in plan.tables:
            raise InputError(f"has no table {name}{suggestion(name, plan.tables)}")
        if plan.tables[name].by not in _GROUPINGS:
            raise InputError(
                f"table {name}: by must be one of {', '.join(filter(None, _GROUPINGS))}"
            )
    return {name: plan.tables[name] for name in names or plan.tables}


def make_missing(experiment: Experiment, tables: list[Table], jobs: int) -> None:
    """Runs that differ only in how they translate share a model. First seeds come first."""
    wanted: dict[int, list[tuple[Run, str]]] = defaultdict(list)
    models = [(run.config, run.seed) for run in experiment.plan.runs]
    for table in tables:
        for run in table.runs:
            if not (experiment.record(run) and experiment.output(run, table.corpus).exists()):
                own = wanted[models.index((run.config, run.seed))]
                own += [] if (run, table.corpus) in own else [(run, table.corpus)]

    def make(index: int) -> None:
        model = experiment.plan.runs[index]
        sys.stderr.write(f"Making {model.name}\n")  # in one piece, since jobs share the stream
        with at(model.name):
            experiment.make(model, wanted[index])

    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(make, sorted(wanted, key=lambda index: experiment.plan.runs[index].seed)))


def write_runs(experiment: Experiment) -> None:
    rows = [["run", "parameters", "steps", "core minutes", "hardware", "code"]]
    for run in experiment.plan.runs:
        if record := experiment.record(run):
            minutes = f"{record['core_minutes']}" + " since it was resumed" * record["is_resumed"]
            size = f"{record['parameters'] / 1e6:.1f}M"
            steps = record.get("steps", run.config.get("train_steps", ""))
            rows.append(
                [run.name, size, str(steps), minutes, record["hardware"], record.get("code", "")]
            )
    write_lines(experiment.outputs / "runs.md", as_markdown(rows))


def compare(experiment: Experiment, table: Table, path: Path) -> str:
    argv: list[str | Path] = ["onmt_graph", "compare", "--format=markdown", "-o", path]
    argv += ["--refs", experiment.corpus(table.corpus), "--protocol", experiment.plan.protocol]
    argv += ["--lang", experiment.plan.lang or "en", *(["--by", table.by] if table.by else [])]
    for title in dict.fromkeys(run.title for run in table.runs):
        files = (experiment.output(run, table.corpus) for run in table.runs if run.title == title)
        argv += ["--system", title, *files]
    experiment.call(argv)
    return read_document(path)


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
