"""The Experts lab's sidebar."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engine.declarations.bindings import Binding, attribute
from engine.declarations.controls import (
    IN_EVERY_SIDEBAR,
    ButtonControl,
    CountControl,
    MenuControl,
    RemarkControl,
    Sheet,
    TableWanted,
    folded,
)
from engine.declarations.settings import setting_controls, usual_values
from engine.experts import narration
from engine.experts.rules import RULES
from engine.experts.rules.rule import Rule
from engine.experts.scene import ExpertsScene
from engine.experts.sources import SOURCES
from engine.experts.sources.own import OWN_TABLE
from engine.experts.trace import ExpertsTrace


def sidebar() -> Sheet[ExpertsScene]:
    algorithm = Binding[ExpertsScene](lambda scene: scene.algorithm, ExpertsScene.with_algorithm)
    return [
        MenuControl("algorithm", "Algorithm", RULES.titles, algorithm),
        RemarkControl("about-rivals", "About the settings", lambda scene: "For all in the race:", when=_compares),
        *setting_controls(RULES.values(), _rules_in_use),
        CountControl("switches", "Switches s", attribute("switches"), when=_counts_switches),
        MenuControl("source", "Source", SOURCES.titles, Binding(lambda scene: scene.source, _with_source)),
        RemarkControl("about", "About the source", narration.about),
        *setting_controls(SOURCES.values(), lambda scene: [scene.chosen_source]),
        (
            CountControl("experts", "Experts N", Binding(_experts, _with_experts), when=partial(_uses, "experts")),
            CountControl("rounds", "Rounds T", Binding(_rounds, _with_rounds), when=partial(_uses, "rounds")),
        ),
        ButtonControl("be-adversary", "Be the adversary", _as_adversary, is_primary=True, when=_watches),
        ButtonControl("play-again", "Play again", lambda scene: replace(scene, moves=""), when=_plays),
        ButtonControl("stop-playing", "Stop playing", lambda scene: scene.with_role("watch"), when=_plays),
        *IN_EVERY_SIDEBAR,
        *folded(
            CountControl("seed", "Seed", Binding(lambda scene: scene.seed, _with_seed), when=_uses_seed),
            CountControl("runs", "Runs", attribute("runs"), when=lambda scene: scene.has_many_runs),
            ButtonControl("be-forecaster", "Be the forecaster", _as_forecaster, when=_watches),
        ),
    ]


def placeholders(trace: ExpertsTrace) -> dict[str, str]:
    """By control. A tuned value depends on the size of the run, which a table's scene does not give."""
    data = trace.run.data
    owners = [*_rules_in_use(trace.scene, with_rivals=True), trace.scene.chosen_source]
    return usual_values(owners, data.experts, data.length)


def _rules_in_use(scene: ExpertsScene, with_rivals: bool = False) -> Iterator[type[Rule]]:
    yield scene.chosen_rule
    if with_rivals or _compares(scene):
        yield from (RULES[name] for name in scene.rivals if scene.can_run(name))


def _with_source(scene: ExpertsScene, name: str) -> ExpertsScene:
    if name == OWN_TABLE.name and not scene.has_own_table:
        raise TableWanted
    return scene.with_source(name)


def _experts(scene: ExpertsScene) -> int:
    return len(scene.grid.names) if scene.is_typed else scene.experts


def _with_experts(scene: ExpertsScene, experts: int) -> ExpertsScene:
    if scene.is_typed:
        return replace(scene, grid=scene.grid.resized(experts, _rounds(scene)))
    return replace(scene, experts=experts, moves="")


def _rounds(scene: ExpertsScene) -> int:
    return len(scene.grid.outcomes) if scene.is_typed else scene.rounds


def _with_rounds(scene: ExpertsScene, rounds: int) -> ExpertsScene:
    if scene.is_typed:
        return replace(scene, grid=scene.grid.resized(_experts(scene), rounds))
    return replace(scene, rounds=rounds, moves=scene.moves[:rounds])


def _with_seed(scene: ExpertsScene, seed: int) -> ExpertsScene:
    return replace(scene, seed=seed, moves="")


def _as_adversary(scene: ExpertsScene) -> ExpertsScene:
    return scene.with_role("adversary")


def _as_forecaster(scene: ExpertsScene) -> ExpertsScene:
    return scene.with_role("forecaster")


def _uses(setting: str, scene: ExpertsScene) -> bool:
    return setting in scene.chosen_source.uses


def _uses_seed(scene: ExpertsScene) -> bool:
    return _uses("seed", scene) or scene.chosen_rule.is_random


def _counts_switches(scene: ExpertsScene) -> bool:
    is_of_use = any(rule.follows_switches for rule in _rules_in_use(scene))
    return not scene.has_sleepers and (is_of_use or scene.switches > 0)


def _compares(scene: ExpertsScene) -> bool:
    return scene.pane == "compare"


def _watches(scene: ExpertsScene) -> bool:
    return scene.role == "watch"


def _plays(scene: ExpertsScene) -> bool:
    return not _watches(scene)
