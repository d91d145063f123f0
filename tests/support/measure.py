"""What the benchmarks share: timing, percentiles, and the row that each figure prints as."""

import math
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """A measured value, with its target and the baseline that was measured in the same run, where it has them."""

    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None
    baseline: float | None = None
    note: str = ""

    @property
    def missed(self):
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def cells(self):
        bounds = (("≥", self.at_least), ("≤", self.at_most))
        target = ", ".join(f"{sign} {bound:g}" for sign, bound in bounds if bound is not None)
        return [
            self.name,
            self._amount(self.value),
            target and f"{target}: {'MISSED' if self.missed else 'met'}",
            "" if self.baseline is None else self._amount(self.baseline),
            f"{self.value / self.baseline:.2f}" if self.baseline else "",
            self.note,
        ]

    def _amount(self, value):
        return f"{value:{',.0f' if abs(value) >= 1000 else '.3g'}} {self.unit}".strip()


def timings(call, inputs, *, clock=time.process_time):
    """The milliseconds that `call` takes on each input. By default it is CPU time, which other load disturbs least."""
    taken = []
    for each in inputs:
        start = clock()
        call(each)
        taken.append((clock() - start) * 1000)
    return taken


def percentile(values, rank):
    """The least value that `rank` per cent of the values do not exceed."""
    return sorted(values)[max(0, math.ceil(len(values) * rank / 100) - 1)]


def table(figures):
    """The figures as a Markdown table."""
    rows = [["figure", "measured", "target", "baseline", "ratio", "note"], *(figure.cells() for figure in figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)
