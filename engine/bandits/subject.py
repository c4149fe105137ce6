from msgspec.structs import replace

from engine.bandits import controls, facts, narration, panels, trace
from engine.bandits.learners import LEARNERS
from engine.bandits.scene import BanditsScene
from engine.bandits.sources import ARM_SOURCES
from engine.declarations.pins import Pinning
from engine.declarations.proofs.proof import Proof
from engine.declarations.subject import LateList, Subject


def _proofs() -> list[Proof[BanditsScene]]:
    from engine.bandits.proofs import PROOFS  # late, to keep them out of the other labs' start

    return PROOFS


BANDITS = Subject(
    scene_type=BanditsScene,
    run=trace.run,
    question=lambda scene: replace(scene, pane="run", reveal=False),
    settings=controls.sidebar,
    stage=panels.STAGE,
    tabs=panels.TABS,
    facts=[facts.ONE_RUN, facts.ONE_RUN_ON_COINS, facts.MANY_RUNS],
    pinning=Pinning(
        outcome=lambda scene, trace, t: narration.outcome(trace, t),
        data=lambda scene: (scene.means, scene.table, scene.moves, scene.pulls),
        other_data="other arms or pulls",
        ignored={"reveal", "best_share", "pulls"},
        needs_tab=True,
    ),
    proofs=LateList(_proofs),
    registries=[LEARNERS, ARM_SOURCES],
)
