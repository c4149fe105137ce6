"""The headlines of the tabs that are about more than the round on show."""

from engine.perceptron.learning_curves import LearningCurves
from engine.perceptron.modes.perceptron.margins import MistakesByMargin
from engine.perceptron.modes.perceptron.trace import PerceptronTrace
from engine.perceptron.narration import at_most, bound_text, mean_updates
from engine.perceptron.orders import MistakesByOrder
from engine.perceptron.settings import PerceptronSettings
from engine.perceptron.shortfalls import Shortfalls
from engine.perceptron.trace import WeightsTrace
from engine.text.decimals import shown
from engine.text.words import Story, agree, counted, percent, rounded


def orders_story(trace: WeightsTrace, result: MistakesByOrder | None) -> Story:
    if result is None:
        return Story("Playing the same points in other orders…", "")
    orders = counted(len(result.mistakes), "order")
    limit = trace.scene.schedule.most_updates
    if result.fewest == limit and result.unfinished:
        headline = f"In {orders}, the same points always reach the limit of {counted(limit, 'update')}"
    elif result.fewest == result.most:
        headline = f"In {orders}, the same points always cost {counted(result.most, 'mistake')}"
    else:
        headline = f"In {orders}, the same points cost from {result.fewest:,} to {result.most:,} mistakes"
    detail = f"The order on the canvas costs {trace.run.total_mistakes:,}."
    if result.unfinished and result.most == limit:
        detail += " The limit cuts runs short."
    if trace.allowed_mistakes is not None:
        detail += f" No order can cost more than {bound_text(trace.allowed_mistakes)}."
    return Story(headline, detail)


def margins_story(scene: PerceptronSettings, result: MistakesByMargin | None) -> Story:
    if result is None:
        return Story("Drawing samples…", "")
    column = result.column_of(scene.margin)
    worst = counted(int(result.worst[column]), "mistake")
    return Story(
        f"With a margin of γ = {shown(scene.margin)}, the worst sample costs {worst}",
        f"Over {counted(len(result.mistakes), 'simulated sample')}, the mean is {rounded(result.mean[column])}. "
        f"The bound R²/γ² is {rounded(result.bounds[column], 4)}: halving γ makes it four times as large.",
    )


def shortfall_story(found: Shortfalls, t: int, picks_mistakes: bool = False) -> Story:
    """Before the first round, it is about the whole run."""
    run = found.run
    if not run.sample.points:
        return Story("There are no points yet", "")
    if run.normalised:
        return Story("There is no bound while w is normalised", "The proof needs w to change only by adding y x.")
    t = t or run.rounds
    allowed = int(found.bound(t))
    short = f"{counted(found.short_points, 'point')} {agree(found.short_points, 'falls', 'fall')} short"
    detail = (
        f"R = {rounded(found.radius)} and D = {rounded(found.total(t))}. The perceptron makes {run.mistakes(t):,}. "
    )
    if picks_mistakes:
        detail += "In this order every round is a mistake, so any bound says nothing. Choose another order."
    elif run.mistakes(t) == t:
        detail += "That is one in every round, so any bound says nothing."
    elif allowed >= t:
        detail += "The bound allows one in every round, so it says nothing. Another u or γ may do better."
    elif found.short_points > len(run.sample.points) / 2:
        detail += "A wide band can pay even so, since the bound divides by γ."
    else:
        detail += "Every u and γ give a bound that holds: which give the lowest?"
    return Story(f"{short}: {at_most(allowed)} in {counted(t, 'round')}", detail)


def shortfall_lesson(found: Shortfalls, t: int) -> str:
    if found.run.normalised or not found.run.sample.points:
        return "It is for the plain perceptron, on any points."
    t = t or found.run.rounds
    numbers = f"(({rounded(found.radius)} + {rounded(found.total(t))})/{rounded(found.gamma)})²".replace(" ", "\u00a0")
    words = "A point falls short by γ − y (u·x), if that is above 0. D² adds up the squares, round by round."
    if found.run.sample.has_bias:
        words += " With a bias, the points are lifted."
    return f"{words}\nMistakes ≤ ((R + D)/γ)² = {numbers} ≈ {bound_text(found.bound(t))}."


def errors_story(trace: PerceptronTrace, curves: LearningCurves | None) -> Story:
    if curves is None:
        return Story("Counting the errors after each update…", "")
    if not trace.places:
        return Story("There are no points yet", "")
    headline = f"{trace.kept.title} ends with a training error of {percent(curves.training[-1])}"
    if curves.test is not None:
        headline = (
            f"{trace.kept.title}: training error {percent(curves.training[-1])}, test error {percent(curves.test[-1])}"
        )
    detail = f"After {counted(trace.run.total_mistakes, 'update')}."
    if curves.runs > 1:
        detail = f"Means over {curves.runs:,} runs, which make {mean_updates(curves.mean_mistakes, 4)} on average."
    if not trace.keeps_last:
        detail += f" The last w ends with a training error of {percent(curves.of_last[-1])}."
    if curves.runs > 1:
        detail += " Play shows the first run."
    return Story(headline, detail)


_ABOUT_KEEPING = {
    "last": "An update helps one point and may spoil many, so the error of the last w can rise as well as fall.",
    "pocket": "The pocket keeps the w with the fewest training errors so far. That never rises; a test error can.",
    "average": "The average is the mean of w over the examples seen. A w that stays right for long counts for more.",
}


def errors_lesson(trace: PerceptronTrace) -> str:
    words = _ABOUT_KEEPING[trace.scene.keep]
    return words if trace.test else f"{words} For a test error on your own points, open a test table."
