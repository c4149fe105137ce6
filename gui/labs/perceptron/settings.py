"""The Perceptron lab's sidebar."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.declarations.bindings import Binding, attribute, decimal
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.sources import MARGINS, SOURCES
from engine.text.decimals import shown
from gui.widgets.controls.inputs import HBox, button

if TYPE_CHECKING:
    from gui.labs.perceptron.lab import PerceptronLab

_ALGORITHMS = {"perceptron": "Perceptron", "halving": "Halving over lines"}
_RESCALINGS = {"none": "Coordinates as they are", "centred": "Centred", "scaled": "Centred and scaled"}
_PASSES = {"clean": "Until a clean pass", "one": "One pass"}
_ARRIVALS = {"random": "At random", "click": "Where I click"}

_ALGORITHM = Binding[PerceptronScene](
    lambda s: "halving" if s.mode == "halving" else "perceptron", PerceptronScene.with_mode
)
_RESCALING = Binding[PerceptronScene](lambda s: s.rescaling.kind, PerceptronScene.with_rescaling)
_ONE_PASS = Binding[PerceptronScene](
    lambda s: "one" if s.one_pass else "clean", lambda s, key: replace(s, one_pass=key == "one")
)
_BY_CLICK = Binding[PerceptronScene](
    lambda s: "click" if s.by_click else "random", lambda s, key: replace(s, by_click=key == "click", moves=())
)


def fill_sidebar(lab: "PerceptronLab") -> None:
    side = lab.sidebar
    edit = lab.edit
    side.choice("Algorithm", _ALGORITHMS, _ALGORITHM)
    titles = {name: source.title for name, source in SOURCES.items()}
    side.show_only_if(_watches, side.choice("Points", titles, Binding(lambda s: s.source, PerceptronScene.with_source)))
    side.show_only_if(
        lambda s: _watches(s) and s.source != "sample", side.choice("Centring", _RESCALINGS, _RESCALING, bare=True)
    )
    side.show_only_if(
        lambda s: _watches(s) and (s.source != "own" or bool(s.about) or s.rescaling.kind != "none"),
        side.add(lab.about),
    )
    margin = side.slider("Margin γ", MARGINS, shown, Binding(lambda s: s.margin, PerceptronScene.with_margin))
    side.show_only_if(lambda s: s.mode == "adversary" or _samples(s), margin)
    side.show_only_if(_watches, side.choice("Passes", _PASSES, _ONE_PASS, bare=True))
    side.show_only_if(
        lambda s: s.mode == "halving",
        side.whole_number("Lines |H|", attribute("lines")),
        side.choice("Points arrive", _ARRIVALS, _BY_CLICK),
    )
    side.show_only_if(
        lambda s: s.mode == "halving" and not s.by_click,
        side.whole_number("Rounds T", attribute("rounds")),
        side.field("Failure probability δ", decimal("delta")),
    )
    size = side.whole_number("Size", attribute("size"))
    limit = side.whole_number("Pass limit", attribute("pass_limit"))
    seed = side.whole_number("Seed", attribute("seed"))
    side.pair(size, limit, seed)
    side.show_only_if(_samples, size)
    side.show_only_if(lambda s: _watches(s) and not s.one_pass, limit)
    side.show_only_if(lambda s: s.mode == "halving" or _samples(s) or (_watches(s) and s.shuffled), seed)
    bias = side.switch("Bias", attribute("bias"))
    shuffle = side.switch("Shuffle", attribute("shuffled"))
    side.pair(bias, shuffle)
    side.show_only_if(
        _watches,
        bias,
        shuffle,
        side.switch("What if: normalise w", attribute("normalise")),
        side.add(button("Be the adversary", lambda: edit(lambda s: s.with_mode("adversary")), primary=True)),
    )
    side.show_only_if(
        lambda s: _watches(s) and s.source == "own",
        side.switch("Snap to grid", attribute("snap")),
        side.add(lab.table, fills=True),
    )
    side.show_only_if(
        lambda s: s.takes_moves, side.add(button("Play again", lambda: edit(lambda s: replace(s, moves=()))))
    )
    side.show_only_if(
        lambda s: s.mode == "adversary",
        side.add(button("Stop playing", lambda: edit(lambda s: s.with_mode("perceptron")))),
    )
    side.show_only_if(
        _watches,
        side.add(HBox(button("Fit view", lab.canvas.fit), button("Clear", lambda: edit(lambda s: s.with_points(()))))),
        side.add(button("Send to the Shatter lab", lambda: lab.handed_over.emit(lab.scene.as_shatter_scene()))),
    )


def _watches(scene: PerceptronScene) -> bool:
    return scene.mode == "perceptron"


def _samples(scene: PerceptronScene) -> bool:
    return _watches(scene) and (scene.source == "sample" or scene.pane == "margins")
