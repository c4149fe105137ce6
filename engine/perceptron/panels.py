"""The Perceptron lab's stage and tabs. Each mode lists the tabs that it offers."""

from typing import Any

from engine.declarations.controls import ButtonControl
from engine.declarations.panels import COPY_TABLE, LEDGER, RULE, SAVE_TABLE, Panel, Tab

CANVAS = Panel("canvas", "Point canvas")
LINE_BOARD = Panel("line-board", "The lines and the points")
ADD_BIAS = ButtonControl[Any]("add-bias", "Add a bias", tip="Let the line leave the origin")
STAGE = (CANVAS, LINE_BOARD, RULE, ADD_BIAS)

BOUND_PLOT = Panel("bound-plot", "Mistakes")
BOUND_NOTE = Panel("bound-note", "The mistake bound")
BOUND_TAB = Tab[Any]("bound", "Bound", [BOUND_PLOT, BOUND_NOTE])

PROOF_PLOT = Panel("proof-plot", "w, squeezed")
PROOF_NOTE = Panel("proof-note", "Why the bound holds")
PROOF_TAB = Tab[Any]("proof", "Proof", [PROOF_PLOT, PROOF_NOTE])

ORDERS_PLOT = Panel("orders-plot", "Mistakes, by order")
ORDERS_NOTE = Panel("orders-note", "Order matters")
ORDERS_TAB = Tab[Any]("orders", "Orders", [ORDERS_PLOT, ORDERS_NOTE])

MARGINS_PLOT = Panel("margins-plot", "Mistakes, by margin")
MARGINS_NOTE = Panel("margins-note", "Move the margin slider")
MARGINS_TAB = Tab[Any]("margins", "Margins", [MARGINS_PLOT, MARGINS_NOTE])

TABLE_TAB = Tab[Any]("table", "Table", [LEDGER, COPY_TABLE, SAVE_TABLE])

ANALOGY_PLOT = Panel("analogy-plot", "Rates after T rounds")
ANALOGY_NOTE = Panel("analogy-note", "Online and batch bounds look alike")
ANALOGY_TAB = Tab[Any]("analogy", "Halving and PAC", [ANALOGY_PLOT, ANALOGY_NOTE])
