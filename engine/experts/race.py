"""Other algorithms, and other values of a parameter, on the same sequence."""

from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from engine.core.jobs import Job, share
from engine.declarations.parameters import Sweep, curve_of_bounds
from engine.declarations.settings import arguments
from engine.experts.playing import play
from engine.experts.rounds import Rounds
from engine.experts.rules.rule import Rule
from engine.experts.run import ExpertsRun
from engine.experts.trace import ExpertsTrace

_SWEPT_VALUES = 19


class RuleSweep(NamedTuple):
    title: str
    lesson: str
    sweep: Sweep


def race(trace: ExpertsTrace) -> Job[list[ExpertsRun]]:
    scene = trace.scene
    data = trace.run.data
    names = [name for name in scene.racers if scene.can_run(name)]
    runs = []
    for index, name in enumerate(names):
        job = play(scene.rule(data.experts, data.length, name), data, scene.seed)
        runs.append((yield from share(job, index / len(names), 1 / len(names))))
    return runs


def swept_rule(trace: ExpertsTrace) -> type[Rule]:
    """A sweep varies its first parameter."""
    kind = type(trace.run.rule)
    return kind.special_case_of or kind


def why_no_sweep(trace: ExpertsTrace) -> str | None:
    if not swept_rule(trace).parameters:
        return f"{trace.run.rule.title} has no parameter to vary."
    if not trace.length:
        return "Play a round first."
    return None


def sweep(trace: ExpertsTrace) -> Job[RuleSweep]:
    kind = swept_rule(trace)
    parameter = kind.parameters[0]
    data = _played(trace)
    sizes = (data.experts, data.length)
    others = arguments(trace.scene, kind, *sizes)

    def rule_at(value: float) -> Rule:
        return kind(*sizes, **others | {parameter.name: parameter.value(Decimal(f"{value:.4g}"))})

    usual = parameter.usual(*sizes)
    values = parameter.swept(usual, _SWEPT_VALUES)
    losses = []
    bounds = []
    for index, value in enumerate(values.tolist()):
        run = yield from share(play(rule_at(value), data), index / len(values), 1 / len(values))
        losses.append(run.loss[-1])
        bounds.append(run.bound(run.rounds))
    best = float(run.best[-1])

    tuned = usual if parameter.is_tuned else None
    if parameter.candidates:
        tuned = min(parameter.candidates, key=lambda value: rule_at(value).bound(best, data.length) or np.inf)
    result = Sweep(
        symbol=parameter.short_title,
        is_logarithmic=parameter.sweeps_by_factors(usual),
        values=values,
        results=np.array(losses),
        bounds=curve_of_bounds(bounds),
        tuned=tuned,
        best=best,
    )
    lesson = parameter.lesson or f"The same sequence, played again at each value of {parameter.short_title}."
    return RuleSweep(kind.title, lesson, result)


def _played(trace: ExpertsTrace) -> Rounds:
    """When the user plays, the sequence so far."""
    data = trace.run.data
    if trace.scene.role == "watch" or data.advice is None:
        return data
    return replace(data, table=data.advice.between(0, trace.length))
