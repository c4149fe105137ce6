"""What is on the Bandits lab's stage."""

from msgspec.structs import replace

from engine.bandits.controls import watches
from engine.bandits.scene import RIVAL_TITLES, BanditsScene
from engine.declarations.bindings import Binding
from engine.declarations.controls import TicksControl
from engine.declarations.panels import (
    BOUND_LAYER,
    PROOF_LINES,
    PROOF_PANE,
    PROOF_PICTURE,
    RULE,
    SAVE_TABLE,
    SWEEP,
    SWEEP_NOTE,
    Panel,
    Rank,
    Tab,
)

MACHINES = Panel("machines", "The arms")
SHARES = Panel("shares", "Where the probability went")
REGRET = Panel("regret", "Regret", layers=(BOUND_LAYER,))
ESTIMATES = Panel("estimates", "Estimated totals")
ESTIMATES_NOTE = Panel("estimates-note", "Unbiased, but noisy", Rank.ASIDE)
RACE = Panel("race", "On the same rewards")
RACE_NOTE = Panel("race-note", "What this shows", Rank.ASIDE)
RIVALS = TicksControl[BanditsScene](
    "rivals",
    "Algorithms in the race",
    RIVAL_TITLES,
    Binding(lambda scene: scene.racers, lambda scene, names: replace(scene, rivals=names)),
)
BAND = Panel("band", "Many runs", layers=(BOUND_LAYER,))
HISTOGRAM = Panel("histogram", "Histogram")
SPREAD_NOTE = Panel("spread-note", "The runs and the bound", Rank.TRIM)

STAGE = (MACHINES, RULE)
# Only Compare is offered to a player. The others would give away the means.
TABS: tuple[Tab[BanditsScene], ...] = (
    Tab("run", "One run", [REGRET, SHARES], when=watches),
    Tab("estimates", "Estimates", [ESTIMATES, ESTIMATES_NOTE], when=watches, leads=True),
    Tab(PROOF_PANE, "Proof", [PROOF_LINES, PROOF_PICTURE], when=watches, leads=True),
    Tab("compare", "Compare", [RACE, RIVALS, RACE_NOTE], leads=True),
    Tab("runs", "Many runs", [BAND, HISTOGRAM, SPREAD_NOTE, SAVE_TABLE], when=watches, leads=True),
    Tab("sweep", "Sweep", [SWEEP, SWEEP_NOTE], when=watches, leads=True),
)
