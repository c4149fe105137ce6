"""What lessons can quote about a scene of the Shatter lab."""

from engine.core.jobs import instantly
from engine.declarations.facts import Fact, FactGroup
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import Survey, tally
from engine.shattering.verdict import judge


def _own_mistakes(scene: ShatterScene) -> int | None:
    return len(judge(scene).mistakes) if scene.handles else None


def _growth(scene: ShatterScene) -> int | None:
    return scene.hypotheses.growth(len(scene.points)) if scene.points else 1


_OF_THE_COUNT = FactGroup[ShatterScene, Survey](
    tally,
    (
        Fact("points", int, "The number of points, m.", lambda survey: len(survey.points)),
        Fact(
            "labelings",
            int,
            "The number of ways to label the points + and −, which is 2ᵐ.",
            lambda survey: 2 ** len(survey.points),
        ),
        Fact(
            "dichotomies",
            int,
            "How many labelings the class realises on these points, or none if there are too many points to count.",
            lambda survey: survey.count,
        ),
        Fact(
            "shattered",
            bool,
            "Whether the class realises every labeling of these points.",
            lambda survey: survey.shattered,
        ),
    ),
    take=lambda scene, run: run.trace.survey if run.trace else None,
)

_OF_THE_SCENE = FactGroup[ShatterScene, ShatterScene](
    instantly,
    (
        Fact(
            "separable",
            bool,
            "Whether some hypothesis of the class realises the points’ own labeling.",
            lambda scene: judge(scene).evidence is None,
        ),
        Fact(
            "own_mistakes",
            int,
            "How many points the hypothesis drawn by hand gets wrong, or none if there is no such hypothesis.",
            _own_mistakes,
        ),
        Fact(
            "vc",
            int,
            "The VC dimension of the class, or none if it is infinite.",
            lambda scene: scene.hypotheses.vc_dimension,
        ),
        Fact(
            "growth",
            int,
            "The class’s formula for Π(m), or for a bound on it, at this number of points, or none if it has neither.",
            _growth,
        ),
    ),
)

FACTS = (_OF_THE_COUNT, _OF_THE_SCENE)
