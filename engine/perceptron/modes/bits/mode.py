"""Find-S or Winnow, on simulated rows, the user's own, or an adversary's."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from engine.core.jobs import Job
from engine.declarations.facts import Fact
from engine.perceptron.mode import LateMode, TabFacts
from engine.perceptron.panels import BOUND_TAB, RACE_TAB, TABLE_TAB
from engine.perceptron.settings import PerceptronSettings

if TYPE_CHECKING:
    from engine.perceptron.modes.bits.race import BitRace
    from engine.perceptron.modes.bits.trace import BitTrace

_CONTROLS_BY_SOURCE = {
    "simulated": {"bits.attributes", "bits.relevant", "bits.rounds", "seed", "bits.be-adversary"},
    "own": {"bits.about", "bits.be-adversary"},
    "adversary": {"bits.attributes", "bits.relevant", "seed", "play-again"},
}


def _race(trace: "BitTrace") -> Job["BitRace"]:
    from engine.perceptron.modes.bits.race import race

    return race(trace.scene.bits.relevant, trace.scene.seed)


_Fact = Fact["BitTrace"]
_FACTS = (
    _Fact("points", int, "The number of rows.", lambda trace: trace.length),
    _Fact("mistakes", int, "The mistakes on them.", lambda trace: trace.mistakes(trace.length)),
    _Fact("bound", int, "Rounded down; none if no target of its kind fits.", lambda trace: trace.allowed_mistakes),
    _Fact(
        "target", str, "The target, or one that fits.", lambda trace: trace.target and trace.target.written(trace.names)
    ),
    _Fact("can_force", bool, "Whether it would still get some row wrong.", lambda trace: trace.weak_row(trace.length)),
    _Fact("weak_spot", str, "Such a row; empty if there is none.", lambda trace: trace.weak_row(trace.length)),
)
_OfRace = Fact["BitRace"]
_RACE_FACTS = TabFacts(
    _race,
    [
        _OfRace("winnow_mistakes", float, "Winnow’s mean, on 1,000 bits.", lambda race: race.winnow[-1]),
        _OfRace("perceptron_mistakes", float, "The perceptron’s.", lambda race: race.perceptron[-1]),
    ],
    where="on the Race tab",
)


class BitMode(LateMode["BitTrace"]):
    facts = _FACTS
    table_kind = "bits"

    def controls(self, scene: PerceptronSettings) -> set[str]:
        offered = {"bits.source", *_CONTROLS_BY_SOURCE[scene.bits.source]}
        if scene.bits.source == "own" and scene.bits.can_be_typed:
            offered.add("bits.rows")
        if scene.pane == RACE_TAB.id:
            offered |= {"bits.relevant", "seed"}
        return offered

    def question(self, scene: PerceptronSettings) -> object:
        return scene.bits, scene.seed

    def run(self, scene: PerceptronSettings) -> Job["BitTrace"]:
        from engine.perceptron.modes.bits.trace import bit_trace

        return bit_trace(scene)


class FindSMode(BitMode):
    name = "find-s"
    algorithm = name
    algorithm_title = "Find-S, on bits"
    tabs = (BOUND_TAB, TABLE_TAB)
    where = "with Find-S"


class WinnowMode(BitMode):
    name = "winnow"
    algorithm = name
    algorithm_title = "Winnow, on bits"
    tabs = (BOUND_TAB, RACE_TAB, TABLE_TAB)
    where = "with Winnow"
    tab_facts: ClassVar[Mapping[str, TabFacts]] = {RACE_TAB.id: _RACE_FACTS}
