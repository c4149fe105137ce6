"""What is on the Bandits lab's stage."""

from engine.bandits.controls import has_algorithm, watches
from engine.bandits.dimensions import dimensions
from engine.bandits.learners import LEARNERS
from engine.bandits.scene import RIVAL_TITLES, BanditsScene
from engine.declarations.controls import ButtonControl
from engine.declarations.panels import (
    BOUND_LAYER,
    COPY_TABLE,
    LEDGER,
    PROOF_LINES,
    PROOF_PANE,
    PROOF_PICTURE,
    RULE,
    SAVE_TABLE,
    Panel,
    Rank,
    Tab,
)
from engine.studies.panels import StudyControls

MACHINES = Panel("machines", "The arms")
PAYS_ONE = ButtonControl[BanditsScene]("pays-one", "Pays 1", is_primary=True)
PAYS_NOTHING = ButtonControl[BanditsScene]("pays-nothing", "Pays 0", is_primary=True)
SHARES = Panel("shares", "Where the probability went")
REGRET = Panel("regret", "Regret", layers=(BOUND_LAYER,))
ESTIMATES = Panel("estimates", "Estimated totals")
ESTIMATES_NOTE = Panel("estimates-note", "Unbiased, but noisy", Rank.ASIDE)
STUDIES = StudyControls.of(RIVAL_TITLES, LEARNERS, dimensions)

STAGE: tuple[Panel | ButtonControl[BanditsScene], ...] = (MACHINES, PAYS_ONE, PAYS_NOTHING, RULE)
# Only Compare is offered to a player. The others would give away the means.
TABS: tuple[Tab[BanditsScene], ...] = (
    Tab("run", "One run", [REGRET, SHARES], when=watches),
    Tab("estimates", "Estimates", [ESTIMATES, ESTIMATES_NOTE], when=watches, leads=True),
    Tab(PROOF_PANE, "Proof", [PROOF_LINES, PROOF_PICTURE], when=watches, leads=True),
    STUDIES.compare_tab(when=lambda scene: not scene.is_by_hand),
    STUDIES.many_runs_tab(when=watches),
    STUDIES.sweep_tab(when=watches),
    Tab("table", "Table", [LEDGER, COPY_TABLE, SAVE_TABLE], when=has_algorithm, leads=True),
)
