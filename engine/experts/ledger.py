"""A run as a table with a row for each round, to read or to take away."""

import csv
import io
import math

from engine import limits
from engine.experts.trace import Run
from engine.jobs import Job


def headings(run: Run, columns: int | None = None) -> list[str]:
    """Each expert has two columns: what they said (or lost), and their weight before the round."""
    first = ["prediction", "outcome"] if run.data.advice else ["followed"]
    weight = "chance" if run.rule.is_random else "weight"
    experts = [each for name in run.data.names[:columns] for each in (name, f"{name} {weight}")]
    return [*first, "expected loss" if run.rule.is_random else "loss", *experts]


def round_name(run: Run, t: int) -> str:
    return run.data.dates[t - 1] if run.data.dates else str(t)


def row(run: Run, t: int, columns: int | None = None, digits: int = 3) -> list[str]:
    """Weights are as on paper, starting from 1; a random rule has probabilities instead."""
    played, shown = run.round(t), slice(columns)
    if played.advice is None:
        first = [run.data.names[played.followed or 0]]
        said = [f"{loss:.10g}" for loss in played.losses[shown].tolist()]
    else:
        first = [_sign(played.prediction), _sign(bool(played.outcome))]
        said = [_sign(each) for each in played.advice[shown].tolist()]
    if run.rule.is_random:
        weights = [f"{chance:.{digits}g}" for chance in played.chances[shown].tolist()]
    elif (logs := run.rule.log_weight(run.totals(t - 1))).any():
        weights = [_from_log(log, digits) for log in logs[shown].tolist()]
    else:
        weights = [f"{weight:g}" for weight in played.before[shown].tolist()]
    return [*first, f"{played.loss:.{digits}g}", *(cell for pair in zip(said, weights, strict=True) for cell in pair)]


def as_text(run: Run, rounds: int, delimiter: str) -> Job[str]:
    limits.require_at_most("The number of cells to copy or save", rounds * 2 * run.experts, limits.EXPORTED_CELLS)
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    writer.writerow(["date" if run.data.dates else "round", *map(_inert, headings(run))])
    for t in range(1, rounds + 1):
        first, *rest = row(run, t, digits=10)
        writer.writerow([_inert(round_name(run, t)), first if run.data.advice else _inert(first), *rest])
        yield t / rounds
    return text.getvalue()


def _sign(positive: bool) -> str:
    return "+1" if positive else "-1"


def _from_log(log: float, digits: int) -> str:
    """Also for weights too small for a float."""
    if log > -600:
        return f"{math.exp(log):.{digits}g}"
    exponent = math.floor(log / math.log(10))
    return f"{math.exp(log - exponent * math.log(10)):.{min(digits, 6)}g}e{exponent}"


def _inert(text: str) -> str:
    """A spreadsheet would run a name like =1+1 as a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text
