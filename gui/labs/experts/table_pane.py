"""The run round by round, and the grid in which a homework problem is typed."""

from msgspec.structs import replace

from engine.experts.ledger import brief_ledger, ledger, table_key
from engine.experts.panels import GRID
from engine.experts.run import ExpertsRun
from engine.experts.tables import AdviceTable
from engine.experts.trace import ExpertsTrace
from engine.text.signs import parse_sign
from gui.widgets.controls.boxes import VBox, offer, stretch
from gui.widgets.controls.inputs import caption
from gui.widgets.controls.value_table import ValueTable
from gui.widgets.identity import identified
from gui.widgets.panes.ledger_pane import LedgerPane

_SHOWN_EXPERTS = 64  # a copy has them all


class AdviceTablePane(LedgerPane):
    def __init__(self) -> None:
        prompt = caption("Click a cell of your advice, and type + or −", wrapped=True)
        prompt.setProperty("is instruction", True)
        self.grid = identified(ValueTable(GRID.title, ()), GRID)
        typing = VBox(prompt, self.grid)
        stretch(self.grid)
        stretch(typing)
        super().__init__("", typing)
        self.grid.edited.connect(self._type)
        self._run: ExpertsRun | None = None

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        scene = trace.scene
        offer(self.grid, scene.is_typed)
        if scene.is_typed:
            self._show_grid(scene.grid)
        if trace.run is not self._run:
            self._run = trace.run
            self.key.setText(table_key(trace.run))
            self.set_ledgers(brief_ledger(trace.run, _SHOWN_EXPERTS), ledger(trace.run))
        self.show_rounds(t)

    def _show_grid(self, grid: AdviceTable) -> None:
        columns = [column.replace("-", "−") for column in (*grid.advice, grid.outcomes)]
        rows = zip(*columns, strict=True)
        self.grid.set_headings([*grid.names, "outcome"])
        self.grid.show_rows([(str(t), *cells) for t, cells in enumerate(rows, start=1)])

    def _type(self, row: int, column: int, text: str) -> None:
        self.edited.emit(lambda scene: replace(scene, grid=scene.grid.setting(row, column, parse_sign(text))))
