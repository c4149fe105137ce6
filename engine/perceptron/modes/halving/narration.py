"""Halving over lines, in words."""

from engine.core.phases import Phase
from engine.perceptron.modes.halving.trace import HalvingTrace
from engine.text.words import Story, counted, percent, rounded, sign


def story(trace: HalvingTrace, t: int, phase: Phase) -> Story:
    if t == 0:
        return _opening(trace)
    if phase is Phase.PREDICT:
        return _prediction(trace, t)
    if phase is Phase.REVEAL:
        return _verdict(trace, t)
    return _survival(trace, t)


def rule(trace: HalvingTrace, t: int, phase: Phase) -> list[str]:
    predict = "predict the survivors’ majority"
    reveal = "see the label"
    update = "drop the lines that were wrong"
    if t > 0:
        predict += f": {trace.votes_for_plus(t):,} for +, {trace.votes_for_minus(t):,} for −, so {sign(trace.guess(t))}"
        if phase >= Phase.REVEAL:
            reveal += f": {sign(trace.label(t))}"
        if phase is Phase.UPDATE:
            update += f": {trace.survivors(t - 1):,} → {trace.survivors(t):,}"
    return [predict, reveal, update]


def analogy(trace: HalvingTrace) -> str:
    if trace.is_game:
        return (
            "The PAC bound is withdrawn: it needs points drawn at random, and you chose these. Halving’s bound, "
            "log₂|H| / T, assumes nothing about the points, and still holds."
        )
    return (
        "Halving’s mistake rate is at most log₂|H| / T, always. After T random points, with probability "
        f"{rounded(1 - float(trace.scene.delta), 6)}, no survivor’s true error (its share of the square labeled "
        "wrongly) exceeds the PAC bound (ln|H| + ln(1/δ)) / T."
    )


def _opening(trace: HalvingTrace) -> Story:
    allowed = trace.allowed_mistakes
    how = "Click in the square to place a point." if trace.is_game else "Press Play for random points."
    return Story(
        f"{len(trace.hypotheses):,} lines are the experts, and one of them is the target",
        f"Halving follows the majority of those never yet wrong, so it makes at most {allowed} mistakes. {how}",
    )


def _prediction(trace: HalvingTrace, t: int) -> Story:
    plus = trace.votes_for_plus(t)
    minus = trace.votes_for_minus(t)
    detail = f"Of the {counted(plus + minus, 'surviving line')}, {plus:,} say + and {minus:,} say −."
    if plus == minus:
        detail += " A tie predicts +."
    return Story(f"Point {t:,} arrives, and Halving predicts {sign(trace.guess(t))}", detail)


def _verdict(trace: HalvingTrace, t: int) -> Story:
    label = trace.label(t)
    dropped = counted(trace.survivors(t - 1) - trace.survivors(t), "line")
    if trace.guess(t) == label:
        return Story(f"Point {t:,} is labeled {sign(label)}, as Halving predicted", f"{dropped} got it wrong.")
    return Story(f"Point {t:,} is labeled {sign(label)}: a mistake", f"{dropped} got it wrong, which is at least half.")


def _survival(trace: HalvingTrace, t: int) -> Story:
    left = trace.survivors(t)
    tally = f"{counted(trace.mistakes(t), 'mistake')} of at most {trace.allowed_mistakes}"
    if left == 1:
        return Story(f"Only the target is left, after {tally}", "No more mistakes are possible.")
    return Story(
        f"{left:,} of {len(trace.hypotheses):,} lines survive, after {tally}",
        f"They still disagree on {percent(trace.agreement(t).open_share)} of the square, left unshaded. "
        "Only a point there can teach Halving anything.",
    )
