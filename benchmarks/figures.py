"""A measured figure beside its baseline and its goal, as a row of a Markdown table."""

from collections.abc import Callable
from typing import NamedTuple

TABLE_HEAD = "| work | etui | baseline | result | goal |\n|---|---|---|---|---|"

Unit = Callable[[float], str]


def seconds(value: float) -> str:
    if abs(value) >= 1:
        return f"{value:.2f} s"
    return f"{value * 1e3:.3g} ms" if abs(value) >= 1e-3 else f"{value * 1e6:.0f} µs"


def megabytes(value: float) -> str:
    return f"{value / 1e6:.1f} MB"


class Figure(NamedTuple):
    work: str
    ours: str
    baseline: str = ""
    result: str = ""
    goal: str = ""
    met: bool = True

    @property
    def missed(self) -> bool:
        return not self.met

    def __str__(self) -> str:
        verdict = self.goal and f"{self.goal}: {'met' if self.met else '**missed**'}"
        return f"| {' | '.join([self.work, self.ours, self.baseline, self.result, verdict])} |"


def faster(work: str, ours: float, baseline: float, at_least: float | None = None) -> Figure:
    ratio = baseline / ours
    result = f"{ratio:,.{0 if ratio >= 20 else 1}f}× faster" if ratio >= 1 else f"{1 / ratio:.1f}× slower"
    figure = Figure(work, seconds(ours), seconds(baseline), result)
    return figure if at_least is None else figure._replace(goal=f"{at_least:g}×", met=ratio >= at_least)


def multiple(
    work: str, ours: float, baseline: float, at_most: float | None = None, unit: Unit = seconds
) -> Figure:
    ratio = ours / baseline
    figure = Figure(work, unit(ours), unit(baseline), f"{ratio:.2f}×")
    return figure if at_most is None else figure._replace(goal=f"≤ {at_most:g}×", met=ratio <= at_most)


def above(work: str, ours: float, baseline: float, at_most: float, unit: Unit = seconds) -> Figure:
    extra = ours - baseline
    result = f"{'+' if extra >= 0 else ''}{unit(extra)}"
    return Figure(work, unit(ours), unit(baseline), result, f"≤ +{unit(at_most)}", extra <= at_most)


def share(work: str, part: int, whole: int, at_least: float | None = None) -> Figure:
    figure = Figure(work, f"{part} of {whole}", result=f"{part / whole:.0%}" if whole else "")
    return (
        figure if at_least is None else figure._replace(goal=f"{at_least:.0%}", met=part >= at_least * whole)
    )


def require_same(ours: object, baseline: object, work: str) -> None:
    """A comparison means nothing unless both sides did the same job."""
    if ours != baseline:
        raise SystemExit(f"{work}: etui and its baseline give different answers")
