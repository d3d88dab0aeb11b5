"""Shows a long job's progress on standard error: as a bar on a terminal, otherwise as lines."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

_SECONDS_BETWEEN_LINES = 15


class Reporter:
    def __init__(self, is_quiet: bool = False) -> None:
        self._is_quiet = is_quiet

    def say(self, line: str) -> None:
        if not self._is_quiet:
            print(line, file=sys.stderr, flush=True)

    @contextmanager
    def steps(
        self, deadline: float | None = None, unit: str = "step"
    ) -> Iterator[Callable[[int, int], None]]:
        """Gives a function to call with the current step and the last one."""
        pace = _Pace(deadline, unit)
        if self._is_quiet or not sys.stderr.isatty():
            shown = -float("inf")

            def write_line(step: int, last: int) -> None:
                nonlocal shown
                _, status = pace.update(step, last)
                is_due = time.monotonic() - shown >= _SECONDS_BETWEEN_LINES and pace.is_known
                if is_due or step == last:
                    shown = time.monotonic()
                    self.say(status)

            yield write_line
            return
        columns = BarColumn(), TextColumn("{task.description}")
        console = Console(stderr=True)
        # No automatic refresh, because its thread would stop beam search from forking workers.
        with Progress(*columns, console=console, auto_refresh=False, redirect_stdout=False) as bar:
            task = bar.add_task("starting", total=None)

            def draw(step: int, last: int) -> None:
                last, status = pace.update(step, last)
                bar.update(task, completed=step, total=last, description=status, refresh=True)

            yield draw


class _Pace:
    def __init__(self, deadline: float | None, unit: str) -> None:
        self._deadline, self._unit = deadline, unit
        self._first: tuple[int, float] | None = None
        self.is_known = False

    def update(self, step: int, last: int) -> tuple[int, str]:
        """The last step that the deadline allows, and a line with the time left."""
        now = time.monotonic()
        first, started = self._first = self._first or (step, now)
        self.is_known = step > first and now > started
        if not self.is_known:
            return last, f"{self._unit} {step:,} of {last:,}"
        seconds_each = (now - started) / (step - first)
        if self._deadline is not None:
            last = min(last, step + max(0, int((self._deadline - now) / seconds_each)))
        left = duration((last - step) * seconds_each)
        return last, f"{self._unit} {step:,} of {last:,}, {left} left"


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 120:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"
