"""What is on the Experts lab's stage."""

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
from engine.experts.dimensions import dimensions
from engine.experts.rules import RULES
from engine.experts.scene import ExpertsScene
from engine.studies.panels import StudyControls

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
STUDIES = StudyControls.of(RULES.titles, RULES, dimensions)
GRID = Panel("grid", "Typed grid", Rank.ASIDE)

STAGE: tuple[Panel | ButtonControl[ExpertsScene], ...] = (BOARD, MOVE_PLUS, MOVE_MINUS, RULE)
TABS: tuple[Tab[ExpertsScene], ...] = (
    Tab("bound", "Bound", [LOSS, SURVIVORS, WEIGHTS, PRICES, STREAM]),
    Tab("weights", "Weights", [WEIGHTS], leads=True),
    Tab(PROOF_PANE, "Proof", [PROOF, SQUEEZE], leads=True),
    Tab("regret", "Regret", [REGRET, AVERAGE_REGRET], leads=True),
    STUDIES.compare_tab(),
    STUDIES.many_runs_tab(when=lambda scene: scene.has_many_runs),
    STUDIES.sweep_tab(),
    Tab("table", "Table", [GRID, LEDGER, COPY_TABLE, SAVE_TABLE], leads=True),
)
