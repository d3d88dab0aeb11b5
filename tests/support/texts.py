"""Runs the commands that need no model, in this process."""

import json
from pathlib import Path

from onmt_graph.cli import main


class Desk:
    """A folder with a table and perhaps a schema."""

    def __init__(self, folder, capsys, caplog):
        self.folder, self._capsys, self._caplog = folder, capsys, caplog

    def file(self, name, content):
        if isinstance(content, Path):
            return content
        (self.folder / name).write_text(content, encoding="utf-8")
        return self.folder / name

    def run(self, command, table, schema=None, *flags, name="rows.csv"):
        """The exit status, and what was written."""
        output = self.folder / "out"
        output.unlink(missing_ok=True)
        flags += ("--schema", self.file("schema.yaml", schema)) if schema else ()
        status = main(list(map(str, (command, self.file(name, table), *flags, "-o", output))))
        return status, output.read_text(encoding="utf-8") if output.exists() else ""

    def lines(self, *args, command="generate", **kwargs):
        status, output = self.run(command, *args, **kwargs)
        assert status == 0, self._capsys.readouterr().err
        return list(map(json.loads, output.splitlines()))

    def texts(self, *args, **kwargs):
        return [line["text"] for line in self.lines(*args, **kwargs)]

    def error(self, *args, **kwargs):
        assert self.run("generate", *args, **kwargs) == (1, "")
        [message] = self._capsys.readouterr().err.splitlines()
        return message.replace(f"{self.folder}/", "")

    @property
    def warnings(self):
        return "\n".join(self._caplog.messages)
