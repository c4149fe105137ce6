"""The Proofs tab: its four proofs, and the settings of their world."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.bounds.dials import FAILURE, SEED, count_dial, share_dial
from engine.bounds.proofs.finite import AGNOSTIC_LINES, CONSISTENT_LINES, AgnosticCase, ConsistentCase
from engine.bounds.proofs.occam import OCCAM_LINES, OccamCase
from engine.bounds.proofs.second_sample import VC_LINES, SecondSampleCase
from engine.bounds.quantities import HUNDREDTHS
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import FEWEST_PROVEN, MOST_PROVEN
from engine.bounds.view import THE_BOUNDS, BoundsView
from engine.core import limits
from engine.core.jobs import Job, instantly
from engine.declarations.controls import Sheet, only_when
from engine.declarations.facts import FactGroup
from engine.declarations.panels import PROOF_LINES, PROOF_PANE, PROOF_PICTURE, Tab
from engine.declarations.proofs.proof import Proof, ProofCase, ProofLine
from engine.declarations.scene import always
from engine.text.words import Story


def _proof(
    name: str, title: str, lines: Sequence[ProofLine], case: Callable[[BoundsScene], ProofCase]
) -> Proof[BoundsScene]:
    return Proof(name, title, lines, always, lambda scene: scene, lambda scene, trace: instantly(case(scene)))


_OCCAM = _proof("occam", "Occam’s razor", OCCAM_LINES, OccamCase)
_VC = _proof("vc", "The VC bound (a sketch)", VC_LINES, SecondSampleCase)
PROOFS = [
    _proof("consistent", "Finite class, consistent", CONSISTENT_LINES, ConsistentCase),
    _proof("agnostic", "Finite class, agnostic", AGNOSTIC_LINES, AgnosticCase),
    _OCCAM,
    _VC,
]


class NoRounds(NamedTuple):
    """The proofs work out all that is shown."""

    length: int = 0
    awaits_move: bool = False


class ProofsView(BoundsView[NoRounds]):
    tab = Tab(PROOF_PANE, "Proofs", [PROOF_LINES, PROOF_PICTURE], group=THE_BOUNDS)
    facts = FactGroup(instantly, [])

    def controls(self) -> Sheet[BoundsScene]:
        epsilons = [stop for stop in HUNDREDTHS if 0 < float(stop) < 0.5]
        hypotheses = count_dial("proving.hypotheses", "Hypotheses |H|", FEWEST_PROVEN, MOST_PROVEN)
        return [
            count_dial("proving.m", "Examples m", 1, limits.POINTS),
            only_when(share_dial("proving.epsilon", "ε", epsilons), lambda scene: scene.proof != _OCCAM.name),
            only_when(hypotheses, lambda scene: scene.proof != _VC.name),
            only_when(FAILURE, lambda scene: scene.proof == _OCCAM.name),
            SEED,
        ]

    def question(self, scene: BoundsScene) -> object:
        return None

    def length(self, scene: BoundsScene) -> int:
        return 0

    def run(self, scene: BoundsScene, report: Callable[[NoRounds], None]) -> Job[NoRounds]:
        return instantly(NoRounds())

    def story(self, scene: BoundsScene, trace: NoRounds, t: int) -> Story:
        return Story("Four bounds, line by line", "")
