"""The best stump in words."""

from engine.bounds.gauges import Gauges, gauge
from engine.bounds.scene import BoundsScene
from engine.bounds.stumps.trace import JudgedRows, StumpsTrace, TableStump
from engine.text.decimals import shown
from engine.text.words import Story, agree, counted, from_log, quoted, rounded

_MOST_COLUMNS_LISTED = 4


def about(scene: BoundsScene) -> str:
    settings = scene.stumps
    if settings.source == "own" and settings.table:
        positive = settings.table.positive
        label = f" + is {quoted(positive)}." if positive else ""
        test = f"Tested on {quoted(settings.test.title)}." if settings.test else "No test table yet."
        return f"Trained on {quoted(settings.table.title)}.{label} {test}"
    return (
        "Palmer penguins (Gorman, Horst and Hill), in mm and g. + is an Adélie. "
        "m of them, drawn at random, are the training rows, and the rest are the test rows."
    )


def rule(trace: StumpsTrace, stump: TableStump) -> str:
    if stump.threshold is None:
        return "always +" if stump.is_plus_above else "always −"
    name = quoted(trace.table.names[stump.column])
    return f"+ if {name} {'≥' if stump.is_plus_above else '<'} {shown(stump.threshold)}"


def story(trace: StumpsTrace, t: int) -> Story:
    stump = trace.stump_at(t)
    is_best = stump is trace.best
    which = "The best stump" if is_best else f"The best on column {stump.column + 1:,}"
    train = f"Its training error is {rounded(trace.train_error(stump))}"
    if is_best and trace.ties:
        train += f" ({counted(trace.ties, 'other stump')} {agree(trace.ties, 'ties', 'tie')})"
    return Story(
        f"{which}: {rule(trace, stump)}", f"A stump is a threshold on one column. {train}{_tested(trace, stump)}"
    )


def _tested(trace: StumpsTrace, stump: TableStump) -> str:
    error = trace.test_error(stump)
    if error is None or trace.test_epsilon is None:
        return ". It was chosen to suit those rows, so judge it on a test table."
    if trace.test_epsilon >= max(error, 1 - error):
        return f", and its test error {rounded(error)}. On so few test rows, Hoeffding’s bound promises nothing."
    return (
        f", and its test error {rounded(error)}. If the test rows are fresh random examples, the true error is within "
        f"{rounded(trace.test_epsilon, 2)} of that (Hoeffding, δ = {from_log(trace.log_delta)})."
    )


def tally(name: str, rows: JudgedRows) -> str:
    return f"{name} error {rounded(rows.error)}: {rows.mistakes:,} of {counted(len(rows.labels), 'row')} wrong"


def gauges(trace: StumpsTrace, on_show: TableStump) -> Gauges:
    """The best few columns, with the one on show among them."""
    ranked = sorted(trace.stumps, key=lambda stump: stump.mistakes)[:_MOST_COLUMNS_LISTED]
    if on_show not in ranked:
        ranked[-1] = on_show
    names = trace.table.names
    rows = [
        gauge(names[each.column], trace.train_error(each), "seen" if each is on_show else "other") for each in ranked
    ]
    of_all = f" ({len(ranked)} of {len(names):,})" if len(ranked) < len(names) else ""
    return Gauges(f"The least training error on each column{of_all}", rows, full=0.5)  # a stump can always do that well
