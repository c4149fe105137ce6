"""Points arrive in a square, at random or where the user clicks, and Halving labels them."""

import numpy as np
from msgspec.structs import replace

from engine.core.arrays import Bools, Floats
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.core.phases import Phase
from engine.declarations.facts import Fact
from engine.geometry import lines
from engine.geometry.points import Coordinates
from engine.perceptron.mode import OnlineMode
from engine.perceptron.modes.halving.algorithm import halve
from engine.perceptron.modes.halving.narration import analogy, rule, story
from engine.perceptron.modes.halving.trace import HalvingTrace
from engine.perceptron.panels import ANALOGY_TAB
from engine.perceptron.settings import PerceptronSettings, SettingsType
from engine.text.words import Story

_POINTS_PER_SLICE = 100


def _last_worst_error(trace: HalvingTrace) -> float:
    return trace.worst_errors(np.array([trace.length]))[0]


def _last_pac_bound(trace: HalvingTrace) -> float | None:
    bounds = trace.pac_bounds(np.array([trace.length]))
    return None if bounds is None else bounds[0]


_Fact = Fact[HalvingTrace]
_FACTS = (
    _Fact("points", int, "T, the number of points that arrive.", lambda trace: trace.length),
    _Fact("mistakes", int, "Halving’s mistakes on them.", lambda trace: trace.mistakes(trace.length)),
    _Fact("bound", int, "log₂|H|, rounded down.", lambda trace: trace.allowed_mistakes),
    _Fact("survivors", int, "The lines that label every point rightly.", lambda trace: trace.survivors(trace.length)),
    _Fact("worst_error", float, "The largest true error of any surviving line.", _last_worst_error),
    _Fact("pac_bound", float, "(ln|H| + ln(1/δ)) / T; none if the user chooses the points.", _last_pac_bound),
)


class HalvingMode(OnlineMode[HalvingTrace]):
    name = "halving"
    algorithm = name
    algorithm_title = "Halving over lines"
    tabs = (ANALOGY_TAB,)
    where = "with Halving over lines"
    facts = _FACTS

    def controls(self, scene: PerceptronSettings) -> set[str]:
        if scene.by_click:
            return {"lines", "by_click", "seed", "play-again"}
        return {"lines", "by_click", "seed", "rounds", "delta"}

    def takes_moves(self, scene: PerceptronSettings) -> bool:
        return scene.by_click

    def check_move(self, scene: PerceptronSettings, at: Coordinates) -> None:
        if max(map(abs, at)) > lines.REACH:
            raise InputError("Place the point inside the square.")

    def placing(self, scene: SettingsType, at: Coordinates, positive: bool) -> SettingsType:
        """A click among random points starts again, with chosen ones."""
        earlier = scene.moves if scene.by_click else ()
        return replace(scene, moves=(*earlier, at), by_click=True)

    def question(self, scene: PerceptronSettings) -> object:
        return scene.lines, scene.seed, scene.by_click, scene.moves, scene.rounds, scene.delta

    def run(self, scene: PerceptronSettings) -> Job[HalvingTrace]:
        hypotheses = lines.evenly_spread(scene.lines)
        target = lines.pick_target(scene.lines, scene.seed)
        if scene.by_click:
            points = np.array(scene.moves, float).reshape(-1, 2)
        else:
            points = lines.random_points(scene.rounds, scene.seed)
        said = yield from _said_of(points, hypotheses)
        labels = said[:, target].copy()  # a view would keep all of `said` in memory
        votes = yield from halve(said, labels)
        return HalvingTrace(scene, hypotheses, target, points, labels, votes)

    def story(self, trace: HalvingTrace, t: int, phase: Phase) -> Story:
        return story(trace, t, phase)

    def rule(self, trace: HalvingTrace, t: int, phase: Phase) -> list[str]:
        return rule(trace, t, phase)

    def guarantee(self, trace: HalvingTrace) -> str:
        return analogy(trace)


def _said_of(points: Floats, hypotheses: Floats) -> Job[Bools]:
    """Points × lines."""
    said = np.empty((len(points), len(hypotheses)), bool)
    for start in range(0, len(points), _POINTS_PER_SLICE):
        some = slice(start, start + _POINTS_PER_SLICE)
        said[some] = lines.labels(hypotheses, points[some])
        yield 0
    return said
