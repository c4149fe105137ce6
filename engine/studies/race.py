"""Several algorithms on the same runs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from engine.core.jobs import Job
from engine.studies.rows import RowNames
from engine.studies.runs import ManyRuns, Yardstick, table_as_csv
from engine.text.rankings import has_the_least, has_the_most
from engine.text.words import Story, counted


class Lane(NamedTuple):
    names: RowNames
    runs: ManyRuns
    role: Literal["rival", "best", "user"] = "rival"  # the best is the arm or the expert that they are measured by

    def has_stopped_by(self, t: int) -> bool:
        return bool(self.runs.stopped) and t > self.runs.times[-1]


@dataclass(frozen=True, eq=False)
class Race:
    yardstick: Yardstick
    lanes: Sequence[Lane]
    ground: str  # what they all play on, such as "the same rewards"
    remark: str = ""  # beside the title of the plot
    aside: str = ""  # a sentence below the headline
    is_whole: bool = True  # otherwise some lanes or runs are still to come

    @property
    def rivals(self) -> list[Lane]:
        return [lane for lane in self.lanes if lane.role == "rival"]

    @property
    def count(self) -> int:
        """Of runs."""
        return max((lane.runs.count for lane in self.lanes), default=1)

    @cached_property
    def as_shares(self) -> "Race":
        lanes = [lane._replace(runs=lane.runs.as_shares) for lane in self.rivals]
        return replace(self, yardstick=lanes[0].runs.yardstick, lanes=lanes) if lanes else self

    def as_csv(self) -> Job[str]:
        """A row for each round that was kept."""
        times = max((lane.runs.times for lane in self.lanes), key=len)
        headings = ["round"]
        columns = [times.astype(float)]
        for lane in self.lanes:
            curves = {self.yardstick.name: lane.runs.mean}
            if lane.runs.count > 1:
                lower, upper = lane.runs.band
                curves = {f"mean {self.yardstick.name}": lane.runs.mean, "5th percentile": lower}
                curves["95th percentile"] = upper
            for name, curve in curves.items():
                headings.append(f"{lane.names.title}: {name}")
                columns.append(np.pad(curve, (0, len(times) - len(curve)), constant_values=np.nan))
        return table_as_csv(headings, np.column_stack(columns))


def race_story(race: Race | None, t: int) -> Story:
    if race is None or not race.is_whole:
        return Story("Playing each algorithm in the race…", "")
    if not race.rivals:
        return Story("No algorithm is in the race", "Tick some under “Algorithms in the race”.")
    if t == 0:
        each = f", {race.count:,} runs each" if race.count > 1 else ""
        return Story(
            f"{counted(len(race.rivals), 'algorithm')} on {race.ground}{each}",
            "Press Space to play, or End for the result.",
        )

    going = [lane for lane in race.rivals if not lane.has_stopped_by(t)]
    sentences = []
    if going:
        t = int(going[0].runs.times[going[0].runs.row_at(t)])
        sentences.append(_how_sure(race, going, t))
    sentences += [_of_the_best(race, lane, t) for lane in race.lanes if lane.role == "best"]
    sentences += [_of_stopping(lane) for lane in race.rivals if lane not in going]
    headline = _who_leads(race, going, t) if going else "no algorithm is left"
    return Story(f"After {counted(t, 'round')}, {headline}", " ".join(filter(None, [*sentences, race.aside])))


def _who_leads(race: Race, lanes: list[Lane], t: int) -> str:
    means = {lane.names.title: float(lane.runs.mean[lane.runs.row_at(t)]) for lane in lanes}
    yardstick = race.yardstick
    what = f"mean {yardstick.name}" if race.count > 1 else yardstick.name
    compare = has_the_most if yardstick.more_is_better else has_the_least
    return compare(what, means) + yardstick.unit


def _how_sure(race: Race, lanes: list[Lane], t: int) -> str:
    """A lead in the mean may hide that the leader often loses."""
    if race.count == 1:
        return ""
    each = f"Each has played {race.count:,} runs, on {race.ground}."
    if len(lanes) < 2:
        return each
    sign = -1 if race.yardstick.more_is_better else 1
    costs = {lane.names.title: sign * lane.runs.values[lane.runs.row_at(t)] for lane in lanes}
    first, second, *_ = sorted(costs, key=lambda title: costs[title].mean())
    if np.isclose(costs[first].mean(), costs[second].mean(), rtol=1e-9, atol=1e-9):
        return each
    wins = int((costs[first] < costs[second] - 1e-9).sum())
    return f"It beats the next best, {second}, in {wins:,} of the {race.count:,} runs, played on {race.ground}."


def _of_the_best(race: Race, lane: Lane, t: int) -> str:
    value = race.yardstick.shown(lane.runs.mean[lane.runs.row_at(t)], 4)
    return f"The {lane.names.title}’s {race.yardstick.name} is {value}."


def _of_stopping(lane: Lane) -> str:
    runs = lane.runs
    if runs.count == 1:
        return f"{lane.names.title} ran out of experts, and stopped."
    return f"{lane.names.title} ran out of experts in {runs.stopped:,} of the runs."
