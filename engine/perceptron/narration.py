"""The perceptron's rounds and its bound in words, whoever supplies the points."""

import math

from engine.core.phases import Phase
from engine.geometry.points import Coordinates
from engine.perceptron.record import MistakeRecord
from engine.perceptron.run import PerceptronStep
from engine.perceptron.trace import WeightsTrace
from engine.text.decimals import shown
from engine.text.words import Story, agree, counted, letter, rounded, sign

_SHORT = 3  # coordinates; such a vector is always written out
_LONGEST_VECTOR = 12


def round_story(trace: WeightsTrace, t: int, phase: Phase) -> Story:
    step = trace.run.step(t)
    point = _introduce(trace, step)
    label = sign(step.is_positive)
    so_far = trace.run.mistakes(t)
    if phase is Phase.PREDICT:
        side = "neither side" if step.guess is None else f"the {sign(step.guess)} side"
        if not trace.is_game and trace.scene.random_mistake:
            return Story(
                f"{point} is drawn from those that w gets wrong", f"It is on {side}: w·x = {shown(step.score)}."
            )
        return Story(f"{point} arrives, and is on {side}", f"w·x = {shown(step.score)}. Is that right?")
    if not step.is_mistake:
        return Story(f"{point} is {label}, as predicted", f"y (w·x) > 0, so w stays as it is. {_tally(trace, so_far)}")
    if phase is Phase.REVEAL:
        why = "w·x = 0 takes no side, which counts as a mistake." if step.guess is None else "It was on the wrong side."
        return Story(f"{point} is {label}: mistake {so_far:,}", why)
    verb = "added to" if step.is_positive else "subtracted from"
    return Story(
        f"Mistake {so_far:,}: point {letter(step.which)} is {verb} w, which becomes {brief_vector(step.after)}",
        f"{_effect_of_update(trace, step)} {_tally(trace, so_far)}",
    )


def rule(trace: WeightsTrace, t: int, phase: Phase) -> list[str]:
    predict = "predict the sign of w·x"
    reveal = "see the label y; y (w·x) ≤ 0 is a mistake"
    update = "if so, w ← w + y x"
    if trace.run.normalised:
        update += ", then scale to length 1"
    if t > 0:
        step = trace.run.step(t)
        predict = _worked_score(step)
        if phase >= Phase.REVEAL:
            reveal = _worked_check(step)
        if phase is Phase.UPDATE:
            update = _worked_update(step, trace.run.normalised)
    return [predict, reveal, update]


def bound_text(bound: float) -> str:
    """Rounded down, so that its whole part is the number of mistakes allowed."""
    if bound >= 1e12:
        return rounded(bound)
    parts = 100 if bound < 100 else 10
    rounded_down = math.floor(bound * parts) / parts
    return f"{rounded_down:,.2f}".rstrip("0").rstrip(".")


def at_most(allowed: int) -> str:
    """A huge bound has only a float's digits, so not all are written out."""
    return f"at most {bound_text(allowed)} {agree(allowed, 'mistake', 'mistakes')}"


def adversarys_score(record: MistakeRecord, t: int) -> str:
    forced = record.mistakes(t)
    verdict = "A mistake" if forced > record.mistakes(t - 1) else "It was right"
    return f"{verdict}: {counted(forced, 'mistake')} forced, of at most {record.allowed_mistakes:,}"


def mean_updates(mean: float, digits: int = 3) -> str:
    number = rounded(mean, digits)
    return "1 update" if number == "1" else f"{number} updates"


def vector(values: Coordinates) -> str:
    return f"({', '.join(map(shown, values))})"


def brief_vector(values: Coordinates, characters: int = 28) -> str:
    """A long one is cut short."""
    whole = vector(values[:_LONGEST_VECTOR])
    if len(values) <= _SHORT or (len(values) <= _LONGEST_VECTOR and len(whole) <= characters):
        return whole
    return f"({', '.join(map(shown, values[:2]))}, …)"


def signed_name(index: int, label: int) -> str:
    return sign(label > 0) + letter(index)


def _introduce(trace: WeightsTrace, step: PerceptronStep) -> str:
    name = letter(step.which)
    if trace.run.passes == 1:
        return f"Point {name}"
    return f"Pass {step.pass_number:,}: point {name}"


def _effect_of_update(trace: WeightsTrace, step: PerceptronStep) -> str:
    if not any(step.point):
        return "This point is the origin, so w stays as it was, and no w gets it right."
    if trace.run.normalised:
        return "Before w is scaled, adding y x raises y (w·x) for this point."
    return "Adding y x raises y (w·x) for this point."


def _tally(trace: WeightsTrace, so_far: int) -> str:
    if trace.allowed_mistakes is None:
        return f"Mistakes so far: {so_far:,}."
    return f"Mistakes so far: {so_far:,}, of at most {bound_text(trace.allowed_mistakes)}."


def _worked_score(step: PerceptronStep) -> str:
    if "…" in brief_vector(step.before) + brief_vector(step.point):
        return f"w·x, a sum of {len(step.point):,} products, is {shown(step.score)}"
    return f"w·x = {vector(step.before)}·{vector(step.point)} = {shown(step.score)}"


def _worked_check(step: PerceptronStep) -> str:
    verdict = "≤ 0: a mistake" if step.is_mistake else "> 0: right"
    return f"y = {sign(step.is_positive)}1, so y (w·x) = {shown(step.label * step.score)} {verdict}"


def _worked_update(step: PerceptronStep, is_normalised: bool) -> str:
    if not step.is_mistake:
        return "no mistake, so w stays"
    total = f"w {sign(step.is_positive)} x"
    if len(step.point) <= _SHORT:
        total = f"{vector(step.before)} {sign(step.is_positive)} {vector(step.point)}"
    if is_normalised:
        return f"w ← {total}, scaled to length 1 = {brief_vector(step.after)}"
    return f"w ← {total} = {brief_vector(step.after, 44)}"
