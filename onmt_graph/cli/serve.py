"""Serve a model over HTTP, with a page for trying it."""

import argparse
import sys
from collections.abc import Mapping
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from onmt_graph.cli.checking.arguments import add_checker_arguments
from onmt_graph.cli.inputs import add_row_arguments, whole_number
from onmt_graph.cli.models import add_model_arguments, load_writer
from onmt_graph.errors import InputError
from onmt_graph.facts.phrases.book import PhraseBook
from onmt_graph.models.checkers import phrase_book
from onmt_graph.readers.tables.columns import parse_choices
from onmt_graph.runtime.allocation import lasting_objects
from onmt_graph.server.limits import Limits

if TYPE_CHECKING:
    from onmt_graph.server.service import Service

_LIMITS = {
    "body": "bytes of a request",
    "graph": "characters of a graph's facts, or of a text to check",
    "queue": "graphs of all open requests",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    parser.add_argument(
        "--host", default="127.0.0.1", help="default: 127.0.0.1, this machine alone"
    )
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes a free one")
    parser.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="the name under which a proxy on this machine offers the server; may be repeated",
    )
    add_checker_arguments(parser, 'entailment, at the first /verify or "checked": true')
    for name, unit in _LIMITS.items():
        most = getattr(Limits, name)
        help = f"the most {unit}; default: {most}"
        parser.add_argument(
            f"--max-{name}", type=whole_number, default=most, metavar="N", help=help
        )
    add_row_arguments(parser.add_argument_group("reading the rows that have these columns"))


def run(args: argparse.Namespace) -> None:
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise InputError('serve needs an extra: pip install ".[serve]" in the project\'s folder')
    from onmt_graph.server.listening import address_of, listen, serve

    habits = _habits(args)
    with listen(args.host, args.port) as listener:  # first, so that a taken port shows at once
        with lasting_objects():
            from onmt_graph.runtime.devices import device_name, single_threaded
            from onmt_graph.server.app import make_app
            from onmt_graph.server.dispatcher import Dispatcher
        with single_threaded():
            service = _service(args, habits)
        args.device = service.writer.device
        load_copy = partial(_service, args, habits, service.phrases)
        with closing(Dispatcher(service, load_copy)) as dispatcher:
            where = f"{address_of(listener)}, on {device_name(args.device)}"
            print(f"Serving at {where}. Ctrl+C stops it.", file=sys.stderr, flush=True)
            serve(make_app(dispatcher), listener, args.host, args.allow_host)


def _service(
    args: argparse.Namespace, habits: Mapping[str, Any], phrases: PhraseBook | None = None
) -> "Service":
    from onmt_graph.server.service import Service

    writer, options = load_writer(args)
    service = Service(
        writer=writer,
        options=options,
        habits={**writer.engine.spec.reading, **habits},
        checker_name=args.checker or "entailment",
        phrases=phrases or phrase_book(args.phrases, [], writer.engine.spec.phrases),
        limits=Limits(**{name: getattr(args, f"max_{name}") for name in _LIMITS}),
    )
    if args.checker or writer.always_checks:
        service.load_checker()
    return service


def _habits(args: argparse.Namespace) -> dict[str, Any]:
    """Requests differ, so the flags hold only where they fit, as a model's own habits do."""
    given = {name: getattr(args, name) for name in ("keep", "drop", "split")}
    given["roles"] = args.columns and parse_choices(args.columns)
    return {name: value for name, value in given.items() if value}
