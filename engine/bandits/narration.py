"""A bandit run in words."""

import numpy as np

from engine.bandits.arms import KINDS, TABLE
from engine.bandits.learners.exp3 import ExponentialWeights
from engine.bandits.learners.learner import Learner
from engine.bandits.many import Runs
from engine.bandits.scene import FULL_INFORMATION, BanditsScene, Measure
from engine.bandits.trace import BanditsTrace
from engine.core.phases import Phase
from engine.text.words import Story, counted, percent, rounded

MEANINGS: dict[Measure, str] = {
    "pseudo-regret": "Σ (best mean − pulled mean)",
    "regret": "best arm’s total − what it won",
}
_TUNED = "The tuned value makes the bound smallest."


def about(scene: BanditsScene) -> str:
    if scene.arms == TABLE and scene.table:
        return f"{scene.table.title}: {len(scene.table.names)} arms, {counted(scene.table.rounds, 'row')}."
    return KINDS[scene.arms].about


def story(trace: BanditsTrace, t: int, phase: Phase) -> Story:
    learner = trace.learner
    if learner is None:
        return _own_story(trace, t)
    if t == 0:
        advice = "Press Space to watch a round slowly, then raise the speed to watch it learn."
        return Story(f"{len(trace.arms)} arms, and only the pulled one shows its reward", f"{learner.idea} {advice}")
    arm = int(trace.score.pulled[t - 1])
    reward = float(trace.score.rewards[t - 1])
    name = trace.arms.names[arm]
    if phase is Phase.PREDICT:
        return Story(f"Round {t:,}: {learner.title} is about to choose an arm", _outlook(trace, learner, t))
    headline = f"Round {t:,}: {learner.title} pulled {name} and {_got(reward)}"
    if phase is Phase.REVEAL:
        return Story(headline, f"{name} paid {rounded(reward)}. It never learns what the other arms would have paid.")
    if t == trace.length and trace.score.regret[t] < 0:
        return Story(headline, "Its regret is negative, which is no fault: it won more than any single arm would have.")
    return Story(headline, _lesson(trace, learner, t, arm, reward))


def rule(trace: BanditsTrace, t: int, phase: Phase) -> list[str]:
    """The algorithm, with this round's numbers in the lines that have been reached."""
    if trace.learner is None:
        return [
            "click an arm, or press its number",
            "see its reward only",
            "explore another, or exploit the best so far?",
        ]
    lines = trace.learner.steps(float(trace.credits[t - 1]) if t and phase is Phase.UPDATE else None)
    if t and phase >= Phase.REVEAL:
        lines[1] += f":  {trace.arms.names[trace.score.pulled[t - 1]]} pays {rounded(trace.score.rewards[t - 1])}"
    return lines


def bound(trace: BanditsTrace, t: int, is_drawn: bool) -> str:
    learner = trace.learner
    values = trace.bounds(np.array([t]))
    if learner is None or not learner.bound_formula:
        return "no bound is drawn for this algorithm"
    if values is None:
        return "its bound is for pseudo-regret on fixed means"
    if is_drawn:
        return f"expected ≤ {learner.bound_formula} = {rounded(values[0])}"
    return (
        f"bound {rounded(values[0])} is off the chart"
        if values[0] < t
        else f"bound {rounded(values[0])} exceeds the rounds played, so says nothing"
    )


def spread(runs: Runs) -> str:
    """A run above the bound breaks nothing, so it is never called a violation."""
    if runs.bounds is None:
        return "No bound is drawn for this algorithm and this measure."
    if runs.bounds[-1] >= runs.times[-1]:
        return "The bound exceeds the number of rounds, so it says nothing here."
    above = int((runs.regrets[-1] > runs.bounds[-1]).sum())
    count = f"{above:,} of {counted(runs.regrets.shape[1], 'run')} ended above the bound."
    return f"{count} It limits only the expectation, so any one run may."


def race_lesson(scene: BanditsScene) -> str:
    if scene.moves is not None:
        return "Pulling a new arm teaches you something; pulling the best so far pays. You need some of each."
    if FULL_INFORMATION in scene.rivals:
        return (
            "“Full information” sees every arm’s reward, so its regret grows with √(ln K) at most. Seeing one "
            "reward makes that √(K ln K). Raise K and compare."
        )
    if scene.arms == "ucb-trap":
        return "UCB1 is predictable, so a table fixed in advance can defeat it. EXP3 draws lots, and keeps its bound."
    if scene.shown_measure == "regret":
        return (
            "Regret is against the best single arm so far. Following a change can beat every single arm, "
            "which makes it negative. A kink is a new best arm."
        )
    return "On fixed coins, EXP3 is often not the best: it pays for a guarantee that holds on any rewards at all."


def sweep_lesson(learner: Learner) -> str:
    if not learner.setting:
        return f"{learner.title} has no rate to tune. Choose EXP3 or ε-greedy to see a sweep."
    if learner.setting == "gamma":
        return f"A small γ explores too little, and so learns slowly. A large one wastes pulls on bad arms. {_TUNED}"
    if learner.setting == "eta":
        return f"A small η keeps exploring for too long. A large one can drop a good arm after bad luck. {_TUNED}"
    return (
        "A small ε can stay with a bad arm for a long time. A large one wastes pulls on arms that are known to be bad."
    )


def _got(reward: float) -> str:
    return "won" if reward == 1 else f"got {rounded(reward)}" if reward else "got nothing"


def _outlook(trace: BanditsTrace, learner: Learner, t: int) -> str:
    belief = trace.belief(t - 1)
    scores = belief.values if belief.bonuses is None else belief.values + belief.bonuses
    if belief.chances is None and belief.posteriors is None and t <= len(trace.arms):
        return "It begins by pulling each arm once."
    top = int(scores.argmax())
    lead = "All arms are level" if scores.max() == scores.min() else f"{trace.arms.names[top]} leads"
    floor = f" Exploration keeps every arm at γ / K = {rounded(100 * belief.exploration, 2)}% or more."
    return f"{lead}, at {belief.labels[top]}.{floor if belief.exploration else ' ' + learner.idea}"


def _lesson(trace: BanditsTrace, learner: Learner, t: int, arm: int, reward: float) -> str:
    name = trace.arms.names[arm]
    credit = trace.credits[t - 1]
    if isinstance(learner, ExponentialWeights):
        kind = learner.estimates
        chance = trace.shares(t - 1)[arm]
        if not credit:
            return f"A {kind} of 0 counts as 0 however unlikely the pull was, so no weight changes."
        return (
            f"{name}’s chance was {percent(chance)}, so its {kind} counts as {rounded(learner.observed(reward))} / "
            f"{rounded(chance)} = {rounded(credit)}. That makes up for the rounds in which it goes unseen."
        )
    before = trace.belief(t - 1)
    after = trace.belief(t)
    pulls = int(trace.pulls.after(t)[arm])
    if after.posteriors is not None:
        wins = int(trace.estimates.after(t)[arm])
        posterior = f"Beta({1 + wins}, {1 + pulls - wins})"
        return f"{name} drew the largest mean, {before.labels[arm]}. Its posterior is now {posterior}."
    if after.bonuses is not None:
        return (
            f"{name} had the highest upper bound, {before.labels[arm]}. Now, after {counted(pulls, 'pull')}, "
            f"it has average {after.values[arm]:.2f}, plus {after.bonuses[arm]:.2f} for doubt."
        )
    why = (
        "was untried"
        if pulls == 1
        else "was picked to explore"
        if trace.draws[t - 1] < learner.rate
        else "had the best average"
    )
    return f"{name} {why}. After {counted(pulls, 'pull')} its average is {after.values[arm]:.2f}."


def _own_story(trace: BanditsTrace, t: int) -> Story:
    rounds = trace.scene.horizon
    score = trace.score
    names = trace.arms.names
    if t == 0:
        return Story(
            f"You have {counted(rounds, 'pull')}. Win as much as you can",
            "The means are hidden, and shuffled. Click an arm, or press its number.",
        )
    if t < rounds:
        pulled = f"you pulled {names[score.pulled[t - 1]]} and {_got(score.rewards[t - 1])}"
        return Story(
            f"Round {t:,}: {pulled}",
            f"You have won {rounded(score.winnings[t])}, with {counted(rounds - t, 'pull')} left.",
        )
    best = names[trace.true_totals(t).argmax()]
    return Story(
        f"You won {rounded(score.winnings[t])}; always pulling {best} would have won {rounded(score.best[t])}",
        f"Your regret is {rounded(score.best[t] - score.winnings[t])}. The algorithms had the same rewards. "
        "In so few rounds, luck counts for a lot.",
    )
