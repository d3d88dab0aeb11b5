"""Lists the names that a program may rely on. `tests/released.txt` is this list for a release."""

import argparse
import inspect
from importlib import import_module
from unittest.mock import patch


def python_names():
    for module in map(import_module, ("onmt_graph.api", "onmt_graph.graph", "onmt_graph.nn")):
        for name in module.__all__:
            yield from _described(f"{module.__name__}.{name}", getattr(module, name))


def _described(name, thing):
    yield name
    if inspect.isclass(thing):
        if issubclass(thing, Exception):
            return
        for member in vars(thing):
            if not member.startswith("_"):
                yield from _described(f"{name}.{member}", getattr(thing, member))
    if callable(thing):
        for place, each in enumerate(inspect.signature(thing).parameters.values()):
            position = "" if each.kind is each.KEYWORD_ONLY else f"{place}: "
            default = "" if each.default is each.empty else f"={each.default!r}"
            yield f"{name}({position}{each.name}{default})"


def flags():
    import onmt.bin.train
    import onmt.bin.translate

    from onmt_graph.cli import main

    for command in (onmt.bin.build_vocab, onmt.bin.train, onmt.bin.translate):
        name = f"onmt_{command.__name__.rpartition('.')[2]}"
        yield from (line for line in _flags(name, command._get_parser()) if "graph_" in line)
    try:
        with patch.object(argparse.ArgumentParser, "parse_args", _hand_over):
            main([])
    except _Parser as found:
        yield from _flags("onmt_graph", *found.args)


class _Parser(Exception):
    pass


def _hand_over(parser, *_):
    raise _Parser(parser)


def _flags(command, parser):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, subparser in action.choices.items():
                yield from _flags(f"{command} {name}", subparser)
            continue
        for flag in action.option_strings or [action.dest]:
            if flag not in ("-h", "--help") and not flag.startswith("--graph_"):
                yield f"{command} {flag}={action.default!r}"
                yield from (f"{command} {flag} {choice}" for choice in action.choices or ())


if __name__ == "__main__":
    print(*sorted({*python_names(), *flags()}), sep="\n")
