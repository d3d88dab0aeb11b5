"""Disk-backed lists, key numbering and sorting, so that memory does not grow with the input."""

import pickle
import sqlite3
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from itertools import count, islice, pairwise
from typing import IO, Any, TypeVar

from onmt_graph.errors import InputError

_Item = TypeVar("_Item", covariant=True)
_Sorted = TypeVar("_Sorted")

_BLOCK = 256  # items in each block; a shorter list stays in memory


class Spool(Sequence[_Item]):
    """A read-only list stored in a temporary file. It is fastest to read in order."""

    def __init__(self, items: Iterable[_Item]) -> None:
        self._starts: list[int] = []  # the file offset of each full block
        items = iter(items)
        while len(block := list(islice(items, _BLOCK))) == _BLOCK:
            self._starts.append(self._file.tell())
            pickle.dump(block, self._file)
        self._rest = block
        self._last_read = len(self._starts), block

    def __len__(self) -> int:
        return _BLOCK * len(self._starts) + len(self._rest)

    def __iter__(self) -> Iterator[_Item]:
        for number in range(len(self._starts) + 1):
            yield from self._block(number)

    def __getitem__(self, index: Any) -> Any:
        places = range(len(self))[index]
        if isinstance(places, range):
            return Spool(map(self.__getitem__, places))
        return self._block(places // _BLOCK)[places % _BLOCK]

    def _block(self, number: int) -> list[_Item]:
        if number == len(self._starts):
            return self._rest
        if number != self._last_read[0]:
            self._file.seek(self._starts[number])
            self._last_read = number, pickle.load(self._file)
        return self._last_read[1]

    @cached_property
    def _file(self) -> IO[bytes]:
        file = tempfile.TemporaryFile()  # noqa: SIM115 (it lasts as long as the list)
        weakref.finalize(self, file.close)
        return file


@contextmanager
def database() -> Iterator[sqlite3.Connection]:
    """A temporary SQLite database, which moves to disk when it outgrows 2 MB."""
    try:
        with closing(sqlite3.connect("")) as connection:
            yield connection
    except sqlite3.DatabaseError as error:
        raise InputError(f"cannot use a temporary file: {error}") from None


class Numbering:
    """Numbers keys from 0, in the order in which they are added. Keys are compared by `repr`."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run, self._numbers = connection.execute, count()
        self._run("CREATE TABLE numbers (key PRIMARY KEY, number) WITHOUT ROWID")

    def get(self, key: object) -> int | None:
        found = self._run("SELECT number FROM numbers WHERE key = ?", [repr(key)]).fetchone()
        return found and found[0]

    def add(self, key: object) -> int:
        """Give the next number to a key that has none yet, and return it."""
        self._run("INSERT INTO numbers VALUES (?, ?)", [repr(key), number := next(self._numbers)])
        return number


def has_repeats(keys: Iterable[object]) -> bool:
    with database() as connection:
        numbering = Numbering(connection)
        for key in keys:
            if numbering.get(key) is not None:
                return True
            numbering.add(key)
    return False


def sorted_on_disk(items: Sequence[_Sorted], key: Callable[[_Sorted], int]) -> Iterator[_Sorted]:
    """A stable sort that does not hold the items in memory."""
    if all(before <= after for before, after in pairwise(map(key, items))):
        yield from items
        return
    with database() as connection:
        connection.execute("CREATE TABLE items (key, item)")
        rows = ((key(item), pickle.dumps(item)) for item in items)
        connection.executemany("INSERT INTO items VALUES (?, ?)", rows)
        for (item,) in connection.execute("SELECT item FROM items ORDER BY key, rowid"):
            yield pickle.loads(item)
