"""The words in which a language model is asked, which prompts.yaml holds."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from onmt_graph.io.data import load_yaml

PROMPTS: dict[str, Any] = load_yaml(Path(__file__).with_name("prompts.yaml"))


class Wishes(NamedTuple):
    """The user's words on what the data is, and on how its texts should sound."""

    about: str = ""
    style: str = ""
    language: str = ""  # its name, unless it is English

    def after(self, instructions: str) -> str:
        given = (PROMPTS["wishes"][name].format(x) for name, x in self._asdict().items() if x)
        return "\n".join([instructions.strip(), *given])


def chat(instructions: str, *turns: str) -> list[dict[str, str]]:
    """The user and the model take turns."""
    roles = ("user", "assistant")
    found = [{"role": roles[n % 2], "content": text} for n, text in enumerate(turns)]
    return [{"role": "system", "content": instructions}, *found]


def as_data(value: Any) -> str:
    """In JSON no cell can pose as part of the request."""
    return json.dumps(value, ensure_ascii=False)
