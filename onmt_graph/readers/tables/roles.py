"""Which column of a table plays which role, going by its header and by what it holds."""

import re
from collections.abc import Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from itertools import chain
from statistics import fmean

import regex

from onmt_graph.errors import InputError
from onmt_graph.readers.tables.columns import (
    IDS,
    LIKELY,
    NAMES,
    SURE,
    TEXT,
    TRIPLE_ROLES,
    chosen_column,
    first_column,
    key_of,
    triple_columns,
)
from onmt_graph.readers.tables.conventions.generated import Generated
from onmt_graph.readers.tables.conventions.variants import option_columns

# These headers may hold texts (in a corpus) or short values (in a catalogue), so the cells decide.
_MAYBE_TEXT = re.compile(r"(reference|ref|lex|description)s?[0-9]*")
_MAYBE_NAME = ("title", "subject")
_SENTENCE = regex.compile(r"\S \S.*\p{STerm}\W?$|(?:\S+\s+){3}\S|[\p{Han}\p{Hiragana}\p{Thai}]{6}")
_NAME = regex.compile(r"\p{Lu}\p{Ll}.*|\p{Lo}.*")
_INDEX = re.compile(r"(unnamed|column|level)[0-9]*|index|row|")
_ROW_NAMES = ("column1", "unnamed0", "rowname", "rownames")  # the headers that R and pandas use
SAMPLE = 200  # how many rows are examined to choose the roles


@dataclass(frozen=True)
class Columns:
    """The index of the column for each role.

    A wide table has no predicate or object column, and `others` are then its attributes.
    """

    subject: int
    predicate: int | None
    object: int | None
    id: int | None
    texts: list[int]
    others: list[int]
    is_subject_guessed: bool = False
    options: Sequence[tuple[int, int]] = ()  # a product option's name and value columns
    dropped: Sequence[int] = ()  # those of `others` that the user leaves out
    generated: Generated = field(default_factory=Generated)


def find_columns(
    header: Sequence[str],
    rows: Sequence[Sequence[str]],
    choices: Mapping[str, str],
    is_wide: bool,
    dropped: Sequence[int] = (),
    may_guess: bool = False,
) -> Columns:
    """Assign a role to each column. `rows` must be as wide as the header.

    A `dropped` column gets no role unless `choices` names it. With `may_guess`, a table without a
    clear subject is not an error.
    """
    cells = [[row[n] for row in rows[:SAMPLE]] for n in range(len(header))]
    found = {role: chosen_column(header, column) for role, column in choices.items()}
    keys = {
        n: key_of(name) for n, name in enumerate(header) if n not in (*dropped, *found.values())
    }
    keys = {n: key for n, key in keys.items() if not _is_index(key, cells[n])}
    found = found if is_wide else _with_triple_roles(keys, found, may_guess)
    keys = {n: key for n, key in keys.items() if n not in found.values()}

    # A shop's export uses `handle` as the product's id. In other tables, a handle is a fact.
    is_shop = {"handle", "urlhandle"} & {keys.get(0), keys.get(1)} and "title" in keys.values()
    id = found.get("id", first_column(keys, ("urlhandle", "handle") if is_shop else IDS))
    texts = [n for n, key in keys.items() if _is_text(key, cells[n])]
    if "text" in found:
        texts = [found["text"]]
    elif not texts and "object" in found:
        texts = [n for n, key in keys.items() if key == "target"]
    rest = {n: key for n, key in keys.items() if n not in (id, *texts)}

    subject, sentences = found.get("subject"), cells[texts[0]] if texts else []
    is_wide = is_wide or (may_guess and "predicate" not in found)
    if subject is None:
        with suppress(InputError) if may_guess else nullcontext():
            subject = _named_subject(header, rest, cells, sentences)
    has_row_names = rest.get(0) in _ROW_NAMES and all(cells[0])
    if subject is None and has_row_names:
        subject = _first_said(list(rest), cells, sentences) or 0
    is_guessed = subject is None
    # Doubt it if the texts mention another column first.
    if subject in rest and rest[subject] in _MAYBE_NAME:
        is_guessed = _first_said(list(rest), cells, sentences) not in (subject, None)
    if subject is None:
        if not rest or (len(rest) == 3 and not is_wide and not texts):
            raise InputError(
                "the header names neither subject, predicate and object nor a name; say which "
                "column is which, as in --columns subject=1,predicate=2,object=3, or give "
                "--from wide if each row is one thing"
            )
        subject = _first_said(list(rest), cells, sentences)
        if subject is None and len(rest) == 3 and not is_wide:
            raise InputError(f'is "{header[min(rest)]}" the subject? Give --columns subject=HEADER')
    subject = min(rest) if subject is None else subject
    pair = (None, None) if is_wide else (found.get("predicate"), found.get("object"))
    options = option_columns(rest) if pair[0] is None else []
    taken = {subject, *chain.from_iterable(options), *[0] * has_row_names}
    others = [n for n in rest if n not in taken]
    return Columns(subject, *pair, id, texts, others, is_guessed, options)


def _with_triple_roles(
    keys: Mapping[int, str], chosen: dict[str, int], may_guess: bool
) -> dict[str, int]:
    """Add the subject, predicate and object columns to `chosen`, if the rows are triples.

    Headers such as `from`, `to` and `label` count as attributes if the table also has a name
    column.
    """
    likely, sure = triple_columns(keys, SURE, LIKELY) | chosen, triple_columns(keys, SURE) | chosen
    is_sure = sum(role in sure for role in TRIPLE_ROLES) > 1
    if all(role in likely for role in TRIPLE_ROLES):
        others = [key for n, key in keys.items() if n not in likely.values()]
        others = [key for key in others if key not in IDS and not TEXT.fullmatch(key)]
        has_thing = not {*others, keys.get(likely["subject"])}.isdisjoint(NAMES)
        return chosen if others and has_thing and not is_sure else likely
    if is_sure and not (may_guess and len(keys) > 4):
        lacking = next(role for role in TRIPLE_ROLES if role not in sure)
        raise InputError(
            f"no column is called {lacking}; name it with --columns {lacking}=HEADER, "
            "or give --from wide if each row is one thing"
        )
    return chosen


def _named_subject(
    header: Sequence[str],
    keys: Mapping[int, str],
    cells: Sequence[Sequence[str]],
    texts: Sequence[str],
) -> int | None:
    """Find the subject column by its header.

    `title` may be a job title and `subject` a book's topic, so an earlier column of names could be
    the subject instead. In that case, the column that the texts mention first wins.
    """
    named = [n for n, key in keys.items() if key in NAMES]
    if not named or "name" in keys.values():
        return first_column(keys, ["name"])
    rivals = [n for n in keys if n < named[0] and all(map(_NAME.fullmatch, filter(None, cells[n])))]
    rivals = [
        n for n in rivals if len(set(cells[n])) >= len(set(cells[named[0]])) and any(cells[n])
    ]
    said = _first_said([*rivals, *named], cells, texts)
    if said is None and rivals:
        first, second = header[rivals[0]], header[named[0]]
        raise InputError(
            f'a row could be about its "{first}" or its "{second}"; '
            f'give --columns "subject={first}" or --columns "subject={second}"'
        )
    return named[0] if said is None else said


def _first_said(
    columns: Sequence[int], cells: Sequence[Sequence[str]], texts: Sequence[str]
) -> int | None:
    """The column whose value is mentioned first in most of the texts, if there is one."""
    firsts = []
    for row, text in enumerate(texts):
        places = {
            n: key_of(text).find(key_of(cells[n][row])) for n in columns if key_of(cells[n][row])
        }
        said = [n for n, place in places.items() if place >= 0]
        firsts += [min(said, key=places.__getitem__, default=None)] * bool(text)
    return next((n for n in columns if 2 * firsts.count(n) > len(firsts)), None)


def _is_text(key: str, cells: Sequence[str]) -> bool:
    if not (_MAYBE_TEXT.fullmatch(key) and any(cells)):
        return bool(TEXT.fullmatch(key))
    return fmean(bool(_SENTENCE.search(cell)) for cell in cells if cell) > 0.5


def _is_index(key: str, cells: Sequence[str]) -> bool:
    """Whether the column holds only row numbers, as from pandas or R, or is empty and unnamed."""
    if key in _ROW_NAMES and (all(map(str.isdecimal, cells)) or not any(cells)):
        return True  # the numbers repeat if frames were joined
    is_counting = all(map(str.isdecimal, cells)) and len(set(cells)) == len(cells)
    return is_counting and bool(_INDEX.fullmatch(key))
