"""The Perceptron lab's stage and tabs. Each mode lists the tabs that it offers."""

from typing import Any

from msgspec.structs import replace

from engine.declarations.controls import ButtonControl
from engine.declarations.panels import (
    BOUND_LAYER,
    COPY_TABLE,
    EDITING_LAYER,
    EVIDENCE_LAYER,
    GRID_LAYER,
    LEDGER,
    MARGIN_LAYER,
    NAMES_LAYER,
    PROOF_LINES,
    PROOF_PANE,
    PROOF_PICTURE,
    RULE,
    SAVE_TABLE,
    Layer,
    Panel,
    Rank,
    Tab,
)

WEIGHTS_LAYER = Layer("w", "The weight vector w")
BEST_LAYER = Layer("w-star", "The best separator w*")
RADIUS_LAYER = Layer("radius", "The circle of radius R")
TARGET_LAYER = Layer("target", "The target")
_CANVAS_LAYERS = (
    WEIGHTS_LAYER,
    BEST_LAYER,
    MARGIN_LAYER,
    RADIUS_LAYER,
    EVIDENCE_LAYER,
    NAMES_LAYER,
    GRID_LAYER,
    EDITING_LAYER,
)

CANVAS = Panel("canvas", "Point canvas", layers=_CANVAS_LAYERS)
LINE_BOARD = Panel("line-board", "The lines and the points", layers=(TARGET_LAYER,))
SIDE_VIEW = Panel("side-view", "The points, seen from the side", layers=(MARGIN_LAYER,))
WEIGHT_BARS = Panel("weight-bars", "The weights")
TARGET_BOARD = Panel("target-board", "The target and the points", layers=(TARGET_LAYER,))
BIT_BOARD = Panel("bit-board", "The bits", layers=(TARGET_LAYER,))
CLASS_BOARD = Panel("class-board", "The class")

BOUND_PLOT = Panel("bound-plot", "Mistakes", layers=(BOUND_LAYER,))
BOUND_NOTE = Panel("bound-note", "The mistake bound", Rank.ASIDE)
BOUND_TAB = Tab[Any]("bound", "Bound", [BOUND_PLOT, BOUND_NOTE])

PROOF_PLOT = PROOF_PICTURE._replace(title="w, squeezed", rank=Rank.ASIDE)  # the canvas is the better picture
PROOF_TAB = Tab[Any](PROOF_PANE, "Proof", [PROOF_LINES, PROOF_PLOT], leads=True)

SHORTFALL_PLOT = Panel("shortfall-plot", "Mistakes", layers=(BOUND_LAYER,))
SHORTFALL_NOTE = Panel("shortfall-note", "Freund and Schapire’s bound", Rank.ASIDE)
SHORTFALL_TAB = Tab[Any]("shortfall", "Shortfall", [SHORTFALL_PLOT, SHORTFALL_NOTE])

ERRORS_PLOT = Panel("errors-plot", "Error, by update")
ERRORS_NOTE = Panel("errors-note", "Which w to keep?", Rank.ASIDE)
ERRORS_TAB = Tab[Any]("errors", "Errors", [ERRORS_PLOT, ERRORS_NOTE], leads=True)

ORDERS_PLOT = Panel("orders-plot", "Mistakes, by order")
ORDERS_NOTE = Panel("orders-note", "Order matters", Rank.ASIDE)
ORDERS_TAB = Tab[Any]("orders", "Orders", [ORDERS_PLOT, ORDERS_NOTE], leads=True)

MARGINS_PLOT = Panel("margins-plot", "Mistakes, by margin")
MARGINS_NOTE = Panel("margins-note", "Move the margin slider", Rank.ASIDE)
MARGINS_TAB = Tab[Any]("margins", "Margins", [MARGINS_PLOT, MARGINS_NOTE], leads=True)

TABLE_TAB = Tab[Any]("table", "Table", [LEDGER, COPY_TABLE, SAVE_TABLE], leads=True)

ANALOGY_PLOT = Panel("analogy-plot", "Rates after T rounds", layers=(BOUND_LAYER,))
ANALOGY_NOTE = Panel("analogy-note", "Online and batch bounds look alike", Rank.ASIDE)
ANALOGY_TAB = Tab[Any]("analogy", "Halving and PAC", [ANALOGY_PLOT, ANALOGY_NOTE])

DISAGREEMENT_PLOT = Panel("disagreement-plot", "True error", layers=(BOUND_LAYER,))
UPDATES_PLOT = Panel("updates-plot", "Updates")
TARGETS_TAB = Tab[Any]("targets", "Against m", [DISAGREEMENT_PLOT, UPDATES_PLOT], leads=True)

RACE_PLOT = Panel("race-plot", "Mistakes, by the number of bits", layers=(BOUND_LAYER,))
RACE_NOTE = Panel("race-note", "The race", Rank.ASIDE)
RACE_TAB = Tab[Any]("race", "Race", [RACE_PLOT, RACE_NOTE], leads=True)

CHAIN = Panel("chain", "How hard is this class?")
CHAIN_TAB = Tab[Any]("chain", "Dimensions", [CHAIN])

TREE = Panel("tree", "The mistake tree")
TREE_NOTE = Panel("tree-note", "The Littlestone dimension", Rank.ASIDE)
TREE_TAB = Tab[Any]("tree", "Tree", [TREE, TREE_NOTE], leads=True)

GROWTH_PLOT = Panel("growth-plot", "Growth", layers=(BOUND_LAYER,))
GROWTH_NOTE = Panel("growth-note", "The growth function", Rank.ASIDE)
GROWTH_TAB = Tab[Any]("growth", "Growth", [GROWTH_PLOT, GROWTH_NOTE], leads=True)

ADD_BIAS = ButtonControl[Any](
    "add-bias",
    "Add a bias",
    lambda scene: replace(scene, bias=True),
    is_primary=True,
    tip="Let the line leave the origin",
)
BOUND_ANYWAY = ButtonControl[Any](
    "bound-anyway",
    "Bound it anyway",
    lambda scene: replace(scene, pane=SHORTFALL_TAB.id).staged(panels=()),
    is_primary=True,
    tip="A mistake bound that needs no separator",
)
STAGE = (CANVAS, LINE_BOARD, SIDE_VIEW, TARGET_BOARD, BIT_BOARD, CLASS_BOARD, WEIGHT_BARS, RULE, ADD_BIAS, BOUND_ANYWAY)
