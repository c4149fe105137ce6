"""Batch bounds, as the rest of the app sees them. The many views are imported late, to keep them out of the start."""

from typing import Any

from engine.bounds.formulas import BOUNDS
from engine.bounds.scene import BoundsScene
from engine.bounds.view import BoundsView, no_report
from engine.core.jobs import Job
from engine.declarations.controls import Sheet
from engine.declarations.facts import FactGroup
from engine.declarations.panels import Tab
from engine.declarations.pins import Pinning
from engine.declarations.proofs.proof import Proof
from engine.declarations.scene import Trace
from engine.declarations.subject import LateList, Subject


def _open_view(scene: BoundsScene) -> BoundsView[Any]:
    from engine.bounds.views import open_view

    return open_view(scene)


def _sidebar() -> Sheet[BoundsScene]:
    from engine.bounds.controls import sidebar

    return sidebar()


def _tabs() -> list[Tab[BoundsScene]]:
    from engine.bounds.panels import TABS

    return TABS


def _facts() -> list[FactGroup[BoundsScene, Any]]:
    from engine.bounds.facts import FACTS

    return FACTS


def _proofs() -> list[Proof[BoundsScene]]:
    from engine.bounds.proofs.view import PROOFS

    return PROOFS


def _run(scene: BoundsScene) -> Job[Trace]:
    return _open_view(scene).run(scene, no_report)


def _question(scene: BoundsScene) -> object:
    view = _open_view(scene)
    return view, view.question(scene)


def _outcome(scene: BoundsScene, trace: Trace, t: int) -> str:
    return _open_view(scene).outcome(scene, trace)


BATCH_BOUNDS = Subject(
    scene_type=BoundsScene,
    run=_run,
    question=_question,
    settings=_sidebar,
    stage=(),
    tabs=LateList(_tabs),
    facts=LateList(_facts),
    pinning=Pinning(
        _outcome, lambda scene: (scene.pane, scene.stumps.table, scene.stumps.test), "another tab or table"
    ),
    proofs=LateList(_proofs),
    registries=[BOUNDS],
    plays_rounds=False,
)
