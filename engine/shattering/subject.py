"""The Shatter lab, as the rest of the app knows it."""

from engine.declarations.pins import Pinning
from engine.declarations.proofs.proof import Proof
from engine.declarations.subject import LateList, Subject
from engine.shattering.classes import CLASSES
from engine.shattering.controls import sidebar
from engine.shattering.facts import FACTS
from engine.shattering.narration import outcome
from engine.shattering.panels import STAGE, TABS, VC_LAYER
from engine.shattering.scene import ShatterScene
from engine.shattering.trace import ShatterTrace, question, run


def _proofs() -> list[Proof[ShatterScene]]:
    from engine.shattering.proofs import PROOFS  # late, to keep them out of the other labs' start

    return PROOFS


SHATTERING = Subject[ShatterScene, ShatterTrace](
    scene_type=ShatterScene,
    run=run,
    question=question,
    settings=sidebar,
    stage=STAGE,
    tabs=TABS,
    facts=FACTS,
    pinning=Pinning(
        outcome=lambda scene, trace, t: outcome(trace.survey),
        data=lambda scene: scene.places,
        other_data="other points",
        ignored={"snap", "gallery", "gallery-of-search", "sought"},
    ),
    proofs=LateList(_proofs),
    registries=(CLASSES,),
    sidebar_layers=(VC_LAYER,),
    plays_rounds=False,
)
