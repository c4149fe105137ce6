"""What lessons can quote about a scene of the Shatter lab."""

from engine.core.jobs import Job, instantly
from engine.declarations.facts import Fact, FactGroup
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import Survey, findings_of, tally
from engine.shattering.verdict import Verdict, judge


def _own_mistakes(scene: ShatterScene) -> int | None:
    return len(judge(scene).mistakes) if scene.is_by_hand else None


def _verdict_after_search(scene: ShatterScene) -> Job[Verdict]:
    survey = (yield from tally(scene)) if scene.hypotheses.is_searched else None
    return judge(scene, findings_of(survey, scene))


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
            "How many labelings the class realises on these points, or none if they are not counted.",
            lambda survey: survey.count,
        ),
        Fact(
            "shattered",
            bool,
            "Whether the class realises every labeling of these points, or none if that is undecided.",
            lambda survey: survey.shattered,
        ),
        Fact(
            "found",
            int,
            "For a typed class, how many labelings a search found a hypothesis for, or none if there was no search.",
            lambda survey: survey.found_count,
        ),
    ),
    take=lambda scene, run: run.trace.survey if run.trace else None,
)

_OF_THE_LABELING = FactGroup[ShatterScene, Verdict](
    _verdict_after_search,
    (
        Fact(
            "separable",
            bool,
            "Whether some hypothesis of the class realises the points’ own labeling, or none if that is undecided.",
            lambda verdict: verdict.is_possible,
        ),
    ),
)

_OF_THE_SCENE = FactGroup[ShatterScene, ShatterScene](
    instantly,
    (
        Fact(
            "own_mistakes",
            int,
            "How many points the hypothesis drawn by hand gets wrong, or none if there is no such hypothesis.",
            _own_mistakes,
        ),
        Fact(
            "vc",
            int,
            "The VC dimension of the class, or none if it is infinite or not known.",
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

FACTS = (_OF_THE_COUNT, _OF_THE_LABELING, _OF_THE_SCENE)
