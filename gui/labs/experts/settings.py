"""The Experts lab's sidebar."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.declarations.bindings import Binding, attribute, decimal, optional_decimal
from engine.experts.rules import ALGORITHMS, ExponentiatedGradient, WeightedMajority
from engine.experts.scene import ExpertsScene, Role
from engine.experts.sources import SOURCES, TABLE, TYPED
from gui.widgets.controls.inputs import button

if TYPE_CHECKING:
    from gui.labs.experts.lab import ExpertsLab

_EXPERTS = Binding[ExpertsScene](
    lambda s: len(s.grid.names) if s.source == TYPED else s.experts,
    lambda s, n: (
        replace(s, grid=s.grid.resized(n, len(s.grid.outcomes)))
        if s.source == TYPED
        else replace(s, experts=n, moves="")
    ),
)
_ROUNDS = Binding[ExpertsScene](
    lambda s: len(s.grid.outcomes) if s.source == TYPED else s.rounds,
    lambda s, t: (
        replace(s, grid=s.grid.resized(len(s.grid.names), t))
        if s.source == TYPED
        else replace(s, rounds=t, moves=s.moves[:t])
    ),
)
_SEED = Binding[ExpertsScene](lambda s: s.seed, lambda s, seed: replace(s, seed=seed, moves=""))


def fill_sidebar(lab: "ExpertsLab") -> None:
    side = lab.sidebar

    def with_source(scene: ExpertsScene, source: str) -> ExpertsScene:
        if source == TABLE and not scene.has_own_table:
            lab.table_wanted.emit()
            return scene
        return scene.with_source(source)

    def take(role: Role) -> None:
        lab.edit(lambda scene: scene.with_role(role))

    side.choice("Algorithm", {name: rule.title for name, rule in ALGORITHMS.items()}, attribute("algorithm"))
    side.show_only_if(partial(_runs, WeightedMajority.name), side.field("Penalty β", decimal("beta")))
    side.show_only_if(partial(_runs, ExponentiatedGradient.name), side.field("Rate η", optional_decimal("eta")))
    side.choice(
        "Source", {name: source.title for name, source in SOURCES.items()}, Binding(lambda s: s.source, with_source)
    )
    side.add(lab.about)
    side.show_only_if(partial(_uses, "experts"), side.whole_number("Experts N", _EXPERTS))
    side.show_only_if(partial(_uses, "rounds"), side.whole_number("Rounds T", _ROUNDS))
    side.show_only_if(lambda s: _uses("seed", s) or ALGORITHMS[s.algorithm].is_random, side.whole_number("Seed", _SEED))
    side.show_only_if(
        lambda scene: scene.role == "watch",
        side.add(button("Be the adversary", partial(take, "adversary"), primary=True)),
        side.add(button("Be the forecaster", partial(take, "forecaster"))),
    )
    side.show_only_if(
        lambda scene: scene.role != "watch",
        side.add(button("Play again", lambda: lab.edit(lambda scene: replace(scene, moves="")))),
        side.add(button("Stop playing", partial(take, "watch"))),
    )
    shapes = (
        "Advice: a column per expert, and one headed “outcome”.\nLosses: a column per expert.\nPrices: Date and Close."
    )
    side.add(button("Open a table…", lab.table_wanted.emit, shapes))


def _runs(algorithm: str, scene: ExpertsScene) -> bool:
    return scene.algorithm == algorithm or (
        scene.pane == "compare" and algorithm in scene.rivals and scene.can_run(algorithm)
    )


def _uses(setting: str, scene: ExpertsScene) -> bool:
    return setting in SOURCES[scene.source].uses
