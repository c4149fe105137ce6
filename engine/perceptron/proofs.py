"""Why the perceptron makes at most R²/γ² mistakes (Block and Novikoff)."""

import dataclasses
import math
from decimal import Decimal
from statistics import mean

import numpy as np

from engine.core.arrays import Floats
from engine.core.jobs import instantly
from engine.declarations.bindings import attribute
from engine.declarations.controls import ButtonControl, SwitchControl
from engine.declarations.proofs.figures import CanvasLights, ProofChart, ProofCurve, spread_between, spread_up_to
from engine.declarations.proofs.proof import Assumption, Proof, ProofCase, ProofLine, held_constants
from engine.declarations.proofs.sides import ROUNDING, Sides, compared
from engine.perceptron.margin import SampleGeometry, measure
from engine.perceptron.modes.perceptron.mode import PerceptronMode
from engine.perceptron.modes.table import mode_of
from engine.perceptron.panels import PROOF_TAB
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.sources import SimulatedPoints
from engine.perceptron.trace import WeightsTrace
from engine.text.decimals import nearest_multiple
from engine.text.words import counted, letter, rounded

_IN_REACH = 15  # times the mistakes; a bound further off would leave no room for the run
_SMALLEST_MARGIN = 1e-100
_PARTS_BY_LINE = {1: ("margin", "shadow"), 2: ("radius",), 3: ("shadow",), 4: ("margin", "radius")}


def _can_be_edited(scene: PerceptronScene) -> bool:
    return not scene.takes_moves and bool(scene.points)


def _with_a_proof(scene: PerceptronScene) -> PerceptronScene:
    watching = scene.with_mode(PerceptronMode.name)
    return watching if mode_of(watching).offers(PROOF_TAB, watching) else watching.with_source(SimulatedPoints.name)


def _with_stray_point(scene: PerceptronScene) -> PerceptronScene:
    """In the midst of the points that have the other label."""
    label = scene.labeling[0]
    others = [point.at for point in scene.points if point.positive == label]
    middle = tuple(nearest_multiple(float(mean(axis)), Decimal("0.1")) for axis in zip(*others, strict=True))
    return scene.adding(middle, not label)


def _with_far_point(scene: PerceptronScene) -> PerceptronScene:
    lengths = [math.hypot(*at) for at in scene.places]
    longest = lengths.index(max(lengths))
    return scene.moving(longest, tuple(2 * value for value in scene.places[longest]))


KEEPS_MARGIN = Assumption(
    "every point is at least γ from the line, on its own side",
    ButtonControl("break.margin", "Add a stray point", _with_stray_point, when=_can_be_edited),
)
WITHIN_RADIUS = Assumption(
    "every point is within R",
    ButtonControl("break.radius", "Move a point beyond R", _with_far_point, when=_can_be_edited),
)
ONLY_ADDS = Assumption(
    "w changes only by adding y x",
    SwitchControl("break.updates", "Scale w back to length 1", attribute("normalise"), when=_can_be_edited),
)

_LINES = (
    ProofLine(
        "each mistake lengthens w’s shadow on w*",
        r"k\gamma \le w \cdot w^*",
        "That shadow is w·w*, and starts at 0. A mistake adds y x to w, and so adds y (w*·x) to the shadow. That is at "
        "least γ, each time.",
        needs=(KEEPS_MARGIN, ONLY_ADDS),
    ),
    ProofLine(
        "but w gets longer only slowly",
        r"\|w\|^2 \le kR^2",
        "‖w‖² is w·w, and starts at 0. Multiply out: ‖w + y x‖² = ‖w‖² + 2y (w·x) + ‖x‖². In a mistake y (w·x) ≤ 0, "
        "and the last term is at most R².",
        needs=(WITHIN_RADIUS, ONLY_ADDS),
    ),
    ProofLine(
        "the shadow of w is no longer than w",
        r"w \cdot w^* \le \|w\|",
        "The shadow is one side of a right triangle, and w is its longest side. This is the Cauchy–Schwarz inequality.",
    ),
    ProofLine(
        "so the mistakes must stop",
        r"k \le R^2/\gamma^2",
        "Chain lines 1, 3 and 2: kγ ≤ w·w* ≤ ‖w‖ ≤ R√k. Square both ends, and divide by kγ².",
        rests_on=(1, 2, 3),
    ),
)


def as_held(trace: WeightsTrace, scene: PerceptronScene) -> WeightsTrace:
    """With the w*, γ and R that the scene holds, if it does. They promise no bound."""
    held = held_constants(scene, trace.run.sample.dimensions + 2)
    if held is None or trace.is_game:
        return trace
    *direction, margin, radius = held
    length = math.hypot(*direction)
    if min(length, margin, radius) < _SMALLEST_MARGIN:
        return trace
    separator = tuple(value / length for value in direction)
    return dataclasses.replace(trace, geometry=SampleGeometry(radius, margin, separator=separator))


def _constants(scene: PerceptronScene) -> tuple[float, ...]:
    if scene.takes_moves:
        return ()
    geometry = measure(scene.sample_of(scene.points))
    if geometry.separator is None or geometry.margin is None:
        return ()
    return (*geometry.separator, geometry.margin, geometry.radius)


class PerceptronCase(ProofCase):
    def __init__(self, scene: PerceptronScene, measured: WeightsTrace) -> None:
        self._trace = as_held(measured, scene)
        sample = self._trace.run.sample
        geometry = self._trace.geometry
        self._radius = geometry.radius
        self._margin = geometry.margin or 0.0
        self._separator = None if geometry.separator is None else np.array(geometry.separator)

        signed = sample.signed_floats
        self._lengths = np.linalg.norm(signed, axis=1)
        self._margins = np.zeros(len(signed)) if self._separator is None else signed @ self._separator
        slack = ROUNDING * self._radius
        self._too_long = np.flatnonzero(self._lengths > self._radius + slack).tolist()
        self._too_close = np.flatnonzero(self._margins < self._margin - slack).tolist()

        if self._separator is not None:
            held = ", held still" if self._trace is not measured else ""
            lifted = " With a bias, each point has one more coordinate, 1." if sample.has_bias else ""
            self.constants = f"γ = {rounded(self._margin)} and R = {rounded(self._radius)}{held}.{lifted}"

    def breaches(self) -> dict[Assumption, str]:
        found = {}
        if self._too_close:
            worst = int(self._margins.argmin())
            where = "on the wrong side of the line" if self._margins[worst] < 0 else "inside the margin"
            found[KEEPS_MARGIN] = f"{letter(worst)} is {where}"
        elif self._separator is None:
            found[KEEPS_MARGIN] = "No w* separates these points" if self._trace.places else "There are no points"
        if self._too_long:
            found[WITHIN_RADIUS] = f"{letter(int(self._lengths.argmax()))} is further out than R"
        if self._trace.run.normalised:
            found[ONLY_ADDS] = "Each update also scales w"
        return found

    def sides(self, t: int) -> list[Sides | None]:
        k = self._trace.mistakes(t)
        weights = np.array(self._trace.run.weights(t), float)
        length = float(np.linalg.norm(weights))
        after = f"After k = {counted(k, 'mistake')}."
        growth = compared(length**2, "≤", k * self._radius**2, after)
        if self._separator is None:
            return [None, growth, None, None]

        shadow = float(weights @ self._separator)
        return [
            compared(k * self._margin, "≤", shadow, after, size=k * self._radius),
            growth,
            compared(shadow, "≤", length, after),
            compared(k, "≤", min(self._radius / self._margin, 1e150) ** 2, after),
        ]

    def lights(self, line: int, t: int) -> CanvasLights:
        return CanvasLights(_PARTS_BY_LINE[line], [*self._too_close, *self._too_long])

    def figure(self, line: int, t: int) -> ProofChart | None:
        trace = self._trace
        if trace.run.normalised or not self._radius:
            return None
        ahead = self._mistakes_ahead()
        so_far = spread_up_to(trace.mistakes(t))
        ceiling = trace.greatest_norms(ahead)
        curves = [
            ProofCurve("R√k", ahead, ceiling, "bound", line in (2, 4)),
            ProofCurve("‖w‖", so_far, trace.norms(so_far), "own", line in (2, 3)),
        ]
        progress = trace.progress(so_far)
        floor = trace.least_progress(ahead)
        if progress is not None and floor is not None:
            curves.append(ProofCurve("w·w*", so_far, progress, "best", line in (1, 3)))
            curves.append(ProofCurve("kγ", ahead, floor, "bound", line in (1, 4)))
        return ProofChart("w, squeezed", "mistakes k", curves)

    def _mistakes_ahead(self) -> Floats:
        """As far as the two bounds meet, if that is near. They are closer together near 0, where √k bends."""
        total = max(1, self._trace.run.total_mistakes)
        end = 1.5 * total
        if self._margin and self._radius / self._margin <= math.sqrt(_IN_REACH * total):
            end = 1.05 * max(total, (self._radius / self._margin) ** 2)
        return spread_between(0, 1) ** 2 * end


PROOFS = [
    Proof[PerceptronScene](
        "perceptron",
        "The mistake bound",
        _LINES,
        fits=lambda scene: mode_of(scene).offers(PROOF_TAB, scene),
        setting_up=_with_a_proof,
        work_out=lambda scene, trace: instantly(PerceptronCase(scene, trace)),
        constants=_constants,
    )
]
