"""Many runs of one algorithm, in words. A run above a bound on chances breaks nothing, and is never called so."""

from dataclasses import dataclass
from functools import cached_property

from engine.core.jobs import Job
from engine.studies.runs import UNLUCKY, ManyRuns, Promise
from engine.text.words import Story, counted

_LUCKY = f"{1 - UNLUCKY:.0%}"
_KINDS_OF_BOUND = {
    Promise.EXPECTATION: "The bound on the expectation is {}.",
    Promise.LIKELY: f"Its bound, {{}}, holds with probability {_LUCKY} or more.",
    Promise.CERTAIN: "None of these runs could end above {}.",
}


@dataclass(frozen=True, eq=False)
class Spread:
    title: str  # of the algorithm
    runs: ManyRuns
    beside: "Spread | None" = None  # another algorithm, on the same runs
    lesson: str = ""  # why they differ

    @cached_property
    def as_shares(self) -> "Spread":
        return Spread(self.title, self.runs.as_shares, self.beside and self.beside.as_shares)

    def as_csv(self) -> Job[str]:
        return self.runs.as_csv()


def spread_story(title: str, spread: Spread | None) -> Story:
    if spread is None:
        return Story(f"Playing many runs of {title}…", "")
    runs = spread.runs
    shown = runs.yardstick.shown
    rounds = counted(int(runs.times[-1]), "round")
    if runs.stopped:
        headline = f"{title} ran out of experts in {runs.stopped:,} of {counted(runs.count, 'run')}"
        return Story(headline, f"It needs a perfect expert. The plots show the first {rounds}, which every run played.")
    lower, upper = runs.band[:, -1]
    detail = f"After {rounds}, the 5th percentile is {shown(lower)} and the 95th is {shown(upper)}."
    if runs.final_bound is not None:
        detail += " " + _KINDS_OF_BOUND[runs.promise].format(shown(runs.final_bound))
    if spread.beside:
        lower, upper = spread.beside.runs.band[:, -1]
        detail += f" For {spread.beside.title}, the percentiles are {shown(lower)} and {shown(upper)}."
    mean = f"the mean {runs.yardstick.name} for {title} is {shown(runs.mean[-1])}"
    return Story(f"Over {counted(runs.count, 'run')}, {mean}", detail)


def spread_remark(spread: Spread) -> str:
    """Below the plots. Beside another algorithm, the point is why they differ."""
    if spread.beside is None:
        return against_the_bound(spread.runs)
    if spread.runs.mean[-1] < 0:
        return f"{spread.lesson} Below 0, a run beat every single arm."
    return spread.lesson


def against_the_bound(runs: ManyRuns) -> str:
    if runs.final_bound is None:
        return "No bound is drawn for this algorithm, with these settings and this measure."
    if runs.final_bound >= runs.times[-1]:
        return "The bound is at least the number of rounds, so it says nothing here."
    above = f"Above the bound at round {runs.times[-1]:,}: {runs.above_bound:,} of {counted(runs.count, 'run')}."
    if runs.promise is Promise.CERTAIN:
        return f"{above} It holds on every sequence."
    if runs.promise is Promise.LIKELY:
        return f"{above} Each has a chance of at most {UNLUCKY:.0%} to end there."
    if runs.above_bound:
        return f"{above} That breaks nothing: it limits only the expectation."
    return f"{above} It is a bound on the expectation."
