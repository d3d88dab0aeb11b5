"""Generate and check texts over HTTP, with a web page for trying it out."""

import argparse
import sys
from collections.abc import Mapping
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from onmt_graph.cli.checking.arguments import add_checker_arguments
from onmt_graph.cli.inputs import add_row_arguments, add_schema_argument, whole_number
from onmt_graph.cli.llm import add_llm_arguments, llm_of
from onmt_graph.cli.models import add_model_arguments, model_of
from onmt_graph.errors import InputError
from onmt_graph.jobs.setup import declared_schema
from onmt_graph.readers.tables.columns import parse_choices
from onmt_graph.runtime.allocation import lasting_objects
from onmt_graph.schema.model import Schema
from onmt_graph.server.limits import Limits

if TYPE_CHECKING:
    from onmt_graph.server.service import Service

_LIMITS = {
    "body": "bytes in a request's body",
    "graph": "characters in one graph's facts, or in one text to check",
    "queue": "graphs in all open requests together",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    add_llm_arguments(parser, "writes the texts")
    add_schema_argument(parser)
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on; default: 127.0.0.1, which only this machine can reach",
    )
    parser.add_argument(
        "--port",
        type=int,
        default=8000,
        help="the port to listen on, or 0 for any free port; default: 8000",
    )
    parser.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="also accept requests for this host name, as from a reverse proxy on this machine; "
        "may be repeated",
    )
    add_checker_arguments(
        parser, 'entailment, loaded at the first request to /verify or with "checked": true'
    )
    for name, unit in _LIMITS.items():
        most = getattr(Limits, name)
        help = f"the maximum number of {unit}; default: {most}"
        parser.add_argument(
            f"--max-{name}", type=whole_number, default=most, metavar="N", help=help
        )
    add_row_arguments(
        parser.add_argument_group("reading rows (each flag applies to rows that have its columns)")
    )


def run(args: argparse.Namespace) -> None:
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise InputError('serve needs an extra: pip install ".[serve]" in the project\'s folder')
    from onmt_graph.server.listening import address_of, listen, serve

    remembered = _remembered(args)
    with listen(args.host, args.port) as listener:  # first, so that a busy port fails early
        with lasting_objects():
            from onmt_graph.server.app import make_app
            from onmt_graph.server.dispatcher import Dispatcher
        service, device = _first_service(args, remembered)
        with closing(
            Dispatcher(service, partial(_service, args, remembered, service.schema))
        ) as dispatcher:
            where = f"{address_of(listener)}, on {device}"
            print(f"Serving at {where}. Ctrl+C stops it.", file=sys.stderr, flush=True)
            serve(make_app(dispatcher), listener, args.host, args.allow_host)


def _first_service(
    args: argparse.Namespace, remembered: Mapping[str, Any]
) -> tuple["Service", str]:
    """Build the service, and return it with the name of its device.

    The device is saved in `args`, so that later copies of the service use the same one.
    """
    if not args.model:
        return _service(args, remembered), "the CPU"
    from onmt_graph.runtime.devices import device_name, single_threaded

    with single_threaded():
        service = _service(args, remembered)
    args.device = service.device
    return service, device_name(service.device)


def _service(
    args: argparse.Namespace, remembered: Mapping[str, Any], schema: Schema | None = None
) -> "Service":
    from onmt_graph.server.service import Service

    model = model_of(args)
    remembered = {**(model.engine.spec.reading if model else {}), **remembered}
    schema = schema or declared_schema(args.schema, args.phrases, remembered)
    service = Service(
        model=model,
        llm=llm_of(args, schema),
        schema=schema,
        remembered=remembered,
        checker_name=args.checker or "entailment",
        device=model.device if model else args.device,
        batch_size=args.batch_size,
        limits=Limits(**{name: getattr(args, f"max_{name}") for name in _LIMITS}),
    )
    if service.llm:
        service.llm.endpoint.announce()
    if args.checker or args.llm:
        service.load_checker()
    return service


def _remembered(args: argparse.Namespace) -> dict[str, Any]:
    """The reading flags, in the form that a checkpoint stores them.

    Requests differ in their columns, so a flag applies only where it fits and is never an error.
    """
    given = {name: getattr(args, name) for name in ("keep", "drop", "split")}
    given["roles"] = args.columns and parse_choices(args.columns)
    return {name: value for name, value in given.items() if value}
