"""The Bandits lab's sidebar."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.bandits import narration
from engine.bandits.arms import KINDS, TABLE
from engine.bandits.learners import ALGORITHMS
from engine.bandits.scene import BanditsScene
from engine.declarations.bindings import Binding, attribute, optional_decimal
from engine.text.decimals import parse_decimal, shown
from engine.text.words import letter, rounded
from gui.widgets.controls.inputs import button, caption

if TYPE_CHECKING:
    from gui.labs.bandits.lab import BanditsLab

_RATES = {"exp3": "Exploration γ", "exp3-loss": "Rate η", "epsilon-greedy": "Exploration ε"}
_TURNS = Binding[BanditsScene](
    lambda s: s.turns, lambda s, turns: replace(s, turns=turns, moves=(s.moves or ())[:turns])
)


def fill_sidebar(lab: "BanditsLab") -> None:
    side = lab.sidebar
    edit = lab.edit

    def with_kind(scene: BanditsScene, kind: str) -> BanditsScene:
        if kind == TABLE and (scene.table is None or scene.arms == TABLE):
            lab.table_wanted.emit()
            return scene
        return scene.with_kind(kind)

    side.show_only_if(
        _watches,
        side.choice("Algorithm", {name: each.title for name, each in ALGORITHMS.items()}, attribute("algorithm")),
    )
    for name, title in _RATES.items():
        side.show_only_if(partial(_uses_rate, name), side.field(title, optional_decimal(ALGORITHMS[name].setting)))
    side.choice(
        "Arms", {name: kind.title for name, kind in KINDS.items()}, Binding(lambda scene: scene.arms, with_kind)
    )
    about = side.add(caption(wrapped=True))
    lab.means.edited.connect(lambda arm, _, text: edit(lambda scene: scene.with_mean(arm, parse_decimal(text))))
    side.show_only_if(lambda s: _watches(s) and KINDS[s.arms].uses_means, side.add(lab.means, fills=True))
    count = side.whole_number("Arms K", Binding(lambda s: s.count, BanditsScene.with_arms))
    rounds = side.whole_number("Rounds T", attribute("rounds"))
    side.pair(count, rounds)
    runs = side.whole_number("Runs", attribute("runs"))
    seed = side.whole_number("Seed", attribute("seed"))
    side.pair(runs, seed)
    side.show_only_if(lambda s: _watches(s) and KINDS[s.arms].uses_means, count)
    side.show_only_if(_watches, rounds, runs, seed)
    measures = side.choice(
        "Measure", {measure: measure.capitalize() for measure in narration.MEANINGS}, attribute("measure")
    )
    side.show_only_if(lambda s: _watches(s) and KINDS[s.arms].has_fixed_means, measures)
    side.switch("Reveal hidden rewards", attribute("reveal"))
    side.show_only_if(
        _watches, side.add(button("Pull the arms yourself", lambda: edit(BanditsScene.new_game), primary=True))
    )
    side.show_only_if(
        lambda scene: not _watches(scene),
        side.whole_number("Pulls", _TURNS),
        side.add(button("Play again", lambda: edit(BanditsScene.new_game))),
        side.add(button("Stop playing", lambda: edit(lambda scene: replace(scene, moves=None)))),
    )

    def refresh(scene: BanditsScene) -> None:
        about.setText(narration.about(scene) if _watches(scene) else "The means are hidden until the end.")
        lab.means.show_rows([(letter(arm), shown(mean)) for arm, mean in enumerate(scene.means)])
        for name, title in _RATES.items():
            learner = scene.learner(name)
            side.fields[title].setPlaceholderText(
                rounded(learner.tuned_rate()) + " (tuned for T)" * bool(learner.bound_formula)
            )

    side.on_scene(refresh)


def _watches(scene: BanditsScene) -> bool:
    return scene.moves is None


def _uses_rate(algorithm: str, scene: BanditsScene) -> bool:
    return _watches(scene) and scene.algorithm == algorithm
