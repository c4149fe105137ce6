"""The Bandits lab's studies. In each run, every algorithm meets the same rewards and the same draws."""

import dataclasses
from collections.abc import Callable, Iterator

import numpy as np
from msgspec.structs import replace

from engine.bandits import narration
from engine.bandits.crowds import FullInformation
from engine.bandits.dimensions import dimensions
from engine.bandits.learners import LEARNERS
from engine.bandits.many import many
from engine.bandits.scene import FULL_INFORMATION, RIVAL_TITLES, BanditsScene
from engine.bandits.trace import BanditsTrace
from engine.core.arrays import Floats, Integers
from engine.core.jobs import Job, share
from engine.core.limits import affordable_runs
from engine.declarations.settings import settings_of
from engine.studies.arena import StudyArena
from engine.studies.dimensions import chosen_among
from engine.studies.race import Lane, Race
from engine.studies.rows import RowNames, names_of, rows_in_race
from engine.studies.runs import ManyRuns, Yardstick, round_times
from engine.studies.spread import Spread
from engine.studies.sweep import MOST_SWEPT_RUNS, Sweep, sweeping

_WINNINGS = Yardstick("winnings", more_is_better=True)
_GROUND = "the same rewards"


class BanditsArena(StudyArena[BanditsTrace]):
    def title(self, trace: BanditsTrace) -> str:
        return trace.scene.chosen_learner.title

    def spread(self, trace: BanditsTrace, report: Callable[[Spread], None]) -> Job[Spread]:
        scene = trace.scene
        title = self.title(trace)
        rival = scene.chosen_learner.spread_rival
        own = many(scene, trace.arms, scene.runs, lambda runs: report(Spread(title, runs)))
        runs = yield from share(own, 0, 0.5 if rival else 1)
        if rival is None:
            return Spread(title, runs)
        beside = yield from share(many(replace(scene, algorithm=rival.name), trace.arms, scene.runs), 0.5, 0.5)
        return Spread(title, runs, Spread(rival.title, beside), trace.narrator.about_spread)

    def alone(self, trace: BanditsTrace) -> Job[ManyRuns | None]:
        scene = trace.scene
        if not scene.is_simulated:
            return None
        return (yield from many(scene, trace.arms, _runs_in_race(scene), times=round_times(scene.horizon)))

    def race(self, trace: BanditsTrace, report: Callable[[Race], None]) -> Job[Race]:
        scene = trace.scene
        if scene.is_game:
            return (yield from _game(trace))
        count = _runs_in_race(scene)
        race = Race(Yardstick(scene.shown_measure), [], _GROUND, is_whole=False)
        if count == 1:
            race = dataclasses.replace(race, aside="This is one run of each, so luck plays a part.")
        entries = list(_entries(trace, scene, count, round_times(scene.horizon)))
        for index, (names, job) in enumerate(entries):
            runs = yield from share(job, index / len(entries), 1 / len(entries))
            race = dataclasses.replace(race, lanes=[*race.lanes, Lane(names, runs)])
            report(race)
        return dataclasses.replace(race, is_whole=True)

    def sweep(self, trace: BanditsTrace, report: Callable[[Sweep], None]) -> Job[Sweep]:
        scene = trace.scene
        dimension = chosen_among(dimensions(scene), scene.swept)
        assert dimension is not None
        largest = dimension.applied(scene, dimension.values[-1].item())
        count = affordable_runs(min(scene.runs, MOST_SWEPT_RUNS), largest.horizon, largest.count)
        keeps_arms = dimension.key in [setting.id for setting in settings_of(scene.chosen_learner)]

        def at(varied: BanditsScene) -> Job[ManyRuns]:
            arms = trace.arms if keeps_arms or scene.uses_own_table else (yield from share(varied.build_arms(), 0, 0))
            return (yield from many(varied, arms, count, times=np.array([0, varied.horizon])))

        return sweeping(self.title(trace), dimension, scene, at, report)

    def why_no_sweep(self, trace: BanditsTrace) -> None:
        """There is always the number of rounds."""

    def race_lesson(self, trace: BanditsTrace) -> str:
        return narration.race_lesson(trace.scene)

    def regret(self, trace: BanditsTrace) -> Floats:
        return trace.score.regret

    def rounds(self, trace: BanditsTrace) -> int:
        return trace.scene.horizon

    def shows_share(self, trace: BanditsTrace) -> bool:
        return trace.scene.best_share and not trace.scene.is_game

    def lets_race_lead(self, trace: BanditsTrace) -> bool:
        return not trace.scene.is_game


def _runs_in_race(scene: BanditsScene) -> int:
    return affordable_runs(scene.runs, scene.horizon, scene.count)


def _entries(
    trace: BanditsTrace, scene: BanditsScene, count: int, times: Integers
) -> Iterator[tuple[RowNames, Job[ManyRuns]]]:
    rows = rows_in_race(scene, LEARNERS)
    for row in rows:
        varied = row.written_into(scene, LEARNERS[row.algorithm])
        yield names_of(row, rows, LEARNERS), many(varied, trace.arms, count, times=times)
    if FULL_INFORMATION in scene.rivals:
        title = RIVAL_TITLES[FULL_INFORMATION]
        yield RowNames(title, title), many(scene, trace.arms, count, times=times, crowd=FullInformation(scene, count))


def _game(trace: BanditsTrace) -> Job[Race]:
    """By winnings, since regret would give the means away. So would the others, until the end."""
    times = np.arange(trace.length + 1)

    def lane_of(winnings: Floats) -> ManyRuns:
        return ManyRuns(_WINNINGS, times, winnings[:, None])

    you = Lane(RowNames("you", "you"), lane_of(trace.score.winnings), "user")
    if trace.awaits_move:
        return Race(_WINNINGS, [you], _GROUND, "the others appear at the end")
    lanes = [Lane(RowNames("best arm", "best arm"), lane_of(trace.score.best), "best")]
    for names, job in _entries(trace, replace(trace.scene, measure="regret"), 1, times):
        runs = yield from job
        lanes.append(Lane(names, lane_of(trace.score.best - runs.mean)))
    return Race(_WINNINGS, [*lanes, you], _GROUND, f"one run, on {_GROUND}")
