"""What learning is: its panels, controls and facts."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.bounds.dials import SEED, count_dial, with_next_seed
from engine.bounds.learning import narration
from engine.bounds.learning.trace import LearningTrace, judge
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import LineEnds
from engine.bounds.view import FIRST_IDEAS, BoundsView
from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job, instantly
from engine.declarations.bindings import Binding, attribute
from engine.declarations.controls import (
    ButtonControl,
    CountControl,
    RemarkControl,
    Sheet,
    SwitchControl,
    TextControl,
    folded,
)
from engine.declarations.facts import Fact, FactGroup
from engine.declarations.panels import Layer, Panel, Rank, Tab
from engine.text.decimals import parse_decimal, shown
from engine.text.words import Story

LINE_LAYER = Layer("your-line", "Your line")
BOARD = Panel("learning-board", "A sample, and your line", layers=(LINE_LAYER,))
ERRORS = Panel("learning-errors", "The errors of your line")
BY_SAMPLE = Panel("errors-by-sample", "Your line, sample by sample", Rank.ASIDE)

_FACTS: list[Fact[LearningTrace]] = [
    Fact("mistakes", int, "The examples that the line gets wrong.", lambda trace: trace.mistakes),
    Fact("train", float, "The line’s training error on this sample.", lambda trace: trace.train),
    Fact("true", float, "The line’s true error, even while the target is hidden.", lambda trace: trace.true),
]


class LearningView(BoundsView[LearningTrace]):
    tab = Tab("learning", "What learning is", [BOARD, ERRORS, BY_SAMPLE], group=FIRST_IDEAS)
    facts = FactGroup(lambda scene: instantly(judge(scene)), _FACTS)

    def controls(self) -> Sheet[BoundsScene]:
        line = Binding(_written_line, lambda scene, text: with_line(scene, parse_line(text)))
        return [
            ButtonControl("new-sample", "Draw a new sample", _with_new_sample, is_primary=True),
            SwitchControl("learning.is_revealed", "Reveal the target", attribute("learning.is_revealed")),
            count_dial("learning.m", "Examples m", 1, limits.POINTS),
            ButtonControl("new-target", "Hide a new target", _with_new_target),
            RemarkControl("about-learning", "About the experiment", narration.about),
            *folded(
                ButtonControl("swap-sides", "Swap your + and − sides", _with_sides_swapped),
                TextControl("learning.line", "Your line’s two points", line),
                CountControl("learning.sample", "Sample", attribute("learning.sample")),
            ),
            SEED,
        ]

    def question(self, scene: BoundsScene) -> object:
        return scene.learning, scene.seed

    def length(self, scene: BoundsScene) -> int:
        return 0

    def run(self, scene: BoundsScene, report: Callable[[LearningTrace], None]) -> Job[LearningTrace]:
        return instantly(judge(scene))

    def story(self, scene: BoundsScene, trace: LearningTrace, t: int) -> Story:
        return narration.story(scene.learning, trace)

    def outcome(self, scene: BoundsScene, trace: LearningTrace) -> str:
        return narration.outcome(scene.learning, trace)


def with_line(scene: BoundsScene, line: LineEnds) -> BoundsScene:
    return replace(scene, learning=replace(scene.learning, line=line))


def parse_line(text: str) -> LineEnds:
    numbers = text.translate(str.maketrans("(),;", "    ")).split()
    if len(numbers) != 4:
        raise InputError("A line is two points, so four numbers, such as (−3, −1.5), (3, 1).")
    x1, y1, x2, y2 = map(parse_decimal, numbers)
    return (x1, y1), (x2, y2)


def _written_line(scene: BoundsScene) -> str:
    return ", ".join(f"({shown(x)}, {shown(y)})" for x, y in scene.learning.line)


def _with_sides_swapped(scene: BoundsScene) -> BoundsScene:
    start, end = scene.learning.line
    return with_line(scene, (end, start))


def _with_new_sample(scene: BoundsScene) -> BoundsScene:
    return replace(scene, learning=replace(scene.learning, sample=scene.learning.sample + 1))


def _with_new_target(scene: BoundsScene) -> BoundsScene:
    return replace(with_next_seed(scene), learning=replace(scene.learning, sample=1, is_revealed=False))
