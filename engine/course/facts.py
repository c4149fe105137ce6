"""What is true of a scene, by name. Lessons quote these as [[name]], and their tasks set goals for them.

Results are those at the end of the run. A setting is named by its place in the scene, such as scene.trials.m.
"""

import math
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import TypeAlias

import numpy as np
from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.bandits import trace as bandits
from engine.bandits.many import many
from engine.bandits.scene import BanditsScene
from engine.bounds import features, occam, trials
from engine.bounds.calculator import solve
from engine.bounds.scene import BoundsScene
from engine.core.jobs import Job
from engine.course.lesson import Goal
from engine.experts import trace as experts
from engine.experts.scene import ExpertsScene
from engine.formats.scenes import Scene
from engine.perceptron import halving
from engine.perceptron import trace as perceptron
from engine.perceptron.experiments import orders
from engine.perceptron.scene import PerceptronScene
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import judge, tally
from engine.text.decimals import shown
from engine.text.words import rounded

Fact: TypeAlias = bool | int | float | Decimal | str | None
Facts: TypeAlias = dict[str, Fact]

QUOTED = re.compile(r"\[\[([\w.]+)\]\]")


def facts(scene: Scene) -> Job[Facts]:
    match scene:
        case ShatterScene():
            found = yield from _shatter(scene)
        case BoundsScene():
            found = yield from _bounds(scene)
        case PerceptronScene():
            found = yield from (_halving(scene) if scene.mode == "halving" else _perceptron(scene))
        case ExpertsScene():
            found = yield from _experts(scene)
        case BanditsScene():
            found = yield from _bandits(scene)
    return _settings(scene, "scene") | found


def filled(text: str, known: Mapping[str, Fact] | None) -> str:
    """Until the facts are known, each is an ellipsis. A name that is no fact stays as it was typed."""
    return QUOTED.sub(lambda name: "…" if known is None else _written(known.get(name[1], name[0])), text)


def meets(goals: Iterable[Goal], known: Mapping[str, Fact]) -> bool:
    return all(_meets(goal, known.get(goal.fact)) for goal in goals)


def _meets(goal: Goal, value: Fact) -> bool:
    if goal.equals is not None:
        return goal.equals in (value, _written(value))
    if value is None or isinstance(value, str):
        return False
    number = Decimal(str(value + 0))
    return (goal.at_least is None or number >= goal.at_least) and (goal.at_most is None or number <= goal.at_most)


def _written(value: Fact) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Decimal):
        return shown(value)
    if isinstance(value, int):
        return f"{value:,}".replace("-", "−")
    return rounded(value) if isinstance(value, float) else value or "none"


def _settings(settings: Struct, prefix: str) -> Facts:
    found: Facts = {}
    for name, value in asdict(settings).items():
        if isinstance(value, Struct):
            found |= _settings(value, f"{prefix}.{name}")
        elif not isinstance(value, tuple):
            found[f"{prefix}.{name}"] = value
    return found


def _shatter(scene: ShatterScene) -> Job[Facts]:
    survey = yield from tally(scene)
    verdict = judge(scene)
    size = len(scene.points)
    return {
        "points": size,
        "labelings": 2**size,
        "dichotomies": survey.count,
        "shattered": survey.shattered,
        "separable": verdict.evidence is None,
        "own_mistakes": len(verdict.mistakes) if scene.handles else None,
        "vc": scene.hypotheses.vc_dimension,
        "growth": scene.hypotheses.growth(size) if size else 1,
    }


def _bounds(scene: BoundsScene) -> Job[Facts]:
    if scene.pane == "calculator":
        solution = solve(scene.calculator)
        return {"m": solution.m, "epsilon": solution.epsilon, "bound": solution.total, "vacuous": solution.is_vacuous}
    if scene.pane == "trials":
        outcome = yield from trials.fit_samples(scene)
        honest = outcome.honest_epsilon
        return {
            "epsilon": outcome.epsilon,
            "needed": outcome.needed,
            "failures": outcome.failures(outcome.epsilon),
            "union_failures": None if honest is None else outcome.failures(honest),
        }
    if scene.pane == "trees":
        growth = yield from occam.run(scene.trees, scene.seed)
        chosen = occam.razor(scene, growth).chosen
        return {
            "chosen_leaves": chosen,
            "chosen_error": float(growth.true[chosen - 1]),
            "best_leaves": growth.best,
            "best_error": float(growth.true[growth.best - 1]),
        }
    rows = yield from features.run(scene)
    ends = {"few": rows[0], "many": rows[-1]}
    return {f"{end}_{name}": getattr(row, name) for end, row in ends.items() for name in ("train", "term", "true")}


def _perceptron(scene: PerceptronScene) -> Job[Facts]:
    trace = yield from perceptron.run(scene)
    found: Facts = {
        "points": len(scene.points),
        "mistakes": trace.run.mistakes(trace.length),
        "converged": trace.run.converged,
        "radius": float(trace.geometry.radius),
        "margin": trace.geometry.margin,
        "bound": None if trace.bound is None else int(trace.bound),
    }
    if scene.pane == "orders":
        counts = (yield from orders(trace)).mistakes
        found |= {"fewest_mistakes": int(counts.min()), "most_mistakes": int(counts.max())}
    return found


def _halving(scene: PerceptronScene) -> Job[Facts]:
    trace = yield from halving.run(scene)
    pac = trace.pac_bounds(np.array([max(1, trace.length)]))
    return {
        "points": trace.length,
        "mistakes": trace.mistakes(trace.length),
        "bound": int(trace.mistake_bound),
        "survivors": trace.survivors(trace.length),
        "worst_error": float(trace.worst_errors(np.array([trace.length]))[0]),
        "pac_bound": None if pac is None else float(pac[0]),
    }


def _experts(scene: ExpertsScene) -> Job[Facts]:
    trace = yield from experts.run(scene)
    run = trace.run
    end = trace.length
    return {
        "rounds": end,
        "loss": float(run.loss[end]),
        "best_loss": float(run.best[end]),
        "regret": float(run.regret[end]),
        "bound": run.bound(end),
    }


def _bandits(scene: BanditsScene) -> Job[Facts]:
    found: Facts = {}
    for measure in ("regret", "pseudo-regret"):
        trace = yield from bandits.run(replace(scene, measure=measure))
        if trace.scene.shown_measure == measure:
            found[measure.replace("-", "_")] = float(trace.score.regret[trace.length])
    if scene.pane == "runs" and scene.moves is None:
        runs = yield from many(scene, trace.arms, scene.learner(), scene.runs)
        bound = math.inf if runs.bounds is None else float(runs.bounds[-1])
        found |= {
            "mean": float(runs.mean[-1]),
            "bound": None if runs.bounds is None else bound,
            "runs_above": int((runs.regrets[-1] > bound).sum()),
            "runs_below_zero": int((runs.regrets[-1] < 0).sum()),
        }
    return found | {"rounds": trace.length}
