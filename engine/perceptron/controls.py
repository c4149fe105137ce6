"""The Perceptron lab's sidebar. Each mode says, by id, which of these controls it offers."""

from functools import partial
from operator import attrgetter

from msgspec.structs import replace

from engine.declarations.bindings import Binding, attribute, decimal
from engine.declarations.controls import (
    IN_EVERY_SIDEBAR,
    ButtonControl,
    Control,
    CountControl,
    MenuControl,
    NamesControl,
    RemarkControl,
    Sheet,
    SliderControl,
    SwitchControl,
    TableControl,
    TextControl,
    each_changed,
    folded,
)
from engine.perceptron.modes.adversary import AdversaryMode
from engine.perceptron.modes.perceptron.mode import PerceptronMode
from engine.perceptron.modes.table import MODES, mode_of
from engine.perceptron.pair_controls import OF_THE_PAIR
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.sources import POINT_SOURCES
from engine.perceptron.table_controls import ON_A_CLASS, ON_BITS
from engine.perceptron.target import MARGINS
from engine.text.decimals import shown
from engine.text.expressions import parse_count

_ALGORITHMS = {mode.algorithm: mode.algorithm_title for mode in MODES.values()}
_RESCALINGS = {"none": "No centring", "centred": "Centred", "scaled": "Centred and scaled"}
_PASSES = {"clean": "Until a clean pass", "one": "One pass"}
_ARRIVALS = {"random": "At random", "click": "Where I click"}
_ORDERS = {"file": "In the order given", "shuffled": "Shuffled once", "random-mistake": "A random mistake"}
_KEEPING = {"last": "Keep the last w", "pocket": "Keep the pocket’s w", "average": "Keep the average w"}
_FEATURES = {"linear": "Plain features", "quadratic": "Quadratic features"}
_VIEWS = {"edge-on": "Edge on", "columns": "On two columns"}

_ALGORITHM = Binding[PerceptronScene](lambda scene: mode_of(scene).algorithm, PerceptronScene.with_mode)
_SOURCE = Binding[PerceptronScene](lambda scene: scene.source, PerceptronScene.with_source)
_RESCALING = Binding[PerceptronScene](lambda scene: scene.rescaling.kind, PerceptronScene.with_rescaling)
_MARGIN = Binding[PerceptronScene](lambda scene: scene.margin, PerceptronScene.with_margin)
_ORDER = Binding[PerceptronScene](lambda scene: scene.order, PerceptronScene.with_order)
_DIMENSIONS = Binding[PerceptronScene](lambda scene: scene.dimensions, PerceptronScene.with_dimensions)
_MORE_TABS = Binding[PerceptronScene](lambda scene: scene.has_more_tabs, PerceptronScene.with_more_tabs)
_ONE_PASS = Binding[PerceptronScene](
    lambda scene: "one" if scene.one_pass else "clean",
    lambda scene, key: replace(scene, one_pass=key == "one"),
)
_BY_CLICK = Binding[PerceptronScene](
    lambda scene: "click" if scene.by_click else "random",
    lambda scene, key: replace(scene, by_click=key == "click", moves=()),
)
_UPDATES = Binding[PerceptronScene](
    lambda scene: f"{scene.updates:,}" if scene.updates else "",
    lambda scene, text: replace(scene, updates=parse_count(text) if text else 0),
)
_VIEW = Binding[PerceptronScene](
    lambda scene: "columns" if scene.columns else "edge-on",
    lambda scene, key: replace(scene, columns=(scene.columns or (1, 2)) if key == "columns" else ()),
)
_ACROSS = Binding[PerceptronScene](
    lambda scene: str((scene.columns or (1, 2))[0]),
    lambda scene, key: replace(scene, columns=(int(key), scene.columns[1])),
)
_UP = Binding[PerceptronScene](
    lambda scene: str((scene.columns or (1, 2))[1]),
    lambda scene, key: replace(scene, columns=(scene.columns[0], int(key))),
)

BIAS = SwitchControl[PerceptronScene]("bias", "Bias", attribute("bias"))
MORE_TABS = SwitchControl[PerceptronScene]("more_tabs", "Shortfall and Errors tabs", _MORE_TABS)
UPDATES = TextControl[PerceptronScene]("updates", "Most updates", _UPDATES)

# The lab supplies these.
COORDINATES = TableControl[PerceptronScene]("own", "Coordinates")
FIT_VIEW = ButtonControl[PerceptronScene]("fit-view", "Fit view")
SEND_TO_SHATTER = ButtonControl[PerceptronScene]("send-to-shatter", "Send to the Shatter lab")
OPEN_TEST = ButtonControl[PerceptronScene]("open-test", "Open a test table…", tip="Other points, with the same columns")

_USUAL: Sheet[PerceptronScene] = (
    MenuControl("source", "Points", POINT_SOURCES.titles, _SOURCE),
    RemarkControl("about", "About the points", PerceptronScene.describe_points),
    SliderControl("margin", "Margin γ", MARGINS, shown, _MARGIN),
    CountControl("lines", "Lines |H|", attribute("lines")),
    MenuControl("by_click", "Points arrive", _ARRIVALS, _BY_CLICK),
    CountControl("examples", "Examples m", attribute("size")),
    *ON_BITS,
    *ON_A_CLASS,
    BIAS,
    MenuControl("columns", "View", _VIEWS, _VIEW, shows_title=False),
    NamesControl("columns.across", "Across", {}, _ACROSS, names=attrgetter("coordinate_names")),
    NamesControl("columns.up", "Up", {}, _UP, names=attrgetter("coordinate_names")),
    *OF_THE_PAIR,
    MenuControl("keep", "Weights to keep", _KEEPING, attribute("keep"), shows_title=False),
    OPEN_TEST,
    ButtonControl("drop-test", "Drop the test points", lambda scene: replace(scene, test=())),
    CountControl("runs", "Runs", attribute("runs")),
    ButtonControl(
        "be-adversary", "Be the adversary", lambda scene: scene.with_mode(AdversaryMode.name), is_primary=True
    ),
    ButtonControl("play-again", "Play again", PerceptronScene.without_moves),
    ButtonControl("stop-playing", "Stop playing", lambda scene: scene.with_mode(PerceptronMode.name)),
    (FIT_VIEW, ButtonControl("clear", "Clear", lambda scene: scene.with_points(()))),
)
_FOLDED: Sheet[PerceptronScene] = folded(
    MenuControl("shuffled", "Order", _ORDERS, _ORDER, shows_title=False),
    MenuControl("features", "Features", _FEATURES, attribute("features"), shows_title=False),
    MenuControl("rescaling.kind", "Centring", _RESCALINGS, _RESCALING, shows_title=False),
    MenuControl("one_pass", "Passes", _PASSES, _ONE_PASS, shows_title=False),
    CountControl("rounds", "Rounds T", attribute("rounds")),
    TextControl("delta", "Failure probability δ", decimal("delta")),
    (CountControl("pass_limit", "Pass limit", attribute("pass_limit")), UPDATES),
    (
        CountControl("size", "Size", attribute("size")),
        CountControl("dimensions", "Dimensions", _DIMENSIONS),
        CountControl("seed", "Seed", attribute("seed")),
    ),
    MORE_TABS,
    SwitchControl("normalise", "What if: normalise w", attribute("normalise")),
    SwitchControl("snap", "Snap to grid", attribute("snap")),
    SEND_TO_SHATTER,
    COORDINATES,
)


def sidebar() -> Sheet[PerceptronScene]:
    return [
        MenuControl("mode", "Algorithm", _ALGORITHMS, _ALGORITHM),
        *each_changed(_USUAL, _left_to_the_mode),
        *IN_EVERY_SIDEBAR,
        *each_changed(_FOLDED, _left_to_the_mode),
    ]


def _left_to_the_mode(control: Control[PerceptronScene]) -> Control[PerceptronScene]:
    return replace(control, when=partial(_is_offered, control.id))


def _is_offered(control_id: str, scene: PerceptronScene) -> bool:
    return control_id in mode_of(scene).controls(scene)


def usual_updates(scene: PerceptronScene) -> str:
    """What an empty limit on updates stands for."""
    most = scene.schedule._replace(updates=None).most_updates
    return "no limit" if most is None else f"{most:,}"
