"""An experts run, round by round."""

from engine.experts.run import ExpertsRun
from engine.text.ledger import Ledger, signed_one, weight_from_log

_BRIEF_DIGITS = 3
_BRIEF_HEADINGS = {"prediction": "guess"}


def ledger(run: ExpertsRun, columns: int | None = None, digits: int = 10) -> Ledger:
    """Each of the first `columns` experts has two: what they said (or lost), and their weight before the round."""
    shown = slice(columns)
    return Ledger(_headings(run, shown), lambda t: _row(run, t, shown, digits))


def brief_ledger(run: ExpertsRun, columns: int) -> Ledger:
    """For the screen: one column for each of the first experts, and a last row with the weights as they now are."""
    shown = slice(columns)
    headings = _headings(run, shown)
    of_the_rule = len(headings) - 2 * len(run.data.names[shown])

    def row(t: int) -> list[str]:
        cells = _row(run, t, shown, _BRIEF_DIGITS)
        said = cells[of_the_rule::2]
        weights = cells[of_the_rule + 1 :: 2]
        experts = [f"{_short(move)}  ({weight})" for move, weight in zip(said, weights, strict=True)]
        return [cells[0], *experts, *map(_short, cells[1:of_the_rule])]

    def closing(t: int) -> list[str]:
        weights = [f"({weight})" for weight in _weights_after(run, t, shown, _BRIEF_DIGITS)]
        return ["now", *weights, *[""] * (of_the_rule - 1)]

    own_headings = [_BRIEF_HEADINGS.get(heading, heading) for heading in headings[1:of_the_rule]]
    return Ledger([headings[0], *run.data.names[shown], *own_headings], row, None if run.own_rounds else closing)


def table_key(run: ExpertsRun) -> str:
    if run.own_rounds:
        return "Each expert’s move, and its chance in that round. A sleeper (zz) has none, but keeps its weight."
    if run.rule.is_random:
        return "Each expert’s move, and its chance in that round"
    return "Each expert’s move, and its weight before the round"


def _short(cell: str) -> str:
    return {"+1": "+", "-1": "−", "": "zz"}.get(cell, cell)


def _headings(run: ExpertsRun, shown: slice) -> list[str]:
    headings = ["date" if run.data.dates else "round"]
    headings += ["prediction", "outcome"] if run.data.advice else ["followed"]
    headings.append("expected loss" if run.rule.is_random else "loss")
    weight = "chance" if run.rule.is_random else "weight"
    for name in run.data.names[shown]:
        headings += [name, f"{name} {weight}"]
    return headings


def _row(run: ExpertsRun, t: int, shown: slice, digits: int) -> list[str]:
    played = run.round(t)
    row = [run.data.dates[t - 1] if run.data.dates else str(t)]
    if played.advice is None:
        row.append(played.followed_name)
        said = [f"{loss:.10g}" for loss in played.losses[shown].tolist()]
    else:
        row += [signed_one(played.prediction), signed_one(bool(played.outcome))]
        said = [signed_one(each) for each in played.advice[shown].tolist()]
    row.append(f"{played.loss:.{digits}g}")
    weights = _weights_after(run, t - 1, shown, digits)
    if run.own_rounds:
        said = ["" if is_asleep else move for move, is_asleep in zip(said, played.asleep[shown], strict=True)]
        weights = [f"{chance:.{digits}g}" for chance in played.chances[shown].tolist()]
    for pair in zip(said, weights, strict=True):
        row += pair
    return row


def _weights_after(run: ExpertsRun, t: int, shown: slice, digits: int) -> list[str]:
    """As on paper, starting from 1; a random rule has probabilities instead."""
    if run.rule.is_random:
        return [f"{chance:.{digits}g}" for chance in run.shares(t)[shown].tolist()]
    logs = run.rule.log_weight(run.totals(t))
    if logs.any():
        return [weight_from_log(log, digits) for log in logs[shown].tolist()]
    return [f"{weight:g}" for weight in run.weights(t)[shown].tolist()]
