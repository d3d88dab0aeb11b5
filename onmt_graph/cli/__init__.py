"""The `onmt_graph` command."""

import argparse
import logging
import os
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module

from onmt_graph.errors import InputError
from onmt_graph.io.files import AnyPath, refuse_to_replace
from onmt_graph.io.text import stating

# The module of each command, relative to this package. Its docstring is the command's help.
_COMMANDS = (
    *("generate", "schema", "train", "serve", "checking.verify", "checking.phrases"),
    *("pretrained", "convert"),
    *(f"inspection.{name}" for name in ("check", "stats", "draw", "info")),
    *(f"evaluation.{name}" for name in ("score", "compare", "report", "rate", "submission")),
)
# The arguments, across all commands, that name input files and output files.
_INPUTS = (
    *("input", "inputs", "refs", "more_refs", "graphs", "texts", "hypotheses", "outputs"),
    *("system", "log", "model", "phrases", "schema", "config", "sheets", "name"),
)
_OUTPUTS = ("output", "examples")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="onmt_graph",
        description="Generate text from tables and graphs, train models, and evaluate texts.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    argv, paths = sys.argv[1:] if argv is None else argv, {x.split(".")[-1]: x for x in _COMMANDS}
    # Import only the chosen command's module, to start faster.
    for name in [name for name in argv[:1] if name in paths] or paths:
        module = import_module(f"{__name__}.{paths[name]}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)

    logging.basicConfig(format="warning: %(message)s")
    try:
        inputs = [path for name in _INPUTS for path in _paths(vars(args).get(name))]
        _protect(inputs, args)
        with stating(vars(args).get("encoding"), inputs):
            status = args.run(args) or 0
        sys.stdout.flush()
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:  # such as a full disk under a log or a redirection
        print(f"{error.filename or 'onmt_graph'}: {error.strerror or error}", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _protect(inputs: Sequence[AnyPath], args: argparse.Namespace) -> None:
    """Refuse an output that would overwrite an input.

    `train --start` does not count as an input: `train` copies that checkpoint first, so it may
    fine-tune a model in place.
    """
    for name in _OUTPUTS:
        refuse_to_replace(vars(args).get(name), inputs)


def _paths(value: object) -> Iterator[str | os.PathLike[str]]:
    if isinstance(value, list):
        yield from (path for each in value for path in _paths(each))
    elif isinstance(value, str | os.PathLike):
        yield value


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib.metadata import version  # slow to import

        print(f"onmt_graph {version('onmt_graph')}")
        parser.exit()
