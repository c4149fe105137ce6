"""A bandit run in words. Whatever depends on the algorithm comes from its own narrator."""

import numpy as np

from engine.bandits.playing import likely_bound
from engine.bandits.scene import FULL_INFORMATION, BanditsScene, Measure
from engine.bandits.trace import BanditsTrace
from engine.core.phases import Phase
from engine.studies.runs import UNLUCKY
from engine.text.words import Story, counted, rounded

MEANINGS: dict[Measure, str] = {
    "pseudo-regret": "Σ (best mean − pulled mean)",
    "regret": "best arm’s total − what it won",
}
BEST_ARM_MEANING = (
    "The share counts all the pulls so far. Among coins, the best arm is the one with the highest mean in that round. "
    "In a table, it is the one with the highest total. Arms that tie all count."
)


def about(scene: BanditsScene) -> str:
    if scene.is_game:
        return "The means are hidden until the end."
    if scene.uses_own_table and scene.table:
        return f"{scene.table.title}: {len(scene.table.names)} arms, {counted(scene.table.rounds, 'row')}."
    return scene.source.about


def story(trace: BanditsTrace, t: int, phase: Phase) -> Story:
    if trace.learner is None:
        return _own_story(trace, t)
    if trace.scene.is_by_hand:
        return _story_by_hand(trace, t, phase)
    title = trace.learner.title
    narrator = trace.narrator
    if t == 0:
        advice = "Press Space to watch a round slowly, then raise the speed to watch it learn."
        return Story(f"{len(trace.arms)} arms, and only the pulled one shows its reward", f"{narrator.idea} {advice}")
    if phase is Phase.PREDICT:
        outlook = narrator.outlook(trace.belief(t - 1), trace.arms.names, t)
        return Story(f"Round {t:,}: {title} is about to choose an arm", outlook)
    name, reward = _pulled_and_paid(trace, t)
    headline = f"Round {t:,}: {title} pulled {name} and {_got(reward)}"
    if phase is Phase.REVEAL:
        return Story(headline, f"{name} paid {rounded(reward)}. It never learns what the other arms would have paid.")
    if t == trace.length and trace.score.regret[t] < 0:
        return Story(headline, "Its regret is negative, which is no fault: it won more than any single arm would have.")
    pull = trace.pull(t)
    return Story(headline, f"{narrator.reason(pull)} {narrator.effect(pull)}".strip())


def outcome(trace: BanditsTrace, t: int) -> str:
    played = min(t, trace.length)
    if not trace.scene.is_simulated:  # regret would give a game's means away
        return f"won {rounded(trace.score.winnings[played])} in {counted(played, 'round')}"
    return f"{trace.scene.shown_measure} {rounded(trace.score.regret[played])} in {counted(played, 'round')}"


def rule_lines(trace: BanditsTrace, t: int, phase: Phase) -> list[str]:
    """The algorithm, with this round's numbers in the lines that have been reached."""
    if t == 0 or trace.learner is None:
        return trace.narrator.steps(None)
    lines = trace.narrator.steps(float(trace.credits[t - 1]) if phase is Phase.UPDATE else None)
    if phase >= Phase.REVEAL:
        name, reward = _pulled_and_paid(trace, t)
        lines[1] += f":  {name} pays {rounded(reward)}"
    return lines


def bound(trace: BanditsTrace, t: int, is_drawn: bool) -> str:
    values = trace.bounds(np.array([t]))
    if trace.learner and (likely := likely_bound(trace.scene, trace.learner)):
        return f"final regret ≤ {rounded(likely)}, with probability ≥ {1 - UNLUCKY:.0%}"
    if values is None:
        return "its bound does not apply yet" if is_drawn else trace.narrator.why_no_bound
    value = rounded(values[0])
    formula = trace.scene.chosen_learner.bound_formula
    if is_drawn:
        return f"expected ≤ {formula} = {value}" if formula else f"expected ≤ {value}"
    if values[0] < t:
        return f"bound {value}, whose curve would not fit"
    relation = "equals" if values[0] == t else "exceeds"
    return f"bound {value} {relation} the rounds played, so says nothing"


def race_lesson(scene: BanditsScene) -> str:
    if scene.is_game:
        return "Pulling a new arm teaches you something; pulling the best so far pays. You need some of each."
    if scene.best_share:
        return BEST_ARM_MEANING
    if FULL_INFORMATION in scene.rivals:
        return (
            "“Full information” sees every arm’s reward, so the bound on its expected regret grows with √(ln K). "
            "Seeing one reward makes that √(K ln K). Raise K and compare."
        )
    if scene.source.race_lesson:
        return scene.source.race_lesson
    if scene.shown_measure == "regret":
        return (
            "Regret is against the best single arm so far. Following a change can beat every single arm, "
            "which makes it negative. A new best arm makes a kink."
        )
    return "On fixed coins, EXP3 is often not the best: it pays for a guarantee that holds on any rewards at all."


def _pulled_and_paid(trace: BanditsTrace, t: int) -> tuple[str, float]:
    return trace.arms.names[trace.score.pulled[t - 1]], float(trace.score.rewards[t - 1])


def _got(reward: float) -> str:
    if reward == 1:
        return "won"
    if reward == 0:
        return "got nothing"
    return f"got {rounded(reward)}"


def _own_story(trace: BanditsTrace, t: int) -> Story:
    rounds = trace.scene.horizon
    score = trace.score
    if t == 0:
        return Story(
            f"You have {counted(rounds, 'pull')}. Win as much as you can",
            "The means are hidden, and shuffled. Click an arm, or press its number.",
        )
    if t < rounds:
        name, reward = _pulled_and_paid(trace, t)
        return Story(
            f"Round {t:,}: you pulled {name} and {_got(reward)}",
            f"You have won {rounded(score.winnings[t])}, with {counted(rounds - t, 'pull')} left.",
        )
    best = trace.arms.names[trace.true_totals(t).argmax()]
    return Story(
        f"You won {rounded(score.winnings[t])}; always pulling {best} would have won {rounded(score.best[t])}",
        f"Your regret is {rounded(score.shortfall)}. The algorithms had the same rewards. "
        "In so few rounds, luck counts for a lot.",
    )


def _story_by_hand(trace: BanditsTrace, t: int, phase: Phase) -> Story:
    """The user chose the arms, so it never says why the algorithm did."""
    title = trace.scene.chosen_learner.title
    if t == 0:
        advice = "Click an arm and say what it pays, or type the pulls in the sidebar."
        return Story(f"You give each pull and its reward, and {title} learns from it", advice)
    if phase is Phase.PREDICT:
        return Story(f"Round {t:,}: before the pull", trace.narrator.idea)
    name, reward = _pulled_and_paid(trace, t)
    headline = f"Round {t:,}: {name} is pulled, and pays {rounded(reward)}"
    if phase is Phase.REVEAL:
        return Story(headline, f"That is all that {title} sees of this round.")
    return Story(headline, trace.narrator.effect(trace.pull(t)))
