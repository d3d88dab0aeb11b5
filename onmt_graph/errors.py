"""The exception for a user's mistake, and helpers for wording its message."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches


class InputError(Exception):
    """A mistake in a user's file or options. Commands print the message, without a traceback."""


@contextmanager
def at(place: str, problems: list[InputError] | None = None) -> Iterator[None]:
    """Prefix `place`, such as "a.csv:3", to any InputError raised in the block.

    If `problems` is given, the error is appended to it instead of being raised.
    """
    try:
        yield
    except (InputError, RecursionError) as error:
        cause = error if isinstance(error, InputError) else "is nested too deeply for Python"
        mistake = InputError(f"{place}: {cause}" if place else str(cause))
        if problems is None:
            raise mistake from None
        problems.append(mistake)


def suggestion(name: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """`"; did you mean x?"` if a known name resembles `name`, else an empty string."""
    matches = get_close_matches(name, list(known), n=1, cutoff=cutoff)
    return f"; did you mean {matches[0]}?" if matches else ""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: Sequence[object], most: int = 20, total: int = 0) -> str:
    """Join the first `most` items, then "and N more". Pass `total` if `items` is only a part."""
    shown, more = ", ".join(map(str, items[:most])), (total or len(items)) - most
    return f"{shown} and {more} more" if more > 0 else shown


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0]
