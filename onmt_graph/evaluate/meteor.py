"""METEOR 1.5 (Denkowski and Lavie 2014), through its authors' jar, which pycocoevalcap ships."""

import logging
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from onmt_graph.errors import InputError
from onmt_graph.io.files import write_lines

logger = logging.getLogger(__name__)

# The matching modules by language. The package has synonyms and paraphrases only for English.
LANGUAGES = {"en": "exact stem synonym paraphrase", "fr": "exact stem", "es": "exact stem"}


def find_command() -> list[str] | None:
    """The command that runs METEOR, or None if Java or the jar is missing."""
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=os.path.join(home, "bin") if home else None)
    package = find_spec("pycocoevalcap")
    for folder in (package and package.submodule_search_locations) or ():
        if java and (jar := Path(folder, "meteor", "meteor-1.5.jar")).exists():
            return [java, "-Xmx2G", "-Dfile.encoding=UTF-8", "-jar", str(jar)]
    return None


def warn_if_lacking() -> None:
    if not find_command():
        message = (
            "METEOR is left out, since it needs Java and the extra `meteor`; --no-meteor hides this"
        )
        logger.warning(message)


def meteor(
    command: list[str], hypotheses: Sequence[str], references: Sequence[Sequence[str]], lang: str
) -> float:
    """The score, from 0 to 100.

    The jar needs the same number of references for every text, so the first one is repeated. That
    does not change the score.
    """
    count = max(map(len, references))
    padded = (text for refs in references for text in [*refs, *[refs[0]] * (count - len(refs))])
    with tempfile.TemporaryDirectory() as folder:
        paths = [os.path.join(folder, name) for name in ("hypotheses", "references")]
        for path, texts in zip(paths, (hypotheses, padded), strict=True):
            write_lines(path, (" ".join(text.split()) for text in texts))
        flags = ["-l", lang, "-norm", "-r", str(count), "-m", LANGUAGES[lang], "-q"]
        if lang != "en":
            flags += ["-w", "1.0 0.2" if lang == "fr" else "1.0 0.8"]
        result = subprocess.run([*command, *paths, *flags], capture_output=True, errors="replace")
    if result.returncode or not re.fullmatch(r"[0-9.E-]+", result.stdout.strip()):
        cause = (result.stderr.strip() or result.stdout.strip() or "no output").splitlines()[0]
        raise InputError(f"METEOR failed: {cause}; --no-meteor leaves it out")
    return 100 * float(result.stdout)
