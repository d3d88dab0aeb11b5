"""Runs the installed commands, each in a process of its own."""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
import textwrap
from contextlib import contextmanager
from pathlib import Path

BIN = Path(sys.executable).parent
TIMEOUT = 600

# These imports take longer than most commands, which therefore fork from a process that has them.
_PRELOADED = [
    *("onmt.bin.train", "onmt.bin.translate", "torch._dynamo"),
    *("nltk.translate", "scipy.stats", "sacrebleu", "matplotlib.figure", "clevercsv", "fastapi"),
    *("onmt_graph.api", "onmt_graph.pipeline.training", "onmt_graph.cli.generate"),
]
_SERVER = multiprocessing.get_context("forkserver")
_SERVER.set_forkserver_preload(_PRELOADED)


def run(command, *args, cwd, setup="", **env):
    """`setup` is code that runs first, with `torch` imported, to imitate another machine.

    A variable that is read on import, such as OMP_NUM_THREADS, needs `run_afresh`.
    """
    with tempfile.TemporaryDirectory() as folder:
        streams = Path(folder, "stdout"), Path(folder, "stderr")
        with start(command, *args, cwd=cwd, streams=streams, setup=setup, **env) as process:
            pass
        texts = [stream.read_text(encoding="utf-8") for stream in streams]
    return subprocess.CompletedProcess([command, *args], process.exitcode, *texts)


@contextmanager
def start(command, *args, cwd, streams=(os.devnull, os.devnull), setup="", **env):
    """The running command. Leaving the block waits for its end."""
    argv = [str(BIN / command), *map(str, args)]
    process = _SERVER.Process(target=_run_script, args=(argv, cwd, streams, setup, env))
    process.start()
    try:
        yield process
        process.join(TIMEOUT)
    finally:
        process.kill()


def _run_script(argv, cwd, streams, setup, env):
    os.chdir(cwd)
    os.environ.update(env)
    for descriptor, path in enumerate(streams, start=1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), descriptor)
    sys.argv = argv
    exec(f"import torch\n{textwrap.dedent(setup)}", {})
    try:
        runpy.run_path(argv[0], run_name="__main__")
    except Exception:  # end as the interpreter would
        sys.excepthook(*sys.exc_info())
        sys.exit(1)


def run_afresh(*argv, cwd, **env):
    """As from a shell, with the interpreter's start-up and the given environment."""
    env = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"} | env
    return subprocess.run(
        list(map(str, argv)), cwd=cwd, env=env, capture_output=True, text=True, timeout=TIMEOUT
    )


def succeeded(result):
    assert result.returncode == 0, result.stderr[-3000:]
    return result


def error_of(result):
    """The one message of a command that failed. Lines of the host's log do not count."""
    assert result.returncode != 0, result.stderr[-3000:]
    lines = [line for line in result.stderr.splitlines() if not line.startswith(("[2", " ", ")"))]
    assert len(lines) == 1, result.stderr[-3000:]
    return lines[0]
