"""The controls that break a proof's assumptions, and what a proof holds still meanwhile."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from engine.declarations.bindings import Binding
from engine.declarations.controls import ButtonControl, Control, MenuControl, RemarkControl, SwitchControl, only_when
from engine.declarations.proofs.proof import Assumption, Proof, is_proving, proof_on_show
from engine.declarations.scene import Scene, SceneType

AnyProofs = Sequence[Proof[Any]]


def droppable(name: str, words: str, title: str) -> Assumption:
    """One that only the proof's own experiment can do without. The scene's `dropped` then holds its control's id."""
    control_id = f"break.{name}"

    def write(scene: Scene, wanted: bool) -> Scene:
        others = [each for each in scene.dropped or () if each != control_id]
        dropped = sorted([*others, control_id]) if wanted else others
        return replace(scene, dropped=tuple(dropped) or UNSET)

    binding = Binding[Any](lambda scene: control_id in (scene.dropped or ()), write)
    return Assumption(words, SwitchControl(control_id, title, binding))


def is_dropped(assumption: Assumption, scene: Scene) -> bool:
    return assumption.breaker.id in (scene.dropped or ())


def following(proofs: AnyProofs, before: SceneType, after: SceneType) -> SceneType:
    """An edit keeps the proof on show and its constants. Another tab or proof starts afresh."""
    proof = proof_on_show(proofs, before)
    if proof and after.proof == before.proof and after != before and is_proving(after) and proof.fits(after):
        held = after.held if before.held else proof.constants(before)
        return replace(after, proof=proof.name, held=held or UNSET)
    if proof_on_show(proofs, after) is proof:
        return after
    return replace(after, dropped=UNSET, held=UNSET, lit_line=UNSET, unfolded=UNSET)


def proof_controls(proofs: AnyProofs) -> list[Control[Any]]:
    """For the top of a sidebar."""
    assumptions = dict.fromkeys(assumption for proof in proofs for assumption in proof.assumptions)
    breakers = [only_when(each.breaker, partial(_can_break, proofs, each)) for each in assumptions]
    measure_again = ButtonControl[Any](
        "measure-again",
        "Measure the constants again",
        lambda scene: replace(scene, held=UNSET),
        tip="The proof holds them still while the scene changes",
        when=lambda scene: is_proving(scene) and bool(scene.held),
    )
    heading = RemarkControl[Any](
        "about-breaking",
        "About these",
        lambda scene: "Break an assumption:",
        when=lambda scene: any(breaker.when(scene) for breaker in breakers),
    )
    return [_menu_of(proofs), heading, *breakers, measure_again]


def choosing_proof(proof: Proof[SceneType], scene: SceneType) -> SceneType:
    return replace(scene if proof.fits(scene) else proof.setting_up(scene), proof=proof.name)


def _menu_of(proofs: AnyProofs) -> MenuControl[Any]:
    by_name = {proof.name: proof for proof in proofs}

    def read(scene: Scene) -> str:
        proof = proof_on_show(proofs, scene)
        return proof.name if proof else ""

    titles = {name: proof.title for name, proof in by_name.items()}
    binding = Binding[Any](read, lambda scene, name: choosing_proof(by_name[name], scene))
    return MenuControl("proof", "Proof", titles, binding, when=lambda scene: len(proofs) > 1 and bool(read(scene)))


def _can_break(proofs: AnyProofs, assumption: Assumption, scene: Scene) -> bool:
    proof = proof_on_show(proofs, scene)
    return proof is not None and assumption in proof.assumptions and assumption.breaker.when(scene)
