"""Halving over lines, in words."""

from engine.core.phases import Phase
from engine.perceptron.halving import HalvingTrace
from engine.text.words import Story, counted, percent, rounded, sign


def story(trace: HalvingTrace, t: int, phase: Phase) -> Story:
    size = len(trace.hypotheses)
    allowed = int(trace.mistake_bound)
    if t == 0:
        how = "Click in the square to place a point." if trace.scene.by_click else "Press Play for random points."
        return Story(
            f"{size:,} lines are the experts, and one of them is the target",
            f"Halving follows the majority of those never yet wrong, so it makes at most {allowed} mistakes. {how}",
        )
    before = trace.survivors(t - 1)
    plus = trace.votes_for_plus(t)
    label = bool(trace.advice.outcomes[t - 1])
    was_wrong = trace.guess(t) != label
    if phase is Phase.PREDICT:
        return Story(
            f"Point {t:,} arrives, and Halving predicts {sign(trace.guess(t))}",
            f"Of the {counted(before, 'surviving line')}, {plus:,} say + and {before - plus:,} say −."
            + " A tie predicts +." * (2 * plus == before),
        )
    left = trace.survivors(t)
    if phase is Phase.REVEAL:
        return Story(
            f"It is {sign(label)}: {'a mistake' if was_wrong else 'Halving was right'}",
            f"{counted(before - left, 'line')} got it wrong{', which is at least half' * was_wrong}.",
        )
    tally = f"{counted(trace.mistakes(t), 'mistake')} of at most {allowed}"
    if left == 1:
        return Story(f"Only the target is left, after {tally}", "No more mistakes are possible.")
    return Story(
        f"{left:,} of {size:,} lines survive, after {tally}",
        f"They still disagree on {percent(trace.agreement(t).open_share)} of the square, left unshaded. "
        "Only a point there can teach Halving anything.",
    )


def rule(trace: HalvingTrace, t: int, phase: Phase) -> list[str]:
    lines = ["predict the survivors’ majority", "see the label", "drop the lines that were wrong"]
    if t:
        before = trace.survivors(t - 1)
        plus = trace.votes_for_plus(t)
        lines[0] += f": {plus:,} for +, {before - plus:,} for −, so {sign(trace.guess(t))}"
        lines[1] += f": {sign(bool(trace.advice.outcomes[t - 1]))}" * (phase >= Phase.REVEAL)
        lines[2] += f": {before:,} → {trace.survivors(t):,}" * (phase is Phase.UPDATE)
    return lines


def analogy(trace: HalvingTrace) -> str:
    if trace.scene.by_click:
        return (
            "The PAC bound is withdrawn: it needs points drawn at random, and you chose these. Halving’s bound, "
            "log₂|H| / T, assumes nothing about the points, and still holds."
        )
    return (
        "Halving’s mistake rate is at most log₂|H| / T, always. After T random points, with probability "
        f"{rounded(1 - float(trace.scene.delta), 6)}, no survivor’s true error (its share of the square labeled "
        "wrongly) exceeds the PAC bound (ln|H| + ln(1/δ)) / T."
    )
