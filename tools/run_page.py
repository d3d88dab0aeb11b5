"""Run the examples of a Markdown page in an empty folder, and compare what they print.

A `console` block has commands after `$ `, each followed by its output, in which `...` stands for
anything. `sh` and `python` blocks are only run. A block that starts with a comment such as
`# config.yaml` is saved under that name.
"""

import argparse
import doctest
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

EXAMPLES = Path(__file__).parents[1] / "examples"
_NOT_RUN = re.compile(
    r"^(?:make|source|onmt_graph serve)\b.*", re.MULTILINE
)  # install, or never end


class Step(NamedTuple):
    command: str
    shown: str = "..."


def steps_of(page: str) -> Iterator[Step]:
    for block in MarkdownIt().parse(page):
        if block.type == "fence" and (name := re.match(r"# (\w+\.\w+)\n", block.content)):
            yield Step(f"printf %s {shlex.quote(block.content)} >{name[1]}")
        elif block.info == "python":
            yield Step(f"python -c {shlex.quote(block.content)}")
        elif block.info == "sh":
            yield Step(_NOT_RUN.sub(":", block.content))
        elif block.info == "console":
            for part in re.split(r"(?m)^\$ ", block.content)[1:]:
                yield Step(*re.split(r"(?<!\\)\n", part, maxsplit=1))


def mistakes_in(page: str, folder: Path) -> Iterator[str]:
    """One shell runs all steps, so that a variable that one exports reaches the next."""
    shutil.copytree(EXAMPLES, folder / "examples")
    steps = list(steps_of(page))
    script = "\n".join(f"{{ {x.command}\n}} >.printed{n} 2>&1" for n, x in enumerate(steps))
    has_failed = subprocess.run(["bash", "-ec", script], cwd=folder, check=False).returncode
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    for number, (command, shown) in enumerate(steps):
        printed = (folder / f".printed{number}").read_text(encoding="utf-8")
        if has_failed and not (folder / f".printed{number + 1}").exists():
            yield f"$ {command}\nfailed:\n{printed[-3000:]}"
            return
        if not doctest.OutputChecker().check_output(shown, printed, flags):
            yield f"$ {command}\nshould print:\n{shown}\nbut printed:\n{printed}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path)
    page = parser.parse_args().page.read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        sys.exit("\n\n".join(mistakes_in(page, Path(folder))) or None)


if __name__ == "__main__":
    main()
