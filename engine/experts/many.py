"""Many runs of some rules, each run on a new simulated sequence. The first is the one that the lab animates."""

from collections.abc import Callable, Sequence

import numpy as np
from msgspec.structs import replace

from engine.core import limits
from engine.core.arrays import Floats, Integers
from engine.core.chance import Purpose, uniform
from engine.core.jobs import Job, share
from engine.experts import curves
from engine.experts.best_sequence import best_sequence
from engine.experts.playing import play
from engine.experts.rounds import Rounds
from engine.experts.run import ExpertsRun
from engine.experts.scene import ExpertsScene
from engine.studies.runs import ManyRuns, Promise, Yardstick

_REPORTS = 10


def seed_of_run(seed: int, run: int) -> int:
    return int(uniform(seed, Purpose.RUN, np.array([run]))[0] * limits.SEED) if run else seed


def many(
    scenes: Sequence[ExpertsScene],
    first: Rounds,
    count: int,
    times: Integers,
    report: Callable[[list[ManyRuns]], None] | None = None,
    with_bounds: bool = True,
) -> Job[list[ManyRuns]]:
    """The scenes differ only in their rules. Now and then, `report` gets the runs so far."""
    tallies = [_Tally(times, with_bounds) for _ in scenes]
    for run in range(count):
        yield from share(_play_all(scenes, first, run, tallies), run / count, 1 / count)
        if report and run % max(2, count // _REPORTS) == 1:
            report([tally.so_far() for tally in tallies])
    return [tally.so_far() for tally in tallies]


def _play_all(scenes: Sequence[ExpertsScene], first: Rounds, run: int, tallies: list["_Tally"]) -> Job[None]:
    scene = replace(scenes[0], seed=seed_of_run(scenes[0].seed, run))
    data = (yield from share(scene.sequence(), 0, 0.2)) if run else first
    switches = scene.switches_in_use
    sequence = (yield from share(best_sequence(data, switches), 0.2, 0.2)) if switches else None
    part = 0.6 / len(scenes)
    for index, (each, tally) in enumerate(zip(scenes, tallies, strict=True)):
        playing = play(each.rule(data.experts, data.length), data, scene.seed, sequence=sequence)
        tally.add((yield from share(playing, 0.4 + index * part, part)))


class _Tally:
    """The runs of one rule."""

    def __init__(self, times: Integers, with_bounds: bool) -> None:
        self._times = times  # that every run has reached
        self._with_bounds = with_bounds
        self._regrets: list[Floats] = []
        self._bounds: list[Floats] = []
        self._stopped = 0
        self._name = ""

    def add(self, run: ExpertsRun) -> None:
        self._name = run.regret_name
        self._stopped += run.rounds < run.data.length
        self._times = self._times[self._times <= run.rounds]
        self._regrets.append(run.regret[self._times])
        if self._with_bounds:
            self._bounds.append(curves.bounds_on_regret(run, self._times))

    def so_far(self) -> ManyRuns:
        """A bound may depend on the sequence. The highest of them holds for all."""
        rows = len(self._times)
        regrets = np.column_stack([each[:rows] for each in self._regrets])
        bounds = np.max([each[:rows] for each in self._bounds], axis=0) if self._bounds else None
        if bounds is not None and np.isnan(bounds[-1]):
            bounds = None
        return ManyRuns(Yardstick(self._name), self._times, regrets, bounds, Promise.CERTAIN, self._stopped)
