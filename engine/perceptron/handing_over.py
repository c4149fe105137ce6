"""What the Shatter and Perceptron labs send to each other. It needs both, so each imports it late."""

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.geometry.points import Point, as_labeling, shared_point_set
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.tables import written_bits
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import tally
from engine.text.words import counted


def for_shatter_lab(scene: PerceptronScene) -> ShatterScene:
    return ShatterScene(scene.points, snap=scene.snap)


def for_perceptron_lab(scene: ShatterScene) -> PerceptronScene:
    """With a bias, since the Shatter lab's lines need not pass through the origin."""
    return PerceptronScene(own=tuple(map(Point, scene.places, scene.labeling)), bias=True, snap=scene.snap)


def labelings_as_class(scene: ShatterScene) -> Job[PerceptronScene]:
    size = len(scene.points)
    hypotheses = scene.hypotheses
    limits.require_at_most("For a class as a table, the number of points", size, limits.CLASS_POINTS)
    survey = yield from tally(scene)
    count = survey.found_count if hypotheses.is_searched else survey.count
    if not count:
        raise InputError("These points have no list of labelings to make a table of.")
    if count > limits.CLASS_HYPOTHESES:
        raise InputError(
            f"These points have {count:,} labelings, and a table takes {limits.CLASS_HYPOTHESES}. Remove some points."
        )
    masks = survey.found or (yield from hypotheses.realised(shared_point_set(scene.places)))
    rows = sorted({written_bits(as_labeling(mask, size)) for mask in masks}, reverse=True)
    which = "the labelings that were found for" if hypotheses.is_searched else "the labelings of"
    return PerceptronScene().with_class(rows, (), f"{hypotheses.label[:100]}: {which} {counted(size, 'point')}.")
