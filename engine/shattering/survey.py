"""How many labelings are possible, and which?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice, product

from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job, share
from engine.geometry.points import Labeling, PointSet, as_labeling, shared_point_set
from engine.geometry.shapes import Hypothesis
from engine.shattering.hypothesis_class import HypothesisClass
from engine.shattering.scene import ShatterScene
from engine.shattering.shattered_sets import largest_shattered_part
from engine.shattering.verdict import Findings

LISTED_POINTS = 12  # past this, the gallery is a sample
SAMPLED_POINTS = 500  # and past this, there is none
SAMPLE_SIZE = 64


@dataclass(frozen=True)
class Survey:
    """On all the labelings of the scene's points."""

    hypotheses: HypothesisClass
    points: PointSet
    count: int | None  # None past what the class counts, and for one that is searched
    shattered: bool | None  # None is undecided
    labelings: list[Labeling] = field(default_factory=list)  # those in the gallery
    possible: frozenset[Labeling] = frozenset()  # at least those of the gallery that are
    _witnesses: dict[Labeling, Hypothesis | None] = field(default_factory=dict)
    found: Mapping[int, Hypothesis] | None = None  # by a search, under their masks
    shattered_part: Sequence[int] = ()  # the largest that those show

    @property
    def found_count(self) -> int | None:
        """None unless every labeling was searched for."""
        return None if self.found is None or self.hypotheses.why_uncounted(self.points) else len(self.found)

    @property
    def is_sample(self) -> bool:
        return len(self.points) > LISTED_POINTS

    def witness(self, labeling: Labeling) -> Hypothesis | None:
        """Found on demand, since only one page of the gallery is drawn."""
        if labeling in self.possible and labeling not in self._witnesses:
            self._witnesses[labeling] = _witness(self.hypotheses, self.points, labeling)
        return self._witnesses.get(labeling)

    def index_of(self, labeling: Labeling) -> int | None:
        """None if it is not in the gallery."""
        return self.labelings.index(labeling) if labeling in self.labelings else None


def findings_of(survey: Survey | None, scene: ShatterScene, is_current: bool = True) -> Findings | None:
    if survey is None or survey.found is None or survey.hypotheses is not scene.hypotheses:
        return None
    return Findings(survey.found, is_current)


def tally(scene: ShatterScene) -> Job[Survey]:
    """Just the count, with no gallery."""
    hypotheses = scene.hypotheses
    points = shared_point_set(scene.places)
    if hypotheses.is_searched:
        return (yield from _searched(scene))
    if hypotheses.why_uncounted(points):
        return Survey(hypotheses, points, None, hypotheses.shatters(points))
    count = yield from hypotheses.count(points)
    return Survey(hypotheses, points, count, count == 2 ** len(points))


def survey(scene: ShatterScene) -> Job[Survey]:
    hypotheses = scene.hypotheses
    if hypotheses.is_searched:
        result = yield from _searched(scene)
    elif len(scene.points) <= LISTED_POINTS and not hypotheses.why_uncounted(shared_point_set(scene.places)):
        result = yield from _listed(scene)
    else:
        result = yield from _sampled(scene)
    if scene.gallery == "all":
        return result
    wants_possible = scene.gallery == "possible"
    kept = [labeling for labeling in result.labelings if (labeling in result.possible) == wants_possible]
    return replace(result, labelings=kept)


def _listed(scene: ShatterScene) -> Job[Survey]:
    points = PointSet(scene.places)
    size = len(points)
    masks = yield from scene.hypotheses.realised(points)
    by_mask = _labelings_by_mask(size)
    possible = frozenset([by_mask[mask] for mask in masks])
    count = len(possible)
    return Survey(scene.hypotheses, points, count, count == 2**size, _labelings_in_order(size), possible)


def _searched(scene: ShatterScene) -> Job[Survey]:
    hypotheses = scene.hypotheses
    points = PointSet(scene.places)
    size = len(points)
    if size > hypotheses.most_judged:
        return Survey(hypotheses, points, None, None, found={})
    if hypotheses.why_uncounted(points):
        found = yield from hypotheses.search(points, scene.labeling)
        return Survey(hypotheses, points, None, None, found=found)
    found = yield from hypotheses.search(points)
    part = yield from largest_shattered_part(found, size)
    witnesses: dict[Labeling, Hypothesis | None] = {_labelings_by_mask(size)[mask]: found[mask] for mask in found}
    shattered = len(part) == size or None
    labelings = _labelings_in_order(size)
    return Survey(hypotheses, points, None, shattered, labelings, frozenset(witnesses), witnesses, found, part)


def _sampled(scene: ShatterScene) -> Job[Survey]:
    counted = yield from share(tally(scene), 0, 0.6)
    if counted.count is None or len(scene.points) > SAMPLED_POINTS:
        return counted
    labelings = yield from share(_sample(scene, counted.points), 0.6, 0.1)
    witnesses = {}
    for labeling in labelings:
        witnesses[labeling] = _witness(counted.hypotheses, counted.points, labeling)
        yield 0.7 + 0.3 * len(witnesses) / len(labelings)
    possible = frozenset(labeling for labeling in labelings if witnesses[labeling])
    return replace(counted, labelings=labelings, possible=possible, _witnesses=witnesses)


def _sample(scene: ShatterScene, points: PointSet) -> Job[list[Labeling]]:
    if scene.gallery == "possible":
        masks = yield from scene.hypotheses.realised(points)
        return [as_labeling(mask, len(points)) for mask in islice(masks, SAMPLE_SIZE)]
    coins = uniform(0, Purpose.LABELING, positions(0, SAMPLE_SIZE, len(points))) < 0.5
    return list(dict.fromkeys(map(tuple, coins.tolist())))


@cache
def _labelings_in_order(size: int) -> list[Labeling]:
    return list(product((True, False), repeat=size))


@cache
def _labelings_by_mask(size: int) -> list[Labeling]:
    return [as_labeling(mask, size) for mask in range(2**size)]


def _witness(hypotheses: HypothesisClass, points: PointSet, labeling: Labeling) -> Hypothesis | None:
    answer = hypotheses.judge(points, labeling)
    return answer if isinstance(answer, Hypothesis) else None
