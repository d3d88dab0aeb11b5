"""The arguments of the commands that can ask the user's language model."""

import argparse
from typing import TYPE_CHECKING

from onmt_graph.cli.inputs import whole_number
from onmt_graph.errors import InputError
from onmt_graph.schema.model import Schema

if TYPE_CHECKING:
    from onmt_graph.llm.writer import LanguageModelWriter


def add_llm_arguments(parser: argparse.ArgumentParser, purpose: str) -> None:
    group = parser.add_argument_group("your own language model")
    group.add_argument(
        "--llm",
        metavar="URL",
        help="the URL of an OpenAI-compatible API, such as http://127.0.0.1:11434/v1, whose model "
        f"{purpose}. Your data is sent there, along with OPENAI_API_KEY if it is set. With --llm, "
        "the default checker is `entailment`",
    )
    group.add_argument(
        "--llm-model", metavar="NAME", help="the name of the model to use with --llm"
    )
    group.add_argument(
        "--about", default="", metavar="TEXT", help="tell the language model what the data is about"
    )
    group.add_argument(
        "--style",
        default="",
        metavar="TEXT",
        help='the style to ask the language model for, such as "warm, British"',
    )
    group.add_argument(
        "--llm-jobs",
        type=whole_number,
        default=4,
        metavar="N",
        help="how many requests to send at once; default: 4",
    )
    group.add_argument(
        "--llm-timeout",
        type=whole_number,
        default=300,
        metavar="SECONDS",
        help="how long to wait for each answer; default: 300",
    )


def llm_of(args: argparse.Namespace, schema: Schema) -> "LanguageModelWriter | None":
    if not args.llm:
        for name in filter(vars(args).get, ("llm_model", "about", "style")):
            raise InputError(f"--{name.replace('_', '-')} needs --llm URL")
        return None
    if not args.llm_model:
        raise InputError("--llm needs --llm-model NAME")
    if vars(args).get("model"):
        raise InputError("--llm and -m cannot be used together; give one of them")
    from onmt_graph.jobs.setup import load_llm

    return load_llm(
        args.llm,
        args.llm_model,
        schema,
        args.about,
        args.style,
        jobs=args.llm_jobs,
        timeout=args.llm_timeout,
    )
