"""The user places each point, within a circle and clear of the target, to force as many mistakes as they can."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.core.phases import Phase
from engine.declarations.facts import Fact
from engine.geometry.points import Coordinates, Point
from engine.perceptron.margin import SampleGeometry
from engine.perceptron.mode import OnlineMode, TabFacts
from engine.perceptron.modes.perceptron.mode import PerceptronMode
from engine.perceptron.narration import adversarys_score, bound_text, round_story, rule
from engine.perceptron.orders import ORDERS_FACTS
from engine.perceptron.panels import BOUND_TAB, ORDERS_TAB, PROOF_TAB, TABLE_TAB
from engine.perceptron.run import learn
from engine.perceptron.sample import ExactSample
from engine.perceptron.settings import PerceptronSettings, SettingsType
from engine.perceptron.target import RADIUS, TARGET, can_be_fooled, height, promised_bound, weak_spot
from engine.perceptron.trace import WeightsTrace
from engine.text.decimals import shown
from engine.text.words import Story, rounded

_OPENING = Story(
    "You are the adversary: how many mistakes can you force?",
    "Click inside the circle and outside the band to place the next point. The target gives it its label.",
)
_AGAIN = "Press “Play again” to start afresh."


class AdversaryTrace(WeightsTrace):
    """Its geometry is that of the rules, whatever points are placed."""

    is_game = True


_Fact = Fact[AdversaryTrace]
_FACTS = (
    _Fact("points", int, "The number of points placed.", lambda trace: len(trace.places)),
    _Fact("mistakes", int, "The mistakes that they forced.", lambda trace: trace.run.total_mistakes),
    _Fact(
        "can_force",
        bool,
        "Whether a click could force another mistake.",
        lambda trace: bool(_spot_in_words(trace, trace.length)),
    ),
    _Fact(
        "weak_spot",
        str,
        "A place where it would; empty if there is none.",
        lambda trace: _spot_in_words(trace, trace.length),
    ),
    _Fact("converged", bool, "Whether no point has forced a mistake.", lambda trace: trace.run.converged),
    _Fact("radius", float, "R, the furthest from the origin that a point may be.", lambda trace: trace.geometry.radius),
    _Fact("margin", float, "γ, the nearest to the target that a point may be.", lambda trace: trace.geometry.margin),
    _Fact("bound", int, "R²/γ², rounded down.", lambda trace: trace.allowed_mistakes),
)


class AdversaryMode(OnlineMode[AdversaryTrace]):
    name = "adversary"
    algorithm = PerceptronMode.algorithm
    algorithm_title = PerceptronMode.algorithm_title
    tabs = (BOUND_TAB, PROOF_TAB, TABLE_TAB)
    where = "when the user is the adversary"
    facts = _FACTS
    tab_facts: ClassVar[Mapping[str, TabFacts]] = {ORDERS_TAB.id: ORDERS_FACTS}  # a file may choose that tab

    def controls(self, scene: PerceptronSettings) -> set[str]:
        return {"margin", "play-again", "stop-playing"}

    def points(self, scene: PerceptronSettings) -> tuple[Point, ...]:
        return tuple(Point(at, height(at) > 0) for at in scene.moves)

    def takes_moves(self, scene: PerceptronSettings) -> bool:
        return True

    def check_move(self, scene: PerceptronSettings, at: Coordinates) -> None:
        if at[0] ** 2 + at[1] ** 2 > RADIUS**2:
            raise InputError(f"Place the point inside the circle: it may be at most R = {RADIUS} from the origin.")
        if abs(height(at)) < scene.margin:
            raise InputError(f"Place the point outside the band: it must keep a margin of γ = {shown(scene.margin)}.")

    def placing(self, scene: SettingsType, at: Coordinates, positive: bool) -> SettingsType:
        return replace(scene, moves=(*scene.moves, at), by_click=False)

    def question(self, scene: PerceptronSettings) -> object:
        return scene.margin, scene.moves

    def run(self, scene: PerceptronSettings) -> Job[AdversaryTrace]:
        labeling = [point.positive for point in self.points(scene)]
        run = yield from learn(ExactSample.of(scene.moves, labeling, has_bias=False), most_passes=1)
        promised = SampleGeometry(
            radius=RADIUS,
            margin=float(scene.margin),
            bound=float(promised_bound(scene.margin)),
            separator=tuple(map(float, TARGET)),
        )
        return AdversaryTrace(scene, scene.moves, run, promised)

    def story(self, trace: AdversaryTrace, t: int, phase: Phase) -> Story:
        if t == 0:
            return _OPENING
        if phase is not Phase.UPDATE:
            return round_story(trace, t, phase)
        headline = adversarys_score(trace, t)
        if trace.mistakes(t) == trace.allowed_mistakes:
            return Story(headline, "The bound is reached, so no point can force another.")
        weights = trace.run.weights(t)
        if not can_be_fooled(weights, trace.scene.margin):
            return Story(headline, f"Its line now stays inside the band, so no point can force another. {_AGAIN}")
        spot = _spot_in_words(trace, t)
        if not spot:
            return Story(headline, f"Only a sliver is left, at the circle’s edge beside the band. Zoom in. {_AGAIN}")
        return Story(
            headline,
            f"To force another, find a spot outside the band whose shading is the wrong colour, such as {spot}.",
        )

    def rule(self, trace: AdversaryTrace, t: int, phase: Phase) -> list[str]:
        return rule(trace, t, phase)

    def guarantee(self, trace: AdversaryTrace) -> str:
        margin = trace.scene.margin
        return (
            f"Points stay within R = {RADIUS} of the origin, and γ = {rounded(float(margin))} clear of the target "
            f"w*. However they are chosen, mistakes ≤ R²/γ² = {bound_text(float(promised_bound(margin)))}."
        )


def _spot_in_words(trace: AdversaryTrace, t: int) -> str:
    spot = weak_spot(trace.run.weights(t), trace.scene.margin)
    return f"({rounded(spot[0])}, {rounded(spot[1])})" if spot else ""
