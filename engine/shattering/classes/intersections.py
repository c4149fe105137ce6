"""What is shared by the classes in which the common part of two hypotheses is another, as with boxes."""

from engine.geometry.points import Labeling, PointSet
from engine.geometry.shapes import Hypothesis
from engine.shattering.hypothesis_class import Argument, HypothesisClass


class ClosedUnderIntersection(HypothesisClass):
    """If each point can be left out alone, any of them can be left out together."""

    def shatters(self, points: PointSet) -> bool:
        if len(points) > (self.vc_dimension or 0):
            return False
        return self._one_that_cannot_be_left_out(points) is None

    def argue(self, points: PointSet) -> Argument:
        labeling = self._one_that_cannot_be_left_out(points)
        assert labeling is not None
        return self.refuting(points, labeling)

    def _one_that_cannot_be_left_out(self, points: PointSet) -> Labeling | None:
        """The labeling in which it alone is −."""
        for left_out in reversed(range(len(points))):
            labeling = tuple(i != left_out for i in range(len(points)))
            if not isinstance(self.judge(points, labeling), Hypothesis):
                return labeling
        return None
