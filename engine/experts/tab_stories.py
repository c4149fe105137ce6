"""The headlines of the tabs that are about more than the round on show."""

import numpy as np

from engine.experts import benchmarks
from engine.experts.run import ExpertsRun
from engine.text.words import Story, counted, percent, quoted, rounded


def weights_story(run: ExpertsRun, t: int) -> Story:
    shares = run.shares(t)
    largest = shares.max()
    holders = np.flatnonzero(shares >= largest * (1 - 1e-12))
    detail = "Each band is as thick as that expert’s share of the total weight."
    if run.sequence:
        detail += f" {benchmarks.about_the_sequence(run)}"
    if largest == 0:
        return Story(f"{_after(t)} no expert has any weight", "Every one of them has made a mistake.")
    if len(holders) == 1:
        name = quoted(run.data.names[holders[0]])
        return Story(f"{_after(t)} {name} has the most weight: {percent(largest)}", detail)
    return Story(f"{_after(t)} {len(holders):,} experts have {percent(largest)} of the weight each", detail)


def regret_story(run: ExpertsRun, t: int) -> Story:
    if t == 0:
        return Story(benchmarks.definition(run), "Press Space to play.")
    average = rounded(run.average_regret[t], 2)
    headline = f"{_after(t)} the {benchmarks.regret_title(run)} is {rounded(run.regret[t], 4)}, or {average} a round"
    if run.own_rounds:
        return Story(headline, benchmarks.against_a_sleeper(run, t))
    return Story(
        headline,
        f"The {_loss_name(run)} of {run.rule.title} is {rounded(run.loss[t], 4)}, "
        f"and the {run.benchmark_name}’s loss is {rounded(run.benchmark[t], 4)}.",
    )


def _after(t: int) -> str:
    return f"After {counted(t, 'round')}," if t else "At the start,"


def _loss_name(run: ExpertsRun) -> str:
    return "expected loss" if run.rule.is_random else "loss"
