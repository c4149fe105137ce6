"""Sauer's lemma, on the user's own labelings: split the table on its last point."""

from collections import defaultdict

from engine.core.jobs import Job
from engine.declarations.controls import ButtonControl
from engine.declarations.proofs.figures import FigureRow, ProofRows
from engine.declarations.proofs.proof import Assumption, Proof, ProofCase, ProofLine, held_constants
from engine.declarations.proofs.sides import Sides, compared
from engine.geometry.points import Labeling, PointSet, as_labeling
from engine.shattering.classes import USUAL_CLASS
from engine.shattering.classes.convex_sets import ConvexSets
from engine.shattering.sauer_sum import sauer
from engine.shattering.scene import ShatterScene
from engine.text.words import counted, letter

MOST_POINTS = 6  # so that the table fits


def _with_richer_class(scene: ShatterScene) -> ShatterScene:
    """Convex sets shatter any number of points on a circle."""
    richer = scene.with_class(ConvexSets.name, 2)
    return richer.placing(richer.hypotheses.arrangement(min(max(len(scene.points), 2), MOST_POINTS)))


SMALL_VC = Assumption(
    "no d + 1 points are shattered",
    ButtonControl(
        "break.class",
        "Switch to a richer class",
        _with_richer_class,
        when=lambda scene: scene.hypotheses.vc_dimension is not None,
    ),
)

_LINES = (
    ProofLine(
        "each twin row holds two labelings",
        r"\text{labelings} = \text{rows} + \text{twins}",
        "Labelings that agree except on the last point share a row. A twin row has both of its labels, so it counts "
        "once more.",
    ),
    ProofLine(
        "the rows are labelings of fewer points",
        r"\text{rows} \le \Phi(m-1, d)",
        "Cover the last point. The rows label m − 1 points, and shatter no more than d of them. By induction, the "
        "lemma holds for m − 1 points.",
        needs=(SMALL_VC,),
    ),
    ProofLine(
        "the twins shatter one point fewer",
        r"\text{twins} \le \Phi(m-1, d-1)",
        "If the twin rows shattered d points, then those and the last point would be d + 1 shattered points. So they "
        "shatter at most d − 1. Use induction again. (If d = 0, there are no twins.)",
        needs=(SMALL_VC,),
    ),
    ProofLine(
        "the two counts add up to Φ(m, d)",
        r"\text{labelings} \le \Phi(m, d)",
        "By line 1, add lines 2 and 3. The two Φ add up to Φ(m, d): a choice of points either leaves the last one out, "
        "or takes it.",
        rests_on=(1, 2, 3),
    ),
)


class SauerCase(ProofCase):
    def __init__(self, scene: ShatterScene, size: int, labelings: list[Labeling]) -> None:
        self._size = size
        self._count = len(labelings)
        self._last_labels: dict[Labeling, set[bool]] = defaultdict(set)  # by the labels of the other points
        for labeling in sorted(labelings, reverse=True):
            self._last_labels[labeling[:-1]].update(labeling[-1:])

        self._of_class = scene.hypotheses.vc_dimension
        self._vc = self._of_class
        if held := held_constants(scene, 1):
            self._vc = max(0, int(min(held[0], 1000)))
        self.constants = f"m = {counted(size, 'point')}."
        if len(scene.points) > size:
            self.constants = f"m = {size}: only the first points are used."
        if self._vc is not None:
            self.constants += f" The proof {'still assumes' if held else 'uses'} VC dimension d = {self._vc}."

    def breaches(self) -> dict[Assumption, str]:
        if self._of_class is None:
            return {SMALL_VC: "This class shatters sets of any size"}
        if self._vc is not None and self._of_class > self._vc:
            return {SMALL_VC: f"This class shatters {counted(self._of_class, 'point')}"}
        return {}

    def sides(self, t: int) -> list[Sides | None]:
        m = self._size
        d = self._vc
        if m == 0:
            return [None, None, None, None]
        rows = len(self._last_labels)
        twins = sum(len(labels) == 2 for labels in self._last_labels.values())
        split = Sides(str(self._count), "=", f"{rows} + {twins}", self._count == rows + twins)
        if d is None:
            return [split, None, None, None]
        return [
            split,
            compared(rows, "≤", sauer(m - 1, d)),
            compared(twins, "≤", sauer(m - 1, d - 1)),
            compared(self._count, "≤", sauer(m, d)),
        ]

    def figure(self, line: int, t: int) -> ProofRows:
        m = self._size
        if m == 0:
            return ProofRows("There are no points yet", [])
        rows = []
        for others, last in sorted(self._last_labels.items(), key=lambda entry: -len(entry[1])):
            cells = "".join("+" if label else "-" for label in others) + " "
            cells += ("+" if True in last else " ") + ("-" if False in last else " ")
            is_twin = len(last) == 2
            rows.append(FigureRow("", "twin" if is_twin else "", cells, is_lit=is_twin or line != 3))
        headings = [*map(letter, range(m - 1)), "", letter(m - 1), letter(m - 1)]
        title = f"{counted(self._count, 'labeling')}, in {counted(len(rows), 'row')}"
        return ProofRows(title, rows, headings=headings, lit_cells=range(m - 1) if line in (2, 3) else None)


def _work_out(scene: ShatterScene, trace: object) -> Job[ProofCase]:
    points = PointSet(scene.places[:MOST_POINTS])
    masks = yield from scene.hypotheses.realised(points)
    return SauerCase(scene, len(points), [as_labeling(mask, len(points)) for mask in masks])


def _fits(scene: ShatterScene) -> bool:
    hypotheses = scene.hypotheses
    return hypotheses.vc_is_known and not hypotheses.why_uncounted(PointSet(scene.places[:MOST_POINTS]))


def _constants(scene: ShatterScene) -> tuple[float, ...]:
    vc = scene.hypotheses.vc_dimension
    return () if vc is None else (float(vc),)


SAUER = Proof[ShatterScene](
    "sauer",
    "Sauer’s lemma",
    _LINES,
    fits=_fits,
    setting_up=lambda scene: scene if _fits(scene) else scene.with_class(USUAL_CLASS, 2),
    work_out=_work_out,
    constants=_constants,
)
