"""The end of a run, against one number that is varied."""

from typing import Any

from engine.core.jobs import Job, instantly
from engine.studies import panels
from engine.studies.arena import StudyArena
from engine.studies.sweep import Sweep, sweep_story
from engine.text.words import Story
from gui.labs.studies.pane import ArenaPane
from gui.labs.studies.sweep_plot import SweepPlot
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.controls.boxes import HBox
from gui.widgets.controls.declared import view_of


class SweepPane(ArenaPane[Sweep]):
    def __init__(self, arena: StudyArena[Any], controls: panels.StudyControls) -> None:
        super().__init__(arena)
        self.plot = SweepPlot()
        self.note = Note(panels.SWEEP_NOTE, height=104)
        self.add(self.plot, view_of(controls.swept), HBox(view_of(panels.LOG_LOG), self.save), self.note)
        self._drawn: object = None

    def job(self, trace: Any) -> Job[Sweep | None]:
        return instantly(None) if self.arena.why_no_sweep(trace) else self.arena.sweep(trace, self.tasks.report)

    def draw(self, trace: Any, t: int, found: Sweep | None) -> None:
        wanted = (trace, found, theme.name, theme.scale)
        if wanted == self._drawn:  # nothing here follows the cursor
            return
        self._drawn = wanted
        is_log_log = trace.scene.log_log
        problem = self.arena.why_no_sweep(trace)
        self.tell(Story("There is nothing to sweep", problem) if problem else sweep_story(found, is_log_log))
        if found is None:
            self.note.say(problem or "Playing at each value…")
            self.plot.show_nothing()
            return
        self.note.say(found.dimension.lesson)
        self.plot.show_sweep(found, is_log_log)
