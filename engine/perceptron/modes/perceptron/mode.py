"""The user sets up the points, and watches the perceptron pass over them."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from engine.core.chance import shuffled
from engine.core.jobs import Job
from engine.core.phases import Phase
from engine.declarations.facts import Fact
from engine.geometry.points import Coordinates
from engine.perceptron.margin import measure
from engine.perceptron.mode import OnlineMode, TabFacts
from engine.perceptron.modes.perceptron.narration import ending, guarantee, opening
from engine.perceptron.narration import round_story, rule
from engine.perceptron.orders import ORDERS_FACTS
from engine.perceptron.panels import BOUND_TAB, MARGINS_TAB, ORDERS_TAB, PROOF_TAB, TABLE_TAB
from engine.perceptron.run import learn
from engine.perceptron.sample import ExactSample
from engine.perceptron.settings import PerceptronSettings, SettingsType
from engine.perceptron.sources import SimulatedPoints
from engine.perceptron.trace import WeightsTrace
from engine.text.words import Story

_USUAL_CONTROLS = (
    "source",
    "one_pass",
    "bias",
    "shuffled",
    "normalise",
    "be-adversary",
    "fit-view",
    "clear",
    "send-to-shatter",
)
_CONTROLS_BY_TAB = {MARGINS_TAB.id: SimulatedPoints.controls}  # it draws samples, wherever the points are from


class PerceptronTrace(WeightsTrace):
    """Its geometry is measured from the points."""

    is_game = False


_Fact = Fact[PerceptronTrace]
_FACTS = (
    _Fact("points", int, "The number of points.", lambda trace: len(trace.places)),
    _Fact("mistakes", int, "The perceptron’s mistakes over all its passes.", lambda trace: trace.run.total_mistakes),
    _Fact("converged", bool, "Whether the last pass made no mistake.", lambda trace: trace.run.converged),
    _Fact(
        "radius",
        float,
        "R, the length of the longest point, lifted if there is a bias.",
        lambda trace: trace.geometry.radius,
    ),
    _Fact(
        "margin",
        float,
        "γ, the best separator’s margin, on the lifted points if there is a bias; none if there is no separator.",
        lambda trace: trace.geometry.margin,
    ),
    _Fact(
        "bound",
        int,
        "R²/γ², rounded down; none if there is no separator, or if w is normalised.",
        lambda trace: trace.allowed_mistakes,
    ),
)


class PerceptronMode(OnlineMode[PerceptronTrace]):
    name = "perceptron"
    algorithm = name
    algorithm_title = "Perceptron"
    tabs = (BOUND_TAB, PROOF_TAB, ORDERS_TAB, MARGINS_TAB, TABLE_TAB)
    where = "when watching the perceptron"
    facts = _FACTS
    tab_facts: ClassVar[Mapping[str, TabFacts]] = {ORDERS_TAB.id: ORDERS_FACTS}

    def controls(self, scene: PerceptronSettings) -> set[str]:
        offered = {*_USUAL_CONTROLS, *scene.point_source.controls, *_CONTROLS_BY_TAB.get(scene.pane, ())}
        if scene.describe_points():
            offered.add("about")
        if not scene.one_pass:
            offered.add("pass_limit")
        if scene.shuffled:
            offered.add("seed")
        return offered

    def placing(self, scene: SettingsType, at: Coordinates, positive: bool) -> SettingsType:
        return scene.adding(at, positive)

    def margin_source(self, scene: PerceptronSettings) -> str:
        return SimulatedPoints.name

    def question(self, scene: PerceptronSettings) -> object:
        return replace(scene, pane=BOUND_TAB.id, snap=False)

    def run(self, scene: PerceptronSettings) -> Job[PerceptronTrace]:
        points = self.points(scene)
        places = [point.at for point in points]
        sample = ExactSample.of(places, [point.positive for point in points], scene.bias)
        order = shuffled(len(points), scene.seed) if scene.shuffled else None
        run = yield from learn(sample, scene.most_passes, order, scene.normalise)
        return PerceptronTrace(scene, places, run, measure(sample))

    def lacks_only_bias(self, trace: PerceptronTrace) -> bool:
        return trace.lacks_only_bias

    def story(self, trace: PerceptronTrace, t: int, phase: Phase) -> Story:
        if t == 0:
            return opening(trace)
        if t == trace.length and phase is Phase.UPDATE:
            return ending(trace)
        return round_story(trace, t, phase)

    def rule(self, trace: PerceptronTrace, t: int, phase: Phase) -> list[str]:
        return rule(trace, t, phase)

    def guarantee(self, trace: PerceptronTrace) -> str:
        return guarantee(trace)
