"""The user gives a class as a table, and watches Halving's worst case or plays either side."""

from typing import TYPE_CHECKING

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.core.phases import Phase
from engine.declarations.facts import Fact
from engine.geometry.points import Point
from engine.perceptron.mode import OnlineMode
from engine.perceptron.panels import CHAIN_TAB, GROWTH_TAB, TABLE_TAB, TREE_TAB
from engine.perceptron.settings import PerceptronSettings
from engine.text.words import Story

# All the work is imported when it first runs, and not when the app starts.
if TYPE_CHECKING:
    from engine.perceptron.modes.finite.trace import ClassTrace

_CONTROLS_BY_ROLE = {
    "watching": {"finite.rows"},
    "adversary": {"finite.learner", "play-again"},
    "learner": {"play-again"},
}

_Fact = Fact["ClassTrace"]
_FACTS = (
    _Fact("hypotheses", int, "The number of different rows.", lambda trace: trace.analysis.table.size),
    _Fact("points", int, "The number of columns.", lambda trace: trace.analysis.table.points),
    _Fact("vc", int, "The VC dimension.", lambda trace: trace.analysis.vc),
    _Fact("littlestone", int, "The Littlestone dimension.", lambda trace: trace.analysis.littlestone),
    _Fact("halving_mistakes", int, "Halving’s worst case.", lambda trace: trace.analysis.halving_mistakes),
    _Fact("mistakes", int, "The mistakes in the rounds that are played.", lambda trace: trace.mistakes(trace.length)),
    _Fact("survivors", int, "The hypotheses that fit them.", lambda trace: trace.survivors(trace.length).bit_count()),
)


class FiniteMode(OnlineMode["ClassTrace"]):
    name = "finite"
    algorithm = name
    algorithm_title = "A class as a table"
    tabs = (CHAIN_TAB, TREE_TAB, GROWTH_TAB, TABLE_TAB)
    where = "with a class as a table"
    facts = _FACTS
    table_kind = "class"

    def controls(self, scene: PerceptronSettings) -> set[str]:
        offered = {"finite.role", *_CONTROLS_BY_ROLE[scene.finite.role]}
        return offered | {"finite.about"} if scene.finite.about else offered

    def points(self, scene: PerceptronSettings) -> tuple[Point, ...]:
        return ()

    def check(self, scene: PerceptronSettings) -> None:
        finite = scene.finite
        survivors = set(finite.rows)
        for point, label in finite.labeled_points():
            if len({row[point] for row in survivors}) == 1:
                raise InputError(
                    f"The hypotheses that are left agree on {finite.point_names[point]}. Choose another point."
                )
            survivors = {row for row in survivors if (row[point] == "1") == label}

    def question(self, scene: PerceptronSettings) -> object:
        return scene.finite

    def run(self, scene: PerceptronSettings) -> Job["ClassTrace"]:
        from engine.perceptron.modes.finite.trace import class_trace

        return class_trace(scene)

    def story(self, trace: "ClassTrace", t: int, phase: Phase) -> Story:
        from engine.perceptron.modes.finite.narration import story

        return story(trace, t, phase)

    def rule(self, trace: "ClassTrace", t: int, phase: Phase) -> list[str]:
        from engine.perceptron.modes.finite.narration import rule

        return rule(trace, t, phase)

    def guarantee(self, trace: "ClassTrace") -> str:
        from engine.perceptron.modes.finite.narration import chain_text

        return chain_text(trace.analysis)
