"""What is on the Experts lab's stage."""

from msgspec.structs import replace

from engine.declarations.bindings import Binding
from engine.declarations.controls import ButtonControl, TableControl, TicksControl
from engine.declarations.panels import COPY_TABLE, LEDGER, RULE, SAVE_TABLE, SWEEP, SWEEP_NOTE, Panel, Tab
from engine.experts.rules import RULES
from engine.experts.scene import ExpertsScene

BOARD = Panel("board", "The experts and their vote")
MOVE_PLUS = ButtonControl[ExpertsScene]("move-plus", "Plus", is_primary=True)
MOVE_MINUS = ButtonControl[ExpertsScene]("move-minus", "Minus", is_primary=True)

SURVIVORS = Panel("survivors", "Surviving experts")
WEIGHTS = Panel("weights", "Shares of the weight")
PRICES = Panel("prices", "Price")
STREAM = Panel("stream", "The stream of points")
LOSS = Panel("loss", "Mistakes")
SQUEEZE = Panel("squeeze", "Total weight, squeezed")
PROOF = Panel("proof", "Why the bound holds")
REGRET = Panel("regret", "Regret")
AVERAGE_REGRET = Panel("average-regret", "Average regret")
RACE = Panel("race", "On the same sequence")
RIVALS = TicksControl[ExpertsScene](
    "rivals",
    "Algorithms in the race",
    RULES.titles,
    Binding(lambda scene: scene.racers, lambda scene, names: replace(scene, rivals=names)),
)
GRID = TableControl[ExpertsScene]("grid", "Typed grid")

STAGE: tuple[Panel | ButtonControl[ExpertsScene], ...] = (BOARD, MOVE_PLUS, MOVE_MINUS, RULE)
TABS: tuple[Tab[ExpertsScene], ...] = (
    Tab("bound", "Bound", [SURVIVORS, WEIGHTS, PRICES, STREAM, LOSS]),
    Tab("weights", "Weights", [WEIGHTS]),
    Tab("proof", "Proof", [SQUEEZE, PROOF]),
    Tab("regret", "Regret", [REGRET, AVERAGE_REGRET]),
    Tab("compare", "Compare", [RACE, RIVALS]),
    Tab("sweep", "Sweep", [SWEEP, SWEEP_NOTE]),
    Tab("table", "Table", [GRID, LEDGER, COPY_TABLE, SAVE_TABLE]),
)
