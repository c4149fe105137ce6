from pathlib import Path

from msgspec.structs import replace

from engine.experts import narration
from engine.experts.halving import ALGORITHMS
from engine.experts.scene import TABLE, ExpertsScene
from engine.experts.sources import SOURCES
from engine.experts.trace import ExpertsTrace, run
from engine.jobs import Job
from engine.words import counted
from gui.labs.base import RunLab
from gui.labs.experts.board import Board
from gui.labs.experts.plots import MistakesPlot, SurvivorsPlot
from gui.widgets.controls import button, caption
from gui.widgets.sidebar import Binding, attribute
from gui.widgets.texts import Rule


class ExpertsLab(RunLab[ExpertsScene, ExpertsTrace]):
    def __init__(self, scene: ExpertsScene, path: Path | None) -> None:
        super().__init__(scene, path)
        self.board, self.rule = Board(), Rule()
        self.survivors, self.mistakes = SurvivorsPlot(), MistakesPlot()

        side = self.sidebar
        side.choice("Algorithm", {name: each.title for name, each in ALGORITHMS.items()}, attribute("algorithm"))
        sources = {name: source.title for name, source in SOURCES.items()} | {TABLE: "A table (CSV)"}
        side.choice("Advice and outcomes", sources, Binding(lambda scene: scene.source, self._with_source))
        self._about = side.add(caption(wrapped=True))
        sizes = {"Experts N": "experts", "Rounds T": "rounds", "Seed": "seed"}
        fields = [side.whole_number(title, attribute(name)) for title, name in sizes.items()]
        side.show_only_if(lambda scene: scene.source != TABLE, *fields)
        side.add(button("Open a table…", self.table_wanted.emit))
        side.add(caption("A table has a row per round, a column per expert, and one headed “outcome”.", wrapped=True))
        self.arrange([self.board, self.rule], [self.survivors, self.mistakes])

    def compute(self, scene: ExpertsScene) -> Job[ExpertsTrace]:
        if scene.source == TABLE and (table := scene.table):
            size = f"{counted(len(table.names), 'expert')}, {counted(len(table.outcomes), 'round')}"
            self._about.setText(f"{table.title}: {size}.")
        else:
            self._about.setText(SOURCES[scene.source].about)
        return run(scene)

    def show_moment(self, trace: ExpertsTrace) -> None:
        moment = self.playback.moment
        self.headline.tell(narration.story(trace, moment.round, moment.phase))
        self.rule.show_lines(narration.rule(trace, moment.round, moment.phase), moment.phase if moment.round else None)
        self.board.show_moment(trace, moment)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        self.survivors.show_round(trace, t)
        self.mistakes.show_round(trace, t)

    def _with_source(self, scene: ExpertsScene, source: str) -> ExpertsScene:
        if source == TABLE and scene.table is None:
            self.table_wanted.emit()
            return scene
        return replace(scene, source=source)
