"""The two questions about a scene: is this labeling possible, and how many are?"""

from dataclasses import dataclass, field
from itertools import islice, product

from engine.chance import Purpose, positions, uniform
from engine.jobs import Job, share
from engine.shattering.classes import CLASSES
from engine.shattering.evidence import HullsMeet
from engine.shattering.hypothesis import Hypothesis, HypothesisClass
from engine.shattering.points import Labeling, PointSet
from engine.shattering.scene import ShatterScene

LISTED_POINTS = 12  # past this, the gallery is a sample
SAMPLE_SIZE = 64


@dataclass(frozen=True)
class Verdict:
    """On the scene's own labeling."""

    evidence: HullsMeet | None
    hypothesis: Hypothesis | None  # the user's if they have one, else the one found
    mistakes: list[int]
    on_boundary: list[int]


@dataclass(frozen=True)
class Survey:
    """On all the labelings of the scene's points."""

    hypotheses: HypothesisClass
    points: PointSet
    count: int
    labelings: list[Labeling]  # those in the gallery
    possible: frozenset[Labeling]  # at least those of the gallery that are
    is_sample: bool
    _witnesses: dict[Labeling, Hypothesis | None] = field(default_factory=dict)

    @property
    def total(self) -> int:
        return 1 << len(self.points)

    @property
    def shattered(self) -> bool:
        return self.count == self.total

    def witness(self, labeling: Labeling) -> Hypothesis | None:
        """Found on demand, since only one page of the gallery is drawn."""
        if labeling in self.possible and labeling not in self._witnesses:
            self._witnesses[labeling] = _witness(self.hypotheses, self.points, labeling)
        return self._witnesses.get(labeling)


def judge(scene: ShatterScene) -> Verdict:
    hypotheses, points = CLASSES[scene.hypothesis_class], PointSet(scene.places)
    answer = hypotheses.judge(points, scene.labeling)
    found, evidence = (answer, None) if isinstance(answer, Hypothesis) else (None, answer)
    if scene.handles is None:
        return Verdict(evidence, found, [], [])
    own = hypotheses.from_handles(scene.handles)
    mistakes = own.mistakes(points, scene.labeling)
    return Verdict(evidence, own, mistakes, [i for i in mistakes if own.label(points.exact(i)) is None])


def survey(scene: ShatterScene) -> Job[Survey]:
    hypotheses, points = CLASSES[scene.hypothesis_class], PointSet(scene.places)
    count = yield from share(hypotheses.count(points), 0, 0.7)
    is_sample = len(points) > LISTED_POINTS
    witnesses: dict[Labeling, Hypothesis | None] = {}
    if is_sample:
        labelings = _sample(hypotheses, points, possible_only=scene.gallery == "possible")
        for labeling in labelings:
            witnesses[labeling] = _witness(hypotheses, points, labeling)
            yield 0.7 + 0.3 * len(witnesses) / len(labelings)
        possible = frozenset(labeling for labeling in labelings if witnesses[labeling])
    else:
        labelings = list(product((True, False), repeat=len(points)))
        possible = frozenset(hypotheses.dichotomies(points))
    if scene.gallery != "all":
        labelings = [each for each in labelings if (each in possible) == (scene.gallery == "possible")]
    return Survey(hypotheses, points, count, labelings, possible, is_sample, witnesses)


def _sample(hypotheses: HypothesisClass, points: PointSet, possible_only: bool) -> list[Labeling]:
    if possible_only:
        return list(islice(hypotheses.dichotomies(points), SAMPLE_SIZE))
    coins = uniform(0, Purpose.LABELING, positions(0, SAMPLE_SIZE, len(points))) < 0.5
    return list(dict.fromkeys(map(tuple, coins.tolist())))


def _witness(hypotheses: HypothesisClass, points: PointSet, labeling: Labeling) -> Hypothesis | None:
    answer = hypotheses.judge(points, labeling)
    return answer if isinstance(answer, Hypothesis) else None
