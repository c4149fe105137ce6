"""The quick part of what the lab shows: one labeling, and as much of the verdict on it as the tab allows."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.declarations.proofs.proof import is_proving, proof_on_show
from engine.shattering import game, narration
from engine.shattering.hypothesis_class import Argument
from engine.shattering.lifting import Lift, lift_story, lifted
from engine.shattering.scene import ShatterScene
from engine.shattering.verdict import Findings, Verdict, argue, judge
from engine.text.words import Story


class Exhibit(NamedTuple):
    scene: ShatterScene  # with the argument's labeling, while there is an argument
    verdict: Verdict
    story: Story | None = None  # None where the headline is about the count
    hint: str = ""  # where the canvas allows less than usual
    argument: Argument | None = None
    moves: Sequence[game.Move] = ()
    lift: Lift | None = None

    def concealed_verdict(self) -> Verdict:
        """Only what the user has drawn."""
        return Verdict(hypothesis=self.verdict.hypothesis) if self.scene.is_by_hand else Verdict()


def exhibit(scene: ShatterScene, findings: Findings | None = None) -> Exhibit:
    if scene.pane == "why":
        return _of_argument(scene.by_hand(False))
    if is_proving(scene):
        return _of_proof(scene.by_hand(False))
    if scene.pane == "game":
        turn = game.turn(scene, judge(scene))
        return Exhibit(scene, turn.verdict, turn.story, turn.hint, moves=turn.moves)
    if scene.pane == "lift":
        return _of_lift(scene.by_hand(False))
    hint = "Click a point to flip it · the points are fixed in place" if scene.fixed_places else ""
    return Exhibit(scene, judge(scene, findings), hint=hint)


def _of_lift(scene: ShatterScene) -> Exhibit:
    """The curve on the canvas is the one that the plane makes."""
    lift = lifted(scene)
    verdict = Verdict(hypothesis=lift.curve) if lift.curve else judge(scene)
    return Exhibit(scene, verdict, lift_story(lift, verdict), lift=lift)


def _of_proof(scene: ShatterScene) -> Exhibit:
    """Radon's split has a labeling of its own. Sauer's table is about them all."""
    from engine.shattering.proofs import PROOFS, radon  # late, to keep them out of the start

    if proof_on_show(PROOFS, scene) is radon.HALF_SPACES and argue(scene):
        return _of_argument(scene)
    return Exhibit(scene, Verdict(), Story("", ""))


def _of_argument(scene: ShatterScene) -> Exhibit:
    argument = argue(scene)
    story = narration.why_story(scene, argument)
    if argument is None:
        return Exhibit(scene, judge(scene), story)
    hint = "Drag the points · the argument picks the labels"
    return Exhibit(scene.labeled(argument.labeling), Verdict(argument.evidence), story, hint, argument)
