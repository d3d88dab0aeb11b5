"""The files of Universal Dependencies and of SR'19's deep track; CoNLL-U Plus, CoNLL-X and 2009."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from conllu import Token
from conllu.exceptions import ParseException
from conllu.parser import DEFAULT_FIELDS, parse_comment_line, parse_line

from onmt_graph.errors import InputError, at, counted
from onmt_graph.io.text import read_lines
from onmt_graph.readers.options import ReadOptions
from onmt_graph.strings import composed

_CONLL_2009 = (
    *("id", "form", "lemma", "plemma", "upos", "pupos"),
    *("feats", "pfeats", "head", "phead", "deprel", "pdeprel"),
)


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


class Written(NamedTuple):
    """A token as the text has it: `du`, not `de le`."""

    form: str
    ids: range  # the ids of its words
    has_space: bool  # whether a space follows it


@dataclass
class Sentence:
    place: str = ""
    rows: list[Row] = field(default_factory=list)
    comments: dict[str, str] = field(default_factory=dict)
    tokens: list[Written] = field(default_factory=list)

    def text(self, spacing: str) -> str:
        """`raw` is the sentence as it was written, and `tokens` its tokens with spaces between."""
        if spacing == "tokens":
            return " ".join(token.form for token in self.tokens)
        written = "".join(token.form + " " * token.has_space for token in self.tokens)
        return self.comments.get("text") or written.rstrip()


def read_sentences(path: Path, options: ReadOptions) -> Iterator[Sentence]:
    block: list[tuple[int, str]] = []
    names: Sequence[str] = DEFAULT_FIELDS
    for number, line in enumerate([*read_lines(path), ""], start=1):
        if declared := re.fullmatch(r"# *global\.columns *=(.*)", line):
            names = declared[1].lower().split()
        elif line.strip():
            block.append((number, composed(line)))
        elif any(not text.startswith("#") for _, text in block):
            with options.at():
                yield _sentence(path, block, names)
            block = []


def _sentence(path: Path, block: list[tuple[int, str]], names: Sequence[str]) -> Sentence:
    sentence = Sentence(f"{path}:{block[0][0]}")
    in_token = range(0)
    for number, line in block:
        if line.startswith("#"):
            sentence.comments |= {key: text for key, text in parse_comment_line(line) if text}
            continue
        with at(f"{path}:{number}"):
            word = _word(_ten_columns(line, names, ".conllu" in path.suffixes))
        id = word["id"]
        form, lemma, upos, label = (word[x] for x in ("form", "lemma", "upos", "deprel"))
        has_space = (word["misc"] or {}).get("SpaceAfter") != "No"
        if isinstance(id, int):
            sentence.tokens += [Written(form, range(id, id + 1), has_space)] * (id not in in_token)
            feats = {name: value or "_" for name, value in (word["feats"] or {}).items()}
            sentence.rows.append(Row(number, id, form, lemma, upos, feats, word["head"], label))
        elif id[1] == "-":  # a multiword token, as opposed to an empty node
            in_token = range(id[0], id[2] + 1)
            sentence.tokens.append(Written(form, in_token, has_space))
    _check_heads(path, sentence.rows)
    return sentence


def is_conll_2009(row: Sequence[str]) -> bool:
    return (
        len(row) >= len(_CONLL_2009)
        and any(map(str.isdecimal, row[8:10]))
        and not row[6].isdecimal()
    )


def _ten_columns(line: str, names: Sequence[str], is_conllu: bool) -> list[str]:
    row = re.split(r" *\t *", line.strip())
    if names is DEFAULT_FIELDS and is_conll_2009(row):  # `plemma` etc. are predicted values
        given = dict(zip(_CONLL_2009, row, strict=False))
        cells = {x: given[x] if given[x] != "_" else given.get(f"p{x}", "_") for x in given}
    elif len(row) == len(names):
        cells = dict(zip(names, row, strict=True))
    else:
        raise InputError(
            f"the row has {counted(len(row), 'tab-separated column')}, not {len(names)}"
        )
    feats = cells.get("feats", "_")
    if "=" not in feats and feats != "_" and not is_conllu:  # CoNLL-X gives features no names
        cells["feats"] = "|".join(f"f{n}={x}" for n, x in enumerate(feats.split("|"), start=1) if x)
    return [cells.get(name, "_") for name in DEFAULT_FIELDS]


def _word(columns: list[str]) -> Token:
    """Parse a row, also refusing a missing id, head or feature value, which conllu accepts."""
    try:
        word = parse_line(re.sub(" +", " ", "\t".join(columns)), DEFAULT_FIELDS)
    except (ParseException, ValueError) as error:
        raise InputError(f"the row is not CoNLL-U: {error}") from None
    if word["id"] is None or (isinstance(word["id"], int) and word["head"] is None):
        raise InputError("a word needs a number as its ID and as its head")
    if bare := [name for name, value in (word["feats"] or {}).items() if value == ""]:
        raise InputError(f'the feature "{bare[0]}" is not Name=Value')
    return word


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
