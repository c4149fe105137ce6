"""The headlines of the tabs that are about more than the round on show."""

import numpy as np

from engine.declarations.sweeps import sweep_headline
from engine.experts.race import RuleSweep, why_no_sweep
from engine.experts.run import ExpertsRun
from engine.experts.trace import ExpertsTrace
from engine.text.rankings import has_the_least
from engine.text.words import Story, counted, listed, percent, quoted, rounded


def weights_story(run: ExpertsRun, t: int) -> Story:
    shares = run.shares(t)
    largest = shares.max()
    holders = np.flatnonzero(shares == largest)
    detail = "Each band is as thick as that expert’s share of the total weight."
    if largest == 0:
        return Story(f"{_after(t)} no expert has any weight", "Every one of them has made a mistake.")
    if len(holders) == 1:
        name = quoted(run.data.names[holders[0]])
        return Story(f"{_after(t)} {name} has the most weight: {percent(largest)}", detail)
    return Story(f"{_after(t)} {len(holders):,} experts have {percent(largest)} of the weight each", detail)


def regret_story(run: ExpertsRun, t: int) -> Story:
    what = "expected regret" if run.rule.is_random else "regret"
    if t == 0:
        return Story("Regret is the algorithm’s loss minus the best expert’s", "Press Space to play.")
    average = rounded(run.average_regret[t], 2)
    return Story(
        f"{_after(t)} the {what} is {rounded(run.regret[t], 4)}, or {average} a round",
        f"The {_loss_name(run)} of {run.rule.title} is {rounded(run.loss[t], 4)}, "
        f"and the best expert’s loss is {rounded(run.best[t], 4)}.",
    )


def race_story(trace: ExpertsTrace, t: int, runs: list[ExpertsRun] | None) -> Story:
    if runs is None:
        return Story("Playing each algorithm on the same sequence…", "")
    if not runs:
        return Story("No algorithm is in the race", "Tick some under “Algorithms in the race”.")
    if t == 0:
        return Story(f"{counted(len(runs), 'algorithm')} on the same sequence", "Press Space to play.")
    losses = {run.rule.title: float(run.loss[t]) for run in runs if run.rounds >= t}
    stopped = [run.rule.title for run in runs if run.rounds < t]
    sentences = [f"The best expert’s loss is {rounded(trace.run.best[t], 4)}."]
    if stopped:
        sentences.append(f"{listed(stopped)} ran out of experts, and stopped.")
    if any(run.rule.is_random for run in runs):
        sentences.append("A random algorithm’s loss is its expected loss.")
    headline = has_the_least("loss", losses) if losses else "no algorithm is left"
    return Story(f"{_after(t)} {headline}", " ".join(sentences))


def sweep_story(trace: ExpertsTrace, result: RuleSweep | None) -> Story:
    if problem := why_no_sweep(trace):
        return Story("There is nothing to sweep", problem)
    if result is None:
        return Story("Playing the whole sequence at each rate…", "")
    detail = f"{result.title} plays this one sequence to its end at each value. On another, another value may win."
    return Story(sweep_headline(result.sweep, "loss"), detail)


def _after(t: int) -> str:
    return f"After {counted(t, 'round')}," if t else "At the start,"


def _loss_name(run: ExpertsRun) -> str:
    return "expected loss" if run.rule.is_random else "loss"
