"""A run of EXP3 in words."""

from engine.bandits.scene import Measure
from engine.bandits.trace import BanditsTrace
from engine.phases import Phase
from engine.words import Story, letter, percent, rounded

MEANINGS: dict[Measure, str] = {
    "pseudo-regret": "Σ (best mean − pulled mean)",
    "regret": "best arm’s total − EXP3’s total",
}


def story(trace: BanditsTrace, t: int, phase: Phase) -> Story:
    if t == 0:
        return Story(
            f"{trace.arms} arms, and only the pulled one shows its reward",
            "EXP3 cannot see the means, so it starts with equal chances. Press Space to watch a round "
            "slowly, then raise the speed to watch it learn.",
        )
    pull = trace.pull(t)
    name, chance = letter(pull.arm), pull.before[pull.arm]
    if phase is Phase.PREDICT:
        favourite = int(pull.before.argmax())
        is_even = pull.before.max() == pull.before.min()
        lead = "All arms are equally likely" if is_even else f"{letter(favourite)} leads"
        return Story(
            f"Round {t:,}: EXP3 is about to draw an arm",
            f"{lead}, at {percent(pull.before[favourite])}. Exploration keeps every arm at "
            f"γ / K = {rounded(100 * trace.gamma / trace.arms, 2)}% or more.",
        )
    headline = f"Round {t:,}: EXP3 pulled {name} and {'won' if pull.reward else 'got nothing'}"
    if phase is Phase.REVEAL:
        return Story(headline, f"{name} paid {rounded(pull.reward)}. What the other arms would have paid stays hidden.")
    if not pull.reward:
        return Story(headline, "A reward of 0 counts as 0 however unlikely the pull was, so no weight changes.")
    return Story(
        headline,
        f"{name}’s chance was {percent(chance)}, so its reward counts as {rounded(pull.reward)} / "
        f"{rounded(chance)} = {rounded(pull.estimate)}. That makes up for the rounds in which it goes unseen.",
    )


def rule(trace: BanditsTrace, t: int, phase: Phase) -> list[str]:
    """The algorithm, with this round's numbers in the lines that have been reached."""
    lines = [
        f"mix the weights with γ = {rounded(trace.gamma)} of uniform exploration",
        "draw an arm and see its reward only",
        "multiply its weight by exp(γ · (reward / chance) / K)",
    ]
    if t and phase >= Phase.REVEAL:
        pull = trace.pull(t)
        lines[1] += f":  {letter(pull.arm)} pays {rounded(pull.reward)}"
        if phase is Phase.UPDATE:
            factor = rounded(pull.factor, 4)
            lines[2] = f"multiply its weight by exp(γ · {rounded(pull.estimate)} / {trace.arms}) = {factor}"
    return lines


def bound(trace: BanditsTrace, t: int, is_drawn: bool) -> str:
    if is_drawn:
        return f"expected ≤ (e−1)γt + K ln K/γ = {rounded(trace.bound(t))}"
    return f"bound {rounded(trace.bound(t))} > t: it says nothing yet"
