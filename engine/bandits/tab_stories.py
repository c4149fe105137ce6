"""The headline of the Estimates tab."""

from engine.bandits.trace import BanditsTrace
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
