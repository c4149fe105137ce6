"""Half-spaces in d dimensions have VC dimension d + 1."""

from fractions import Fraction
from itertools import product

from engine.core.jobs import Job
from engine.declarations.controls import ButtonControl
from engine.declarations.proofs.breaking import droppable, is_dropped
from engine.declarations.proofs.figures import CanvasLights, FigureRow, ProofRows
from engine.declarations.proofs.proof import Assumption, Proof, ProofCase, ProofLine
from engine.declarations.proofs.sides import Sides, compared
from engine.geometry.circuits import Circuit, smallest_radon_split
from engine.geometry.points import PointSet, dot
from engine.shattering.classes import USUAL_CLASS
from engine.shattering.scene import ShatterScene
from engine.text.words import counted, letter, listed, rounded

_MOST_LABELINGS = 8  # in the picture
_MOST_COORDINATES = 3  # in a line


def _with_one_too_few(scene: ShatterScene) -> ShatterScene:
    return scene.placing(scene.places[: scene.dimensions + 1])


def has_enough(scene: ShatterScene) -> bool:
    return len(scene.points) >= scene.dimensions + 2


HAS_OFFSET = droppable("offset", "b is free to choose", "Fix b at 0")
ENOUGH_POINTS = Assumption(
    "there are d + 2 points",
    ButtonControl("break.points", "Keep only d + 1 points", _with_one_too_few, when=has_enough),
)

_LINES = (
    ProofLine(
        "one set of d + 1 points is shattered",
        r"\text{labelings} = 2^{d+1}",
        "Take the origin, and one point at distance 1 along each axis. Let the entries of w be those points’ labels, "
        "and b be half of the origin’s. At the origin, w·x + b is b. At any other point it is its label plus or minus "
        "½, which has the right sign.",
        needs=(HAS_OFFSET,),
    ),
    ProofLine(
        "any d + 2 points can be balanced",
        r"\text{equations} < \text{points}",
        "The numbers c must add up to 0: one equation. So must the points times their c: one for each coordinate. With "
        "more unknowns than these d + 1 equations, linear algebra gives a solution that is not all 0.",
        needs=(ENOUGH_POINTS,),
        is_on_trust=True,
    ),
    ProofLine(
        "the two hulls share a point",
        r"\text{blend of + points} = \text{blend of − points}",
        "Label a point − if its c is negative, and otherwise +. Move the − terms across, as with the square. The c add "
        "up to 0 and are not all 0, so both sides have the same positive total. Divide by it, and both are blends.",
        rests_on=(2,),
    ),
    ProofLine(
        "so no d + 2 points are shattered",
        r"\text{labelings} < 2^{\text{points}}",
        "At a blend, w·x + b is the same blend of its values at the points. So the shared blend would have to be both "
        "+ and −, and no half-space realises this labeling. With line 1, VC = d + 1.",
        rests_on=(3,),
    ),
)


class RadonCase(ProofCase):
    def __init__(self, scene: ShatterScene, points: PointSet, count: int) -> None:
        """`count` is of the labelings of `points`, which are the first d + 2."""
        self._dimensions = scene.dimensions
        self._points = points
        self._count = count
        self._has_offset = not is_dropped(HAS_OFFSET, scene)
        self._split: Circuit = {}
        if has_enough(scene):
            self._split = _signed_as_argued(scene, points)

        labelings = product((1, -1), repeat=scene.dimensions + 1)
        self._is_realised = {labels: self._realises(labels) for labels in labelings}
        self.constants = f"d = {counted(scene.dimensions, 'dimension')}."
        if len(scene.points) > len(points):
            self.constants += f" Only the first {len(points)} points are used."

    def breaches(self) -> dict[Assumption, str]:
        found = {}
        if not self._has_offset:
            found[HAS_OFFSET] = "With b = 0 the origin is always −"
        if not self._split:
            found[ENOUGH_POINTS] = f"The canvas has only {counted(len(self._points), 'point')}"
        return found

    def sides(self, t: int) -> list[Sides | None]:
        size = len(self._points)
        realised = sum(self._is_realised.values())
        numbers = listed((f"{self._weight(index)} for {letter(index)}" for index in range(size)), most=5)
        solution = f"Here c is {numbers}." if self._split else ""
        return [
            compared(realised, "=", len(self._is_realised), "We count the labelings that this recipe realises."),
            compared(self._dimensions + 1, "<", size, solution),
            self._blends() if self._split else None,
            compared(self._count, "<", 2**size, "We count the labelings that half-spaces realise on your points."),
        ]

    def lights(self, line: int, t: int) -> CanvasLights:
        notes = {index: f"c = {self._weight(index)}" for index in range(len(self._points))}
        return CanvasLights(["evidence"] if line > 2 else [], notes=notes if self._split and line in (2, 3) else {})

    def figure(self, line: int, t: int) -> ProofRows | None:
        if line > 1:
            return None
        rows = []
        for labels, is_realised in list(self._is_realised.items())[:_MOST_LABELINGS]:
            weights = ", ".join(map(rounded, labels[1:])) if self._dimensions <= _MOST_COORDINATES else "…"
            recipe = f"w = ({weights}), b = {rounded(self._offset(labels))}"
            cells = "".join("+" if label > 0 else "-" for label in labels)
            rows.append(FigureRow("", recipe, cells, role="own" if is_realised else "bad"))
        headings = [self._place_of(point) for point in range(self._dimensions + 1)]
        legend = f"The first {len(rows)} labelings." if len(rows) < len(self._is_realised) else ""
        return ProofRows("Each labeling, and the recipe’s w and b", rows, legend, headings)

    def _place_of(self, point: int) -> str:
        """The origin is point 0."""
        if self._dimensions > _MOST_COORDINATES:
            return f"axis {point}" if point else "origin"
        return _written([Fraction(axis + 1 == point) for axis in range(self._dimensions)])

    def _offset(self, labels: tuple[int, ...]) -> float:
        return labels[0] / 2 if self._has_offset else 0

    def _realises(self, labels: tuple[int, ...]) -> bool:
        """The first label is the origin's, and the others are w."""
        offset = self._offset(labels)
        scores = [offset, *(weight + offset for weight in labels[1:])]
        return all((score > 0) == (label > 0) for score, label in zip(scores, labels, strict=True))

    def _weight(self, index: int) -> str:
        """Scaled so that those of each label add up to 1 in size."""
        total = sum(value for value in self._split.values() if value > 0)
        return rounded(self._split.get(index, 0) / (total or 1))

    def _blends(self) -> Sides:
        of_plus, of_minus = (self._blend_of(sign) for sign in (1, -1))
        return Sides(_written(of_plus), "=", _written(of_minus), of_plus == of_minus)

    def _blend_of(self, sign: int) -> list[Fraction]:
        weights = [max(0, sign * self._split.get(index, 0)) for index in range(len(self._points))]
        axes = zip(*self._points.whole, strict=True)
        return [Fraction(dot(weights, axis), sum(weights) * self._points.scale) for axis in axes]


def _signed_as_argued(scene: ShatterScene, points: PointSet) -> Circuit:
    """Its opposite would do as well, but the canvas shows the argument's labels."""
    split = smallest_radon_split(points.whole)
    labeling = scene.hypotheses.argue(points).labeling
    member = next(iter(split))
    sign = 1 if labeling[member] == (split[member] > 0) else -1
    return {index: sign * value for index, value in split.items()}


def _written(place: list[Fraction]) -> str:
    coordinates = [rounded(float(value), 2) for value in place[:_MOST_COORDINATES]]
    if len(place) > _MOST_COORDINATES:
        coordinates[1:] = ["…"]
    return f"({', '.join(coordinates)})"


def _work_out(scene: ShatterScene, trace: object) -> Job[ProofCase]:
    points = PointSet(scene.places[: scene.dimensions + 2])
    count = yield from scene.hypotheses.count(points)
    return RadonCase(scene, points, count)


def _setting_up(scene: ShatterScene) -> ShatterScene:
    with_lines = scene.with_class(USUAL_CLASS, 2)
    return with_lines if has_enough(with_lines) else with_lines.placing(with_lines.hypotheses.arrangement(4))


HALF_SPACES = Proof[ShatterScene](
    "half-spaces",
    "Half-spaces: VC = d + 1",
    _LINES,
    fits=lambda scene: scene.hypotheses.is_linear,
    setting_up=_setting_up,
    work_out=_work_out,
)
