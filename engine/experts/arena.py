"""The Experts lab's studies. A simulated source gives many sequences; any other has just its one."""

import dataclasses
from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from engine.core.arrays import Floats
from engine.core.jobs import Job, share
from engine.core.limits import affordable_runs
from engine.declarations.settings import settings_of
from engine.experts import narration
from engine.experts.dimensions import dimensions, swept_rule
from engine.experts.many import many
from engine.experts.playing import play
from engine.experts.rounds import Rounds
from engine.experts.rules import RULES
from engine.experts.scene import ExpertsScene
from engine.experts.trace import ExpertsTrace
from engine.studies.arena import StudyArena
from engine.studies.dimensions import chosen_among
from engine.studies.race import Lane, Race
from engine.studies.rows import RowNames, names_of, rows_in_race
from engine.studies.runs import ManyRuns, Yardstick, even_times, round_times
from engine.studies.spread import Spread
from engine.studies.sweep import MOST_SWEPT_RUNS, Sweep, sweeping

_LOSS = Yardstick("loss")
_SWEEP_COST = 10  # about so many times that of its largest point
_OVERHEAD = 100  # a round takes as long as so many more experts would


class ExpertsArena(StudyArena[ExpertsTrace]):
    def title(self, trace: ExpertsTrace) -> str:
        return trace.run.rule.title

    def spread(self, trace: ExpertsTrace, report: Callable[[Spread], None]) -> Job[Spread]:
        data = trace.run.data
        title = self.title(trace)
        count = _runs(trace.scene, data.length, data.experts)
        times = even_times(data.length)
        [runs] = yield from many([trace.scene], data, count, times, lambda so_far: report(Spread(title, so_far[0])))
        return Spread(title, runs)

    def alone(self, trace: ExpertsTrace) -> Job[ManyRuns | None]:
        data = trace.run.data
        count = _runs(trace.scene, data.length, data.experts)
        if not trace.scene.has_many_runs:
            return _one_run(trace.run.loss[: trace.length + 1])
        [runs] = yield from many([trace.scene], data, count, round_times(data.length), with_bounds=False)
        return runs

    def race(self, trace: ExpertsTrace, report: Callable[[Race], None]) -> Job[Race]:
        scene = trace.scene
        rows = [row for row in rows_in_race(scene, RULES) if scene.can_run(row.algorithm)]
        entries = [(names_of(row, rows, RULES), row.written_into(scene, RULES[row.algorithm])) for row in rows]
        if entries and (scene.has_many_runs or scene.has_sleepers):
            return _race_by_regret(trace, entries, report)
        return _race_by_loss(trace, entries)

    def sweep(self, trace: ExpertsTrace, report: Callable[[Sweep], None]) -> Job[Sweep]:
        scene = trace.scene
        data = _played(trace)
        dimension = chosen_among(dimensions(scene, data.experts, data.length), scene.swept)
        assert dimension is not None
        keeps_sequence = dimension.key in [setting.id for setting in settings_of(swept_rule(scene))]
        if keeps_sequence:
            scene = replace(scene, algorithm=swept_rule(scene).name)
        largest = dimension.applied(scene, dimension.values[-1].item())
        experts = largest.experts if largest.experts != scene.experts else data.experts
        count = min(MOST_SWEPT_RUNS, _runs(scene, _SWEEP_COST * max(largest.rounds, data.length), experts))

        def at(varied: ExpertsScene) -> Job[ManyRuns]:
            first = data if keeps_sequence else (yield from share(varied.sequence(), 0, 0))
            [runs] = yield from many([varied], first, count, np.array([0, first.length]))
            return runs

        return sweeping(scene.chosen_rule.title, dimension, scene, at, report)

    def why_no_sweep(self, trace: ExpertsTrace) -> str | None:
        if not dimensions(trace.scene):
            return f"{self.title(trace)} has no parameter to vary, and this sequence has no other size."
        return None if trace.length else "Play a round first."

    def race_lesson(self, trace: ExpertsTrace) -> str:
        return narration.race_lesson(trace)

    def regret(self, trace: ExpertsTrace) -> Floats:
        return trace.run.regret

    def rounds(self, trace: ExpertsTrace) -> int:
        return trace.run.data.length


def _runs(scene: ExpertsScene, rounds: int, experts: int) -> int:
    return affordable_runs(scene.runs, rounds, experts + _OVERHEAD) if scene.has_many_runs else 1


def _race_by_regret(
    trace: ExpertsTrace, entries: list[tuple[RowNames, ExpertsScene]], report: Callable[[Race], None]
) -> Job[Race]:
    data = trace.run.data
    count = _runs(trace.scene, data.length, data.experts)
    names, scenes = zip(*entries, strict=True)

    def race_of(results: list[ManyRuns], is_whole: bool = False) -> Race:
        lanes = list(map(Lane, names, results))
        ground = "the same sequences" if count > 1 else "the same sequence"
        return Race(results[0].yardstick, lanes, ground, is_whole=is_whole)

    times = round_times(data.length)
    results = yield from many(scenes, data, count, times, lambda so_far: report(race_of(so_far)), with_bounds=False)
    return race_of(results, is_whole=True)


def _race_by_loss(trace: ExpertsTrace, entries: list[tuple[RowNames, ExpertsScene]]) -> Job[Race]:
    """On one sequence there is no band to show, and the losses themselves say more. A player's future stays unseen."""
    run = trace.run
    data = run.data
    played = slice(None if trace.scene.role == "watch" else trace.length + 1)
    best = run.benchmark
    lanes = []
    for index, (names, scene) in enumerate(entries):
        playing = play(scene.rule(data.experts, data.length), data, scene.seed, sequence=run.sequence)
        rival = yield from share(playing, index / len(entries), 1 / len(entries))
        lanes.append(Lane(names, _one_run(rival.loss[played], stopped=rival.rounds < data.length)))
        best = max(best, rival.benchmark, key=len)
    lanes.insert(0, Lane(RowNames(run.benchmark_name, run.benchmark_name), _one_run(best[played]), "best"))
    if trace.own_mistakes is not None:
        lanes.append(Lane(RowNames("you", "you"), _one_run(trace.own_mistakes), "user"))
    return Race(_LOSS, lanes, "the same sequence", "on the same sequence")


def _one_run(loss: Floats, stopped: bool = False) -> ManyRuns:
    return ManyRuns(_LOSS, np.arange(len(loss)), loss[:, None], stopped=int(stopped))


def _played(trace: ExpertsTrace) -> Rounds:
    """When the user plays, the sequence so far."""
    data = trace.run.data
    if trace.scene.role == "watch" or data.advice is None:
        return data
    return dataclasses.replace(data, table=data.advice.between(0, trace.length))
