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
from engine.shattering import game
from engine.shattering.classes import CLASSES, usual_class
from engine.shattering.scene import ShatterScene, has_pane

_ENOUGH_OF_ANY_NUMBER = 8  # points, where the VC dimension is infinite


class _ClassLabels(Mapping[str, str]):
    """The short name of each class that is registered at the moment of asking."""

    def __getitem__(self, key: str) -> str:
        kind = CLASSES[key]
        return kind.title if kind.parameters else usual_class(kind).label  # a label may quote values that change

    def __iter__(self) -> Iterator[str]:
        return iter(CLASSES)

    def __len__(self) -> int:
        return len(CLASSES)


def _points_to_argue_on(scene: ShatterScene) -> int:
    vc = scene.hypotheses.vc_dimension
    return _ENOUGH_OF_ANY_NUMBER if vc is None else vc + 1


def with_points_to_argue_on(scene: ShatterScene) -> ShatterScene:
    return scene.placing(scene.hypotheses.arrangement(_points_to_argue_on(scene)))


def place_points_caption(scene: ShatterScene) -> str:
    return f"Place {_points_to_argue_on(scene)} points for me"


HYPOTHESIS_LAYER = Layer("hypothesis", "The hypothesis that was found")
CROSSES_LAYER = Layer("crosses", "The crosses in the gallery")
_CANVAS_LAYERS = (HYPOTHESIS_LAYER, MARGIN_LAYER, EVIDENCE_LAYER, NAMES_LAYER, GRID_LAYER)

CANVAS = Panel("canvas", "Point canvas", layers=_CANVAS_LAYERS)
PROJECTION = Panel("projection", "Projection of the points", layers=(HYPOTHESIS_LAYER, EVIDENCE_LAYER, NAMES_LAYER))
STAGE = (CANVAS, PROJECTION)

THUMBNAILS = Panel("thumbnails", "Gallery of labelings", layers=(HYPOTHESIS_LAYER, CROSSES_LAYER))
OVERVIEW = Panel("overview", "Map of all labelings", Rank.TRIM)
PREVIOUS_PAGE = ButtonControl[ShatterScene]("previous-page", "Previous page")
NEXT_PAGE = ButtonControl[ShatterScene]("next-page", "Next page")
GALLERY_NOTE = Panel("gallery-note", "What this shows", Rank.ASIDE)

POINT_TABLE = Panel("point-table", "Table of points")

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

TABS = (
    Tab[ShatterScene]("gallery", "Labelings", (THUMBNAILS, PREVIOUS_PAGE, OVERVIEW, NEXT_PAGE, GALLERY_NOTE)),
    Tab[ShatterScene]("table", "Table", (POINT_TABLE,), lambda scene: has_pane(scene.hypotheses, "table")),
    Tab[ShatterScene]("why", "Why", (BRIEF_ARGUMENT, CASES, ARGUMENT, CONCLUSION, PLACE_POINTS)),
    Tab[ShatterScene](PROOF_PANE, "Proof", (PROOF_LINES, PROOF_PICTURE), leads=True),
    Tab[ShatterScene]("growth", "Growth", (GROWTH_PLOT, OVERLAY, GROWTH_NOTE), leads=True),
    Tab[ShatterScene](
        "game", "Game", (CLAIM, *MOVES, SCOREBOARD, GAME_RULES), lambda scene: has_pane(scene.hypotheses, "game")
    ),
)
