"""What is on the Experts lab's stage."""

from msgspec.structs import replace

from engine.declarations.bindings import Binding
from engine.declarations.controls import ButtonControl, TicksControl
from engine.declarations.panels import (
    BOUND_LAYER,
    COPY_TABLE,
    LEDGER,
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
from engine.experts.rules import RULES
from engine.experts.scene import ExpertsScene

BOARD = Panel("board", "The experts and their vote")
MOVE_PLUS = ButtonControl[ExpertsScene]("move-plus", "Plus", is_primary=True)
MOVE_MINUS = ButtonControl[ExpertsScene]("move-minus", "Minus", is_primary=True)

SURVIVORS = Panel("survivors", "Surviving experts", layers=(BOUND_LAYER,))
WEIGHTS = Panel("weights", "Shares of the weight")
PRICES = Panel("prices", "Price")
STREAM = Panel("stream", "The stream of points")
LOSS = Panel("loss", "Mistakes", layers=(BOUND_LAYER,))
SQUEEZE = PROOF_PICTURE._replace(id="squeeze")
PROOF = PROOF_LINES._replace(id="proof")
REGRET = Panel("regret", "Regret", layers=(BOUND_LAYER,))
AVERAGE_REGRET = Panel("average-regret", "Average regret", layers=(BOUND_LAYER,))
RACE = Panel("race", "On the same sequence")
RIVALS = TicksControl[ExpertsScene](
    "rivals",
    "Algorithms in the race",
    RULES.titles,
    Binding(lambda scene: scene.racers, lambda scene, names: replace(scene, rivals=names)),
)
GRID = Panel("grid", "Typed grid", Rank.ASIDE)

STAGE: tuple[Panel | ButtonControl[ExpertsScene], ...] = (BOARD, MOVE_PLUS, MOVE_MINUS, RULE)
TABS: tuple[Tab[ExpertsScene], ...] = (
    Tab("bound", "Bound", [LOSS, SURVIVORS, WEIGHTS, PRICES, STREAM]),
    Tab("weights", "Weights", [WEIGHTS], leads=True),
    Tab(PROOF_PANE, "Proof", [PROOF, SQUEEZE], leads=True),
    Tab("regret", "Regret", [REGRET, AVERAGE_REGRET], leads=True),
    Tab("compare", "Compare", [RACE, RIVALS], leads=True),
    Tab("sweep", "Sweep", [SWEEP, SWEEP_NOTE], leads=True),
    Tab("table", "Table", [GRID, LEDGER, COPY_TABLE, SAVE_TABLE], leads=True),
)
