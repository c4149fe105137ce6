"""The Perceptron lab, as the rest of the app knows it. Whatever depends on the mode is passed on to the mode."""

from functools import partial

from msgspec.structs import replace

from engine.core.jobs import Job
from engine.declarations.panels import Tab
from engine.declarations.pins import Pinning
from engine.declarations.proofs.proof import Proof
from engine.declarations.subject import LateList, Subject
from engine.perceptron.controls import sidebar
from engine.perceptron.facts import fact_groups
from engine.perceptron.mode import OnlineTrace
from engine.perceptron.modes.table import MODES, mode_of
from engine.perceptron.panels import STAGE, TABLE_TAB
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.sources import POINT_SOURCES
from engine.text.words import counted

_CHANGE_NO_RESULT = {"snap", "more_tabs", "columns", "columns.across", "columns.up", "bits.rows", "finite.rows"}


def _run(scene: PerceptronScene) -> Job[OnlineTrace]:
    return mode_of(scene).run(scene)


def _question(scene: PerceptronScene) -> object:
    mode = mode_of(scene)
    return mode, mode.question(scene)


def _outcome(scene: PerceptronScene, trace: OnlineTrace, t: int) -> str:
    played = min(t, trace.length)
    return f"{counted(trace.mistakes(played), 'mistake')} in {counted(played, 'round')}"


def _data(scene: PerceptronScene) -> object:
    tables = scene.bits.rows, scene.bits.moves, scene.finite.rows, scene.finite.moves
    return scene.own, scene.test, scene.moves, scene.takes_moves, tables


def _tabs() -> list[Tab[PerceptronScene]]:
    """Once each, in the order in which the modes first list them, and the table last."""
    tabs = [*dict.fromkeys(tab for mode in MODES.values() for tab in mode.tabs if tab is not TABLE_TAB), TABLE_TAB]
    return [replace(tab, when=partial(_is_offered, tab)) for tab in tabs]


def _is_offered(tab: Tab[PerceptronScene], scene: PerceptronScene) -> bool:
    return mode_of(scene).offers(tab, scene)


def _proofs() -> list[Proof[PerceptronScene]]:
    from engine.perceptron.proofs import PROOFS  # late, to keep them out of the other labs' start

    return PROOFS


PERCEPTRON = Subject(
    scene_type=PerceptronScene,
    run=_run,
    question=_question,
    settings=sidebar,
    stage=STAGE,
    tabs=_tabs(),
    facts=list(fact_groups()),
    pinning=Pinning(_outcome, _data, "other points", ignored=_CHANGE_NO_RESULT),
    proofs=LateList(_proofs),
    registries=[POINT_SOURCES],
)
