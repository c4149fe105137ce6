"""The run round by round."""

from engine.bandits.ledger import ledger, table_key
from engine.bandits.trace import BanditsTrace
from gui.widgets.panes.ledger_pane import LedgerPane


class PullsTablePane(LedgerPane):
    def __init__(self) -> None:
        super().__init__("")
        self._trace: BanditsTrace | None = None

    def show_round(self, trace: BanditsTrace, t: int) -> None:
        if trace is not self._trace:
            self._trace = trace
            self.key.setText(table_key(trace))
            self.set_ledgers(ledger(trace, is_brief=True), ledger(trace))
        self.show_rounds(t)
