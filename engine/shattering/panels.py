"""The Shatter lab's stage and tabs."""

from collections.abc import Iterator, Mapping

from engine.core import limits
from engine.declarations.bindings import Binding, attribute
from engine.declarations.controls import ButtonControl, MenuControl, TicksControl
from engine.declarations.panels import (
    EVIDENCE_LAYER,
    GRID_LAYER,
    MARGIN_LAYER,
    NAMES_LAYER,
    PROOF_LINES,
    PROOF_PANE,
    PROOF_PICTURE,
    Layer,
    Panel,
    Rank,
    Tab,
)
from engine.declarations.scene import Condition
from engine.shattering import game
from engine.shattering.classes import CLASSES, usual_class
from engine.shattering.scene import ShatterPane, ShatterScene, has_pane


class _ClassLabels(Mapping[str, str]):
    """The short name of each class that is registered at the moment of asking."""

    def __getitem__(self, key: str) -> str:
        kind = CLASSES[key]
        return kind.title if kind.parameters else usual_class(kind).label  # a label may quote values that change

    def __iter__(self) -> Iterator[str]:
        return (key for key, kind in CLASSES.items() if not kind.is_searched)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _points_to_argue_on(scene: ShatterScene) -> int:
    hypotheses = scene.hypotheses
    vc = hypotheses.vc_dimension or hypotheses.plain.vc_dimension
    return hypotheses.points_to_show if vc is None else vc + 1


def with_points_to_argue_on(scene: ShatterScene) -> ShatterScene:
    return scene.placing(scene.hypotheses.arrangement(_points_to_argue_on(scene)))


def place_points_caption(scene: ShatterScene) -> str:
    return f"Place {_points_to_argue_on(scene)} points for me"


HYPOTHESIS_LAYER = Layer("hypothesis", "The hypothesis that was found")
CROSSES_LAYER = Layer("crosses", "The crosses in the gallery")
VC_LAYER = Layer("vc", "The VC dimensions in the menu of classes")
_CANVAS_LAYERS = (HYPOTHESIS_LAYER, MARGIN_LAYER, EVIDENCE_LAYER, NAMES_LAYER, GRID_LAYER)

CANVAS = Panel("canvas", "Point canvas", layers=_CANVAS_LAYERS)
PROJECTION = Panel("projection", "Projection of the points", layers=(HYPOTHESIS_LAYER, EVIDENCE_LAYER, NAMES_LAYER))
BIT_GRID = Panel("bit-grid", "Grid of bits", layers=(HYPOTHESIS_LAYER, EVIDENCE_LAYER))
STAGE = (CANVAS, PROJECTION, BIT_GRID)

THUMBNAILS = Panel("thumbnails", "Gallery of labelings", layers=(HYPOTHESIS_LAYER, CROSSES_LAYER))
OVERVIEW = Panel("overview", "Map of all labelings", Rank.TRIM)
PREVIOUS_PAGE = ButtonControl[ShatterScene]("previous-page", "Previous page")
NEXT_PAGE = ButtonControl[ShatterScene]("next-page", "Next page")
GALLERY_NOTE = Panel("gallery-note", "What this shows", Rank.ASIDE)

POINT_TABLE = Panel("point-table", "Table of points")

LIFTED_POINTS = Panel("lifted-points", "The points, lifted", layers=(HYPOTHESIS_LAYER, EVIDENCE_LAYER, NAMES_LAYER))
LOOK_ALONG_LIFT = ButtonControl[ShatterScene]("look-along-lift", "Look along the plane")

BRIEF_ARGUMENT = Panel("brief-argument", "The argument", Rank.ASIDE)
CASES = Panel("cases", "The four cases")
ARGUMENT = Panel("argument", "The argument")
CONCLUSION = Panel("conclusion", "What follows", Rank.ASIDE)
PLACE_POINTS = ButtonControl[ShatterScene](
    "place-points", "Place points for me", with_points_to_argue_on, caption=place_points_caption
)

SAUER_LAYER = Layer("sauer", "Sauer’s sum")
POLYNOMIAL_LAYER = Layer("polynomial", "The polynomial above it")
GROWTH_PLOT = Panel("growth-plot", "Labelings, on a log scale", layers=(SAUER_LAYER, POLYNOMIAL_LAYER))
OVERLAY = TicksControl[ShatterScene]("overlay", "Compare with other classes", _ClassLabels(), attribute("overlay"))
GROWTH_NOTE = Panel("growth-note", "The growth function", Rank.ASIDE)

CLAIM = MenuControl[ShatterScene](
    "game.claim",
    "Claim",
    {str(m): f"The claim: VC ≥ {m}" for m in range(1, limits.CLAIM + 1)},
    Binding(lambda scene: str(scene.game.claim), lambda scene, m: game.claiming(scene, int(m))),
    shows_title=False,
)
# What these say and do depends on the turn.
MOVES = (
    ButtonControl[ShatterScene]("play-first-move", "First move", is_primary=True),
    ButtonControl[ShatterScene]("play-second-move", "Second move"),
    ButtonControl[ShatterScene]("play-third-move", "Third move"),
)
SCOREBOARD = Panel("scoreboard", "Established so far")
GAME_RULES = Panel("game-rules", "The rules", Rank.ASIDE)


def _offering(pane: ShatterPane) -> Condition[ShatterScene]:
    return lambda scene: has_pane(scene.hypotheses, pane)


TABS = (
    Tab[ShatterScene]("gallery", "Labelings", (THUMBNAILS, PREVIOUS_PAGE, OVERVIEW, NEXT_PAGE, GALLERY_NOTE)),
    Tab[ShatterScene]("table", "Table", (POINT_TABLE,), _offering("table")),
    Tab[ShatterScene]("lift", "Lift", (LIFTED_POINTS, LOOK_ALONG_LIFT), _offering("lift")),
    Tab[ShatterScene]("why", "Why", (BRIEF_ARGUMENT, CASES, ARGUMENT, CONCLUSION, PLACE_POINTS), _offering("why")),
    Tab[ShatterScene](PROOF_PANE, "Proof", (PROOF_LINES, PROOF_PICTURE), _offering("proof"), leads=True),
    Tab[ShatterScene]("growth", "Growth", (GROWTH_PLOT, OVERLAY, GROWTH_NOTE), _offering("growth"), leads=True),
    Tab[ShatterScene]("game", "Game", (CLAIM, *MOVES, SCOREBOARD, GAME_RULES), _offering("game")),
)
