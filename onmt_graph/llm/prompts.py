"""Builds the messages for a language model from the prompts in prompts.yaml."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from onmt_graph.io.data import load_yaml

PROMPTS: dict[str, Any] = load_yaml(Path(__file__).with_name("prompts.yaml"))


class Wishes(NamedTuple):
    """What the user says the data is about, and in which style and language to write."""

    about: str = ""
    style: str = ""
    language: str = ""  # the language's name, if the schema sets one

    def after(self, instructions: str) -> str:
        given = (PROMPTS["wishes"][name].format(x) for name, x in self._asdict().items() if x)
        return "\n".join([instructions.strip(), *given])


def chat(instructions: str, *turns: str) -> list[dict[str, str]]:
    """A list of chat messages. `turns` alternate between the user and the model."""
    roles = ("user", "assistant")
    found = [{"role": roles[n % 2], "content": text} for n, text in enumerate(turns)]
    return [{"role": "system", "content": instructions}, *found]


def as_data(value: Any) -> str:
    """Encodes data as JSON, so that a cell cannot pass for part of the instructions."""
    return json.dumps(value, ensure_ascii=False)
