"""Taking turns, and what comes of it."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from statistics import median


@dataclass(frozen=True)
class Comparison:
    """The first contender is the yardstick. Sample n of each was taken in round n."""

    title: str
    unit: str
    samples: dict[str, list[float]]
    peak_megabytes: dict[str, float] = field(default_factory=dict)
    is_inverted: bool = False  # so that a ratio of times reads as a speed-up

    def ratios(self) -> dict[str, list[float]]:
        """Round by round, so that a drift in the machine's speed cancels out."""
        yardstick = next(iter(self.samples.values()))
        power = -1 if self.is_inverted else 1
        return {
            name: [(each / base) ** power for each, base in zip(own, yardstick, strict=True)]
            for name, own in self.samples.items()
        }

    def __str__(self) -> str:
        ratio = "speed-up" if self.is_inverted else "ratio"
        rows = [("", f"{self.unit}: median (range)", ratio, "peak MB")]
        for name, ratios in self.ratios().items():
            peak = f"{self.peak_megabytes[name]:,.0f}" if name in self.peak_megabytes else ""
            rows.append((name, _spread(self.samples[name]), _spread(ratios), peak))
        lines = ("  {:<32} {:<32} {:<22} {:>7}".format(*row).rstrip() for row in rows)
        return "\n".join([self.title, *lines])


def interleaved(
    contenders: Mapping[str, Callable[[], float]], rounds: int
) -> dict[str, list[float]]:
    """One sample of each contender in each round. The order is reversed from round to round."""
    samples: dict[str, list[float]] = {name: [] for name in contenders}
    for number in range(rounds):
        for name in list(contenders)[:: -1 if number % 2 else 1]:
            samples[name].append(contenders[name]())
    return samples


def milliseconds(work: Callable[[], object], at_least: float = 0.0) -> float:
    """The mean time of a call, over as many as fill `at_least` seconds."""
    start, calls = time.perf_counter(), 0
    while not calls or time.perf_counter() - start < at_least:
        work()
        calls += 1
    return 1000 * (time.perf_counter() - start) / calls


def _spread(values: list[float]) -> str:
    low, middle, high = (
        f"{each:,.0f}" if each >= 100 else f"{each:.3g}"
        for each in (min(values), median(values), max(values))
    )
    return middle if low == high else f"{middle} ({low} to {high})"
