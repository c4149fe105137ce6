"""An experts run, round by round."""

import math

from engine.experts.trace import Run
from engine.text.ledger import Ledger, signed_one


def ledger(run: Run, columns: int | None = None, digits: int = 10) -> Ledger:
    """Each of the first `columns` experts has two: what they said (or lost), and their weight before the round."""
    first = ["prediction", "outcome"] if run.data.advice else ["followed"]
    weight = "chance" if run.rule.is_random else "weight"
    experts = [each for name in run.data.names[:columns] for each in (name, f"{name} {weight}")]
    return Ledger(
        ["date" if run.data.dates else "round", *first, "expected loss" if run.rule.is_random else "loss", *experts],
        lambda t: [run.data.dates[t - 1] if run.data.dates else str(t), *_row(run, t, columns, digits)],
    )


def _row(run: Run, t: int, columns: int | None, digits: int) -> list[str]:
    """Weights are as on paper, starting from 1; a random rule has probabilities instead."""
    played = run.round(t)
    shown = slice(columns)
    if played.advice is None:
        first = [run.data.names[played.followed or 0]]
        said = [f"{loss:.10g}" for loss in played.losses[shown].tolist()]
    else:
        first = [signed_one(played.prediction), signed_one(bool(played.outcome))]
        said = [signed_one(each) for each in played.advice[shown].tolist()]
    if run.rule.is_random:
        weights = [f"{chance:.{digits}g}" for chance in played.chances[shown].tolist()]
    elif (logs := run.rule.log_weight(run.totals(t - 1))).any():
        weights = [_from_log(log, digits) for log in logs[shown].tolist()]
    else:
        weights = [f"{weight:g}" for weight in played.before[shown].tolist()]
    return [*first, f"{played.loss:.{digits}g}", *(cell for pair in zip(said, weights, strict=True) for cell in pair)]


def _from_log(log: float, digits: int) -> str:
    """Also for weights too small for a float."""
    if log > -600:
        return f"{math.exp(log):.{digits}g}"
    exponent = math.floor(log / math.log(10))
    return f"{math.exp(log - exponent * math.log(10)):.{min(digits, 6)}g}e{exponent}"
