"""The Bandits lab's sidebar."""

from msgspec.structs import replace

from engine.bandits import narration
from engine.bandits.learners import LEARNERS
from engine.bandits.scene import BanditsScene
from engine.bandits.sources import ARM_SOURCES, OWN_REWARDS
from engine.bandits.typed_pulls import parse_pulls, written_pulls
from engine.declarations.bindings import Binding, attribute
from engine.declarations.controls import (
    IN_EVERY_SIDEBAR,
    ButtonControl,
    CountControl,
    LongTextControl,
    MenuControl,
    RemarkControl,
    Sheet,
    SwitchControl,
    TableControl,
    TableWanted,
    folded,
)
from engine.declarations.settings import setting_controls, usual_values

_MEASURES: dict[str, str] = {measure: measure.capitalize() for measure in narration.MEANINGS}


def watches(scene: BanditsScene) -> bool:
    return scene.is_simulated


def has_algorithm(scene: BanditsScene) -> bool:
    return not scene.is_game


def _is_by_hand(scene: BanditsScene) -> bool:
    return scene.is_by_hand


def _sets_arms(scene: BanditsScene) -> bool:
    return has_algorithm(scene) and scene.source.uses_means


def _is_studied(scene: BanditsScene) -> bool:
    return watches(scene) and scene.pane in ("compare", "runs", "sweep")


def _plays(scene: BanditsScene) -> bool:
    return scene.is_game


def _sets_means(scene: BanditsScene) -> bool:
    return watches(scene) and scene.source.uses_means


def _has_two_measures(scene: BanditsScene) -> bool:
    return watches(scene) and scene.source.has_fixed_means


MEANS = TableControl[BanditsScene]("means", "Means", when=_sets_means)


def sidebar() -> Sheet[BanditsScene]:
    count = Binding[BanditsScene](lambda scene: scene.count, BanditsScene.with_arms)
    return [
        MenuControl("algorithm", "Algorithm", LEARNERS.titles, attribute("algorithm"), when=has_algorithm),
        *setting_controls(LEARNERS.values(), lambda scene: [] if scene.is_game else [scene.chosen_learner]),
        MenuControl("arms", "Arms", ARM_SOURCES.titles, Binding(lambda scene: scene.arms, _with_source)),
        RemarkControl("about", "About the arms", narration.about),
        *setting_controls(ARM_SOURCES.values(), lambda scene: [scene.source]),
        LongTextControl("pulls", "Pulls, as arm:reward", Binding(_pulls_as_text, _with_pulls), when=_is_by_hand),
        SwitchControl("best_share", "Share on the best arm", attribute("best_share"), when=_is_studied),
        CountControl("turns", "Pulls", Binding(lambda scene: scene.turns, _with_turns), when=_plays),
        ButtonControl("play", "Pull the arms yourself", BanditsScene.new_game, is_primary=True, when=watches),
        ButtonControl("play-again", "Play again", BanditsScene.new_game, when=_plays),
        ButtonControl("stop-playing", "Stop playing", lambda scene: replace(scene, moves=None), when=_plays),
        *IN_EVERY_SIDEBAR,
        *folded(
            (
                CountControl("count", "Arms K", count, when=_sets_arms),
                CountControl("rounds", "Rounds T", attribute("rounds"), when=has_algorithm),
            ),
            (
                CountControl("runs", "Runs", attribute("runs"), when=watches),
                CountControl("seed", "Seed", attribute("seed"), when=watches),
            ),
            MenuControl("measure", "Measure", _MEASURES, attribute("measure"), when=_has_two_measures),
            SwitchControl(
                "reveal", "Reveal hidden rewards", attribute("reveal"), when=lambda scene: not scene.is_by_hand
            ),
            MEANS,
        ),
    ]


def placeholders(scene: BanditsScene) -> dict[str, str]:
    """By control."""
    usual = usual_values([scene.chosen_learner, scene.source], scene.count, scene.horizon)
    return usual | {"pulls": "Such as B:1, A:0.5"}


def _with_source(scene: BanditsScene, name: str) -> BanditsScene:
    """Choosing the user's file a second time is the way to open another."""
    if name == OWN_REWARDS.name and (scene.table is None or scene.uses_own_table):
        raise TableWanted
    return scene.with_source(name)


def _with_turns(scene: BanditsScene, turns: int) -> BanditsScene:
    moves = scene.moves or ()
    return replace(scene, turns=turns, moves=moves[:turns])


def _pulls_as_text(scene: BanditsScene) -> str:
    return written_pulls(scene.pulls)


def _with_pulls(scene: BanditsScene, text: str) -> BanditsScene:
    return replace(scene, pulls=parse_pulls(text, scene.count))
