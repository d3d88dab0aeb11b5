"""The ten-column files of Universal Dependencies, and of the SR'19 task's deep track."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from onmt_graph.errors import InputError, counted
from onmt_graph.readers.options import ReadOptions
from onmt_graph.strings import composed
from onmt_graph.text_files import read_lines

_COLUMNS = 10
_ID = re.compile(r"(?P<first>[0-9]{1,9})(?:-(?P<last>[0-9]{1,9})|(?P<empty>\.[0-9]+))?")
_COMMENT = re.compile(r"#\s*(sent_id|text)\s*=\s*(.*?)\s*")


@dataclass(frozen=True, eq=False)
class Row:
    """A word. In a deep-track file, `form` holds the lemma."""

    line: int
    id: int
    form: str
    lemma: str
    upos: str
    feats: dict[str, str]
    head: int
    label: str

    @property
    def relation(self) -> str:
        """The label without its subtype: `nsubj` for `nsubj:pass`."""
        return self.label.partition(":")[0]


@dataclass
class Sentence:
    place: str = ""
    rows: list[Row] = field(default_factory=list)
    comments: dict[str, str] = field(default_factory=dict)
    # The written tokens (`du`, not `de le`), each with whether a space follows.
    tokens: list[tuple[str, bool]] = field(default_factory=list)

    def text(self, spacing: str) -> str:
        """`raw` is the sentence as it was written, and `tokens` its tokens with spaces between."""
        if spacing == "tokens":
            return " ".join(token for token, _ in self.tokens)
        written = "".join(token + " " * has_space for token, has_space in self.tokens)
        return self.comments.get("text") or written.rstrip()


def read_sentences(path: Path, options: ReadOptions) -> Iterator[Sentence]:
    block: list[tuple[int, str]] = []
    for number, line in enumerate([*read_lines(path), ""], start=1):
        if line.strip():
            block.append((number, composed(line)))
        elif any(not text.startswith("#") for _, text in block):
            with options.at():
                yield _sentence(path, block)
            block = []


def _sentence(path: Path, block: list[tuple[int, str]]) -> Sentence:
    sentence = Sentence(f"{path}:{block[0][0]}")
    in_token = range(0)
    for number, line in block:
        if line.startswith("#"):
            if comment := _COMMENT.fullmatch(line):
                sentence.comments[comment[1]] = comment[2]
            continue
        place = f"{path}:{number}"
        columns = [column.strip(" ") for column in line.rstrip().split("\t")]
        if len(columns) != _COLUMNS:
            found = counted(len(columns), "tab-separated column")
            raise InputError(f"{place}: the row has {found}, not {_COLUMNS}")
        id, form, lemma, upos, _, feats, head, label, _, misc = columns
        if not (ids := _ID.fullmatch(id)):
            raise InputError(f'{place}: the ID "{id}" is not a number')
        if ids["empty"]:
            continue
        if ids["last"] or int(id) not in in_token:
            sentence.tokens.append((form, "SpaceAfter=No" not in misc))
        if ids["last"]:
            in_token = range(int(ids["first"]), int(ids["last"]) + 1)
        elif re.fullmatch(r"-?[0-9]{1,9}", head):
            features = _features(feats, place)
            sentence.rows.append(
                Row(number, int(id), form, lemma, upos, features, int(head), label)
            )
        else:
            raise InputError(f'{place}: the head "{head}" is not a number')
    _check_heads(path, sentence.rows)
    return sentence


def _features(column: str, place: str) -> dict[str, str]:
    pairs = [each.partition("=") for each in column.split("|") if each not in ("_", "")]
    for name, equals, _ in pairs:
        if not equals:
            raise InputError(f'{place}: the feature "{name}" is not Name=Value')
    return {name: value for name, _, value in pairs}


def _check_heads(path: Path, rows: list[Row]) -> None:
    ids = {0}
    for row in rows:
        if row.id in ids:
            raise InputError(f"{path}:{row.line}: ID {row.id} is taken; is a blank line missing?")
        ids.add(row.id)
    for row in rows:
        if row.head not in ids:
            raise InputError(
                f"{path}:{row.line}: head {row.head} is out of range: "
                f"the sentence has {counted(len(rows), 'word')}"
            )
