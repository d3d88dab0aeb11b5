"""Long runs of `onmt_graph generate`."""

import csv
import io
import json
import os
import signal
import stat

import pytest
import torch
from openpyxl import load_workbook

from support.commands import error_of, start, succeeded
from support.serving import HOTELS, hotel, wait_until

ROWS = [hotel(n) | {"owner": "Bo" * (n % 50 == 3)} for n in range(200)]
# A chunk then has 96 graphs.
COMMAND = "onmt_graph", "generate", "rows.jsonl", "-m", HOTELS, "--batch-size", 3


def kept(project):
    """The graphs of the whole chunks in the journal."""
    return (project.folder / "out.journal").read_bytes().count(b"\n") // 96 * 96


def stop_midway(project, *flags, meanwhile=lambda: None, command=COMMAND):
    with start(*command, "-o", "out", *flags, cwd=project.folder) as process:
        wait_until(lambda: (project.folder / "out.journal").exists() and kept(project))
        os.kill(process.pid, signal.SIGSTOP)
        meanwhile()
        process.kill()
    assert not (project.folder / "out").exists()
    return kept(project)


@pytest.mark.parametrize("flags", [["--format=csv", "--unchecked"], ["--checker=values"]])
def test_a_killed_job_resumes_and_ends_as_one_that_ran_through(project, flags):
    count = len(ROWS)
    project.write("rows.jsonl", ROWS)
    whole = succeeded(project.run(*COMMAND, *flags))
    assert 0 < (done := stop_midway(project, *flags)) < count
    assert stat.S_IMODE((project.folder / "out.journal").stat().st_mode) == 0o600
    resumed = succeeded(project.run(*COMMAND, "-o", "out", *flags))

    assert project.read("out") == whole.stdout.splitlines()
    assert f"Resuming after graph {done} of {count}." in resumed.stderr
    assert f"graph {count} of {count}" in resumed.stderr
    warnings = [[x for x in run.stderr.splitlines() if "warning" in x] for run in (whole, resumed)]
    assert warnings[0] == warnings[1] != []
    assert [path.name for path in project.folder.glob("*out*")] == ["out"]


def test_what_was_kept_serves_only_the_same_graphs_and_options(project):
    def texts(*flags):
        succeeded(project.run(*COMMAND, "-o", "out", *flags))
        found = [json.loads(line)["text"] for line in project.read("out")]
        (project.folder / "out").unlink()
        return found

    def is_refused():
        assert error_of(project.run(*COMMAND, "-o", "out")) == "out: another generate is writing it"

    rows = [hotel(n) for n in range(150)]
    project.write("rows.jsonl", rows)
    stop_midway(project, "--max-length", 5, meanwhile=is_refused)
    assert texts()[0] == "Inn 0 is a luxury hotel in Ulm."
    stop_midway(project)
    project.write("rows.jsonl", [rows[0] | {"city": "Bonn"}, *rows[1:]])
    assert texts()[0] == "Inn 0 is a luxury hotel in Bonn."


def test_another_model_of_the_same_size_and_date_starts_over(project):
    model, command = project.folder / "m.pt", (*COMMAND[:4], "m.pt", *COMMAND[5:])
    checkpoint = torch.load(HOTELS, weights_only=False)
    torch.save(checkpoint, model)
    project.write("rows.jsonl", ROWS)
    stop_midway(project, command=command)

    before = model.stat()
    next(iter(checkpoint["model"].values())).mul_(1.01)
    torch.save(checkpoint, model)
    os.utime(model, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert model.stat().st_size == before.st_size
    assert "Resuming" not in succeeded(project.run(*command, "-o", "out")).stderr


def test_a_workbook_is_resumed_too(project):
    project.write("rows.jsonl", ROWS)
    stop_midway(project, "--format=xlsx")
    assert "Resuming" in succeeded(project.run(*COMMAND, "-o", "out", "--format=xlsx")).stderr
    _, *rows = load_workbook(io.BytesIO((project.folder / "out").read_bytes())).active.values
    assert [row[0] for row in rows if row[0] in row[-1]] == [row["name"] for row in ROWS]


def test_the_scattered_rows_of_a_graph_get_its_text(project):
    rows = [f"Inn {n},{fact}" for fact in ("city,Ulm", "class,A") for n in range(300)]
    project.write("rows.csv", ["subject,predicate,object", *rows])
    args = "generate", "rows.csv", "-m", HOTELS, "--batch-size", 8, "--format", "csv"
    table = csv.DictReader(succeeded(project.run("onmt_graph", *args)).stdout.splitlines())
    expected = [f"Inn {n} is a luxury hotel in Ulm." for n in range(300)]
    assert [row["text"] for row in table] == 2 * expected


def test_a_mistake_in_the_last_row_comes_before_any_text(project):
    project.write("rows.jsonl", [*ROWS, {"name": "", "city": "Ulm"}])
    result = project.run(*COMMAND)
    assert error_of(result).startswith("rows.jsonl:201: the row has no name")
    assert result.stdout == ""
