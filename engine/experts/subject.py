from msgspec.structs import replace

from engine.declarations.pins import Pinning
from engine.declarations.proofs.proof import Proof
from engine.declarations.subject import LateList, Subject
from engine.experts import controls, facts, narration, panels, trace
from engine.experts.rules import RULES
from engine.experts.scene import ExpertsScene
from engine.experts.sources import SOURCES


def _proofs() -> list[Proof[ExpertsScene]]:
    from engine.experts.proofs import PROOFS  # late, to keep them out of the other labs' start

    return PROOFS


EXPERTS = Subject(
    scene_type=ExpertsScene,
    run=trace.run,
    question=lambda scene: replace(scene, pane="bound"),
    settings=controls.sidebar,
    stage=panels.STAGE,
    tabs=panels.TABS,
    facts=[facts.RUN_FACTS],
    pinning=Pinning(
        outcome=lambda scene, trace, t: narration.outcome(trace, t),
        data=lambda scene: (scene.own_table, scene.grid, scene.role, scene.moves),
        other_data="another sequence",
        needs_tab=True,
    ),
    proofs=LateList(_proofs),
    registries=[RULES, SOURCES],
)
