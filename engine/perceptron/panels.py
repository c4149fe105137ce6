"""The Perceptron lab's stage and tabs. Each mode lists the tabs that it offers."""

from typing import Any

from engine.declarations.controls import ButtonControl
from engine.declarations.panels import (
    BOUND_LAYER,
    COPY_TABLE,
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
_CANVAS_LAYERS = (WEIGHTS_LAYER, BEST_LAYER, MARGIN_LAYER, RADIUS_LAYER, EVIDENCE_LAYER, NAMES_LAYER, GRID_LAYER)

CANVAS = Panel("canvas", "Point canvas", layers=_CANVAS_LAYERS)
LINE_BOARD = Panel("line-board", "The lines and the points", layers=(TARGET_LAYER,))
ADD_BIAS = ButtonControl[Any]("add-bias", "Add a bias", tip="Let the line leave the origin")
STAGE = (CANVAS, LINE_BOARD, RULE, ADD_BIAS)

BOUND_PLOT = Panel("bound-plot", "Mistakes", layers=(BOUND_LAYER,))
BOUND_NOTE = Panel("bound-note", "The mistake bound", Rank.ASIDE)
BOUND_TAB = Tab[Any]("bound", "Bound", [BOUND_PLOT, BOUND_NOTE])

PROOF_PLOT = PROOF_PICTURE._replace(title="w, squeezed", rank=Rank.ASIDE)  # the canvas is the better picture
PROOF_TAB = Tab[Any](PROOF_PANE, "Proof", [PROOF_LINES, PROOF_PLOT], leads=True)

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
