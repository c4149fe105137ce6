"""The builders of the shared tabs. What they need is imported late, to keep it out of a lab's start."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.studies.panels import StudyControls
from gui.widgets.panes.tabbed import PaneBuilders


def study_panes(arena: Callable[[], Any], controls: StudyControls) -> PaneBuilders:
    def compare() -> QWidget:
        from gui.labs.studies.compare import ComparePane

        return ComparePane(arena(), controls)

    def many_runs() -> QWidget:
        from gui.labs.studies.many_runs import ManyRunsPane

        return ManyRunsPane(arena())

    def sweep() -> QWidget:
        from gui.labs.studies.sweep import SweepPane

        return SweepPane(arena(), controls)

    return {"compare": compare, "runs": many_runs, "sweep": sweep}
