"""Batch bounds, as the rest of the app sees them."""

from engine.bounds.controls import sidebar
from engine.bounds.facts import FACTS
from engine.bounds.formulas import BOUNDS
from engine.bounds.panels import TABS
from engine.bounds.scene import BoundsScene
from engine.bounds.view import no_report
from engine.bounds.views import open_view
from engine.core.jobs import Job
from engine.declarations.pins import Pinning
from engine.declarations.scene import Trace
from engine.declarations.subject import Subject


def _run(scene: BoundsScene) -> Job[Trace]:
    return open_view(scene).run(scene, no_report)


def _question(scene: BoundsScene) -> object:
    view = open_view(scene)
    return view, view.question(scene)


def _outcome(scene: BoundsScene, trace: Trace, t: int) -> str:
    return open_view(scene).outcome(scene, trace)


BATCH_BOUNDS = Subject(
    title="Bounds",
    scene_type=BoundsScene,
    run=_run,
    question=_question,
    sidebar=sidebar,
    stage=(),
    tabs=TABS,
    facts=FACTS,
    pinning=Pinning(
        _outcome, lambda scene: (scene.pane, scene.stumps.table, scene.stumps.test), "another tab or table"
    ),
    registries=[BOUNDS],
    plays_rounds=False,
)
