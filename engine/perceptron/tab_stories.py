"""The headlines of the tabs that are about more than the round on show."""

from engine.perceptron.modes.perceptron.margins import MistakesByMargin
from engine.perceptron.orders import MistakesByOrder
from engine.perceptron.settings import PerceptronSettings
from engine.perceptron.trace import WeightsTrace
from engine.text.decimals import shown
from engine.text.words import Story, counted, rounded


def orders_story(trace: WeightsTrace, result: MistakesByOrder | None) -> Story:
    if result is None:
        return Story("Playing the same points in other orders…", "")
    orders = counted(len(result.mistakes), "order")
    if result.fewest == result.most:
        headline = f"In {orders}, the same points always cost {counted(result.most, 'mistake')}"
    else:
        headline = f"In {orders}, the same points cost from {result.fewest:,} to {result.most:,} mistakes"
    detail = f"The order on the canvas costs {trace.run.total_mistakes:,}."
    if trace.allowed_mistakes is not None:
        detail += f" No order can cost more than {trace.allowed_mistakes:,}."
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
