"""The Shatter lab's sidebar."""

from functools import partial

from msgspec import UNSET
from msgspec.structs import replace

from engine.core.errors import InputError
from engine.declarations.bindings import Binding, attribute
from engine.declarations.controls import (
    IN_EVERY_SIDEBAR,
    ButtonControl,
    CountControl,
    GroupedMenuControl,
    LongTextControl,
    MenuControl,
    MenuGroup,
    RemarkControl,
    Sheet,
    SwitchControl,
    TableControl,
    TextControl,
    folded,
)
from engine.declarations.proofs.proof import proof_on_show
from engine.declarations.settings import setting_controls
from engine.geometry.runs import alternating
from engine.shattering import game
from engine.shattering.classes import CLASSES, ClassKind, dimensions_by_name, usual_dimensions
from engine.shattering.classes.half_spaces import HalfSpaces
from engine.shattering.classes.origin_half_spaces import OriginHalfSpaces
from engine.shattering.classes.typed import TypedClass
from engine.shattering.hypothesis_class import ClassGroup
from engine.shattering.own_hypothesis import OWN_HYPOTHESIS
from engine.shattering.panels import VC_LAYER
from engine.shattering.proofs.radon import HALF_SPACES, has_enough
from engine.shattering.proofs.sauer import SAUER
from engine.shattering.scene import ShatterScene, has_pane
from engine.shattering.typed.parsing import parse_formula
from engine.text.words import counted

_USUALLY_SOUGHT = 3


def _with_kind(scene: ShatterScene, key: str) -> ShatterScene:
    kind = CLASSES.look_up(key)
    if kind.is_searched and scene.formula:
        return scene.with_class(kind.name, parse_formula(scene.formula).dimensions)
    is_alike = scene.dimensions > 1 and kind.takes_bits == scene.kind.takes_bits
    keeps_dimensions = is_alike and scene.dimensions in kind.spaces
    return scene.with_class(kind.name, scene.dimensions if keeps_dimensions else usual_dimensions(kind))


def _class_groups(scene: ShatterScene) -> list[MenuGroup]:
    return [
        MenuGroup(group, {key: _vc_remark(kind, scene) for key, kind in CLASSES.items() if kind.group == group})
        for group in ClassGroup
    ]


def _vc_remark(kind: ClassKind, scene: ShatterScene) -> str:
    """The class in use may have settings, or either sign, that its formula does not show."""
    if not kind.vc_formula or scene.hides(VC_LAYER.id):
        return ""
    usual = f"VC = {kind.vc_formula}"
    if kind.name != scene.hypothesis_class or scene.dimensions not in kind.spaces:
        return usual
    hypotheses = scene.hypotheses
    here = str(hypotheses.vc_dimension or "∞") if hypotheses.vc_is_known else "unknown"
    return usual if here == kind.vc_formula else f"{usual}; here {here}"


def _with_either_sign(scene: ShatterScene, wanted: bool) -> ShatterScene:
    return scene.with_parameters(lambda bare: replace(bare, either_sign=wanted or UNSET))


def _formula(scene: ShatterScene) -> str:
    plain = scene.hypotheses.plain
    return plain.formula.text if isinstance(plain, TypedClass) else ""


def _with_formula(scene: ShatterScene, text: str) -> ShatterScene:
    try:
        return scene.with_formula(text)
    except InputError as error:
        raise InputError(f"{error} The lab still shows {scene.hypotheses.plain.label}.") from None


def sought(scene: ShatterScene) -> int:
    return scene.sought or _USUALLY_SOUGHT


def _with_dimensions(scene: ShatterScene, dimensions: int) -> ShatterScene:
    return scene.with_class(scene.hypothesis_class, dimensions)


def _dimensions_vary(scene: ShatterScene) -> bool:
    """Beyond the line and the plane, between which the menu or the formula chooses."""
    return max(dimensions_by_name()[scene.hypothesis_class]) > 2


def _with_shattered_set(scene: ShatterScene) -> ShatterScene:
    """With both labels, so that there is a boundary to see."""
    size = _most_shattered(scene)
    return scene.placing(scene.hypotheses.arrangement(size)).labeled(alternating(range(size)))


def _most_shattered(scene: ShatterScene) -> int:
    hypotheses = scene.hypotheses
    return hypotheses.vc_dimension or hypotheses.plain.vc_dimension or hypotheses.points_to_show


def _shattered_set_caption(scene: ShatterScene) -> str:
    if scene.hypotheses.is_linear and not scene.is_flat:
        return BUILD_SIMPLEX.title
    return f"Build {counted(_most_shattered(scene), 'shattered point')}"


_DIMENSIONS = Binding[ShatterScene](lambda scene: scene.dimensions, _with_dimensions)

HYPOTHESIS_CLASS = GroupedMenuControl[ShatterScene](
    "hypothesis_class",
    "Hypothesis class",
    CLASSES.titles,
    Binding(lambda scene: scene.kind.key(), _with_kind),
    groups=_class_groups,
)
DEFINITION = RemarkControl[ShatterScene](
    "definition",
    "What the class is",
    lambda scene: scene.hypotheses.plain.definition,
    when=lambda scene: bool(scene.hypotheses.plain.definition),
)
FORMULA = LongTextControl[ShatterScene](
    "formula",
    "A point is + where",
    Binding(_formula, _with_formula),
    when=lambda scene: scene.kind.is_searched,
)
EITHER_SIGN = SwitchControl[ShatterScene](
    "either_sign",
    "Allow either sign",
    Binding(lambda scene: bool(scene.either_sign), _with_either_sign),
    when=lambda scene: not scene.hypotheses.plain.is_symmetric,
)
SOUGHT = CountControl[ShatterScene](
    "sought",
    "Points to shatter m",
    Binding(sought, lambda scene, size: replace(scene, sought=size)),
    when=lambda scene: scene.kind.is_searched,
)
FIND_SET = ButtonControl[ShatterScene](
    "find-shattered-set",
    "Find a shattered set",
    caption=lambda scene: f"Find {counted(sought(scene), 'shattered point')}",
    when=lambda scene: scene.kind.is_searched,
)
DIMENSIONS = CountControl[ShatterScene](
    "dimensions",
    "Dimensions d",
    _DIMENSIONS,
    when=lambda scene: _dimensions_vary(scene) and not scene.hypotheses.has_attributes,
)
ATTRIBUTES = CountControl[ShatterScene](
    "attributes",
    "Attributes n",
    _DIMENSIONS,
    when=lambda scene: scene.hypotheses.has_attributes and _dimensions_vary(scene) and not scene.kind.takes_bits,
)
BITS = CountControl[ShatterScene]("bits", "Bits n", _DIMENSIONS, when=lambda scene: scene.kind.takes_bits)
GALLERY_FILTER = MenuControl[ShatterScene](
    "gallery",
    "Gallery",
    {"all": "All labelings", "impossible": "Only impossible ones", "possible": "Only possible ones"},
    attribute("gallery"),
    when=lambda scene: scene.pane == "gallery" and not scene.kind.is_searched,
)
FOUND_FILTER = MenuControl[ShatterScene](
    "gallery-of-search",
    "Gallery",
    {"all": "All labelings", "impossible": "Only those not found", "possible": "Only those found"},
    attribute("gallery"),
    when=lambda scene: scene.kind.is_searched,
)
SHOW_ALL = ButtonControl[ShatterScene]("show-all", "Show all in turn", when=lambda scene: scene.browses)
PLAY_GAME = ButtonControl[ShatterScene](
    "play-game",
    "Play the shattering game",
    partial(game.showing, pane="game"),
    is_primary=True,
    when=lambda scene: has_pane(scene.hypotheses, "game") and scene.pane != "game",
)
BUILD_SIMPLEX = ButtonControl[ShatterScene](
    "build-simplex",
    "Build d + 1 shattered points",
    _with_shattered_set,
    caption=_shattered_set_caption,
    when=lambda scene: not scene.is_flat,
)
BUILD_SET = ButtonControl[ShatterScene](
    "build-shattered-set",
    "Build a shattered set",
    _with_shattered_set,
    caption=_shattered_set_caption,
    when=lambda scene: scene.is_flat and not scene.kind.is_searched,
)
ADD_POINTS_TO_PROVE = ButtonControl[ShatterScene](
    "place-for-proof",
    "Place d + 2 points",
    lambda scene: scene.placing(scene.hypotheses.arrangement(scene.dimensions + 2)),
    when=lambda scene: proof_on_show([HALF_SPACES, SAUER], scene) is HALF_SPACES and not has_enough(scene),
)
LOOK_ALONG_PLANE = ButtonControl[ShatterScene](
    "look-along-plane",
    "Look along the plane",
    when=lambda scene: scene.dimensions == 3 and scene.kind in (HalfSpaces, OriginHalfSpaces),
)
SNAP = SwitchControl[ShatterScene]("snap", "Snap to grid", attribute("snap"), when=lambda scene: scene.is_flat)
FIXED_PLACES = SwitchControl[ShatterScene](
    "fixed_places",
    "Fix the points in place",
    Binding(lambda scene: bool(scene.fixed_places), lambda scene, wanted: replace(scene, fixed_places=wanted or UNSET)),
)
COORDINATES = TableControl[ShatterScene](
    "points", "Coordinates (click to type)", shows_title=True, when=lambda scene: scene.is_flat
)
FIT_VIEW = ButtonControl[ShatterScene](
    "fit-view", "Fit view", tip="Scroll to zoom, and drag the background to pan", when=lambda scene: scene.is_flat
)
CLEAR = ButtonControl[ShatterScene]("clear", "Clear", lambda scene: scene.placing(()))
SEND_TO_PERCEPTRON = ButtonControl[ShatterScene](
    "send-to-perceptron", "Send to the Perceptron lab", when=lambda scene: scene.dimensions == 2
)
SEND_AS_CLASS = ButtonControl[ShatterScene](
    "send-as-class",
    "Labelings as a class",
    tip="Send the possible labelings to the Perceptron lab, as a table of hypotheses",
    when=lambda scene: bool(scene.points) and scene.browses,
)


def sidebar() -> Sheet[ShatterScene]:
    parameters = setting_controls(CLASSES.values(), lambda scene: [scene.kind])
    return [
        ADD_POINTS_TO_PROVE,
        HYPOTHESIS_CLASS,
        DEFINITION,
        FORMULA,
        DIMENSIONS,
        ATTRIBUTES,
        BITS,
        *map(_changing_the_class, parameters),
        EITHER_SIGN,
        *OWN_HYPOTHESIS,
        SOUGHT,
        FIND_SET,
        PLAY_GAME,
        BUILD_SIMPLEX,
        LOOK_ALONG_PLANE,
        (FIT_VIEW, CLEAR),
        *IN_EVERY_SIDEBAR,
        *folded(
            GALLERY_FILTER,
            FOUND_FILTER,
            SHOW_ALL,
            BUILD_SET,
            SEND_TO_PERCEPTRON,
            SEND_AS_CLASS,
            SNAP,
            FIXED_PLACES,
            COORDINATES,
        ),
    ]


def _changing_the_class(control: TextControl[ShatterScene]) -> TextControl[ShatterScene]:
    def write(scene: ShatterScene, text: str) -> ShatterScene:
        return scene.with_parameters(lambda bare: control.binding.write(bare, text))

    return replace(control, binding=Binding(control.binding.read, write))
