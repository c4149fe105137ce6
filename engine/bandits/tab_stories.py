"""The headlines of the tabs that are about more than the round on show."""

from engine.bandits.playing import Score
from engine.bandits.race import swept_runs
from engine.bandits.runs import ManyRuns
from engine.bandits.scene import RIVAL_TITLES, BanditsScene
from engine.bandits.trace import BanditsTrace
from engine.declarations.parameters import Sweep
from engine.declarations.sweeps import sweep_headline
from engine.text.rankings import has_the_least
from engine.text.words import Story, counted, rounded


def estimates_story(trace: BanditsTrace, t: int) -> Story:
    title = trace.scene.chosen_learner.title
    what = trace.narrator.estimated
    if not what:
        return Story(f"{title} has no estimated totals to show", "Choose EXP3 to see some.")
    if t == 0:
        return Story(f"{title} estimates every arm’s total {what}", "Press Space to play.")
    arm = trace.telling_arms[0]
    which_arms = " The best arm, a middling one and the worst are drawn." if len(trace.arms) > 3 else ""
    estimated, true = trace.estimates(t)
    return Story(
        f"After {counted(t, 'round')}, arm {trace.arms.names[arm]}’s total {what} is estimated as "
        f"{rounded(estimated[arm])}",
        f"The true total is {rounded(true[arm])}. "
        f"{title} has pulled that arm {counted(int(trace.pulls.after(t)[arm]), 'time')}.{which_arms}",
    )


def race_story(scene: BanditsScene, t: int, scores: dict[str, Score] | None) -> Story:
    if scores is None:
        return Story("Playing each algorithm on the same rewards…", "")
    if not scores:
        return Story("No algorithm is in the race", "Tick some under “Algorithms in the race”.")
    if t == 0:
        return Story(f"{counted(len(scores), 'algorithm')} on the same rewards", "Press Space to play.")
    regrets = {RIVAL_TITLES[name]: float(score.regret[t]) for name, score in scores.items()}
    return Story(
        f"After {counted(t, 'round')}, {has_the_least(scene.shown_measure, regrets)}",
        "This is one run of each, so luck plays a part.",
    )


def runs_story(scene: BanditsScene, runs: ManyRuns | None) -> Story:
    title = scene.chosen_learner.title
    if runs is None:
        return Story(f"Playing {counted(scene.runs, 'run')} of {title}…", "")
    lower, upper = runs.band[:, -1]
    rounds = counted(int(runs.times[-1]), "round")
    detail = f"After {rounds}, the 5th percentile is {rounded(lower)} and the 95th is {rounded(upper)}."
    if runs.final_bound is not None:
        detail += f" The bound on the expectation is {rounded(runs.final_bound)}."
    mean = rounded(runs.mean[-1])
    return Story(f"Over {counted(runs.count, 'run')}, the mean {scene.shown_measure} of {title} is {mean}", detail)


def sweep_story(scene: BanditsScene, result: Sweep | None) -> Story:
    learner = scene.chosen_learner
    if not learner.parameters:
        return Story("There is nothing to sweep", f"{learner.title} has no rate to tune.")
    if result is None:
        return Story(f"Playing {learner.title} at each rate…", "")
    runs = counted(swept_runs(scene), "run")
    return Story(sweep_headline(result, scene.shown_measure), f"Each is the mean of {runs} of {learner.title}.")
