"""Training error and true error, in words."""

from engine.bounds.gauges import Gauge, Gauges, gauge
from engine.bounds.learning.trace import LearningTrace
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Learning
from engine.text.words import Story, counted, rounded


def about(scene: BoundsScene) -> str:
    return "Simulated. Examples fall evenly on the square, and a hidden line, the target, labels them + or −."


def story(settings: Learning, trace: LearningTrace) -> Story:
    train = rounded(trace.train)
    if settings.is_revealed:
        return Story(
            f"Training error {train}, true error {rounded(trace.true)}",
            "The true error is the share of the square where your line and the target disagree: the chance of getting "
            "a new example wrong. Press “Draw a new sample”, and see which error moves.",
        )
    headline = f"Your line gets {trace.mistakes:,} of {counted(settings.m, 'example')} wrong: training error {train}"
    if trace.mistakes:
        return Story(
            headline,
            "Your line is a hypothesis: a guess at the hidden target that labeled these examples. "
            "Drag its two handles to get fewer wrong.",
        )
    return Story(headline, "It fits this sample. Will it fit new examples too? Tick “Reveal the target” to see.")


def gauges(settings: Learning, trace: LearningTrace) -> Gauges:
    true = gauge("true error", trace.true, "true")
    if not settings.is_revealed:
        true = Gauge(true.name, 0, "hidden", true.role)
    return Gauges("The errors of your line", [gauge("training error", trace.train, "seen"), true])


def outcome(settings: Learning, trace: LearningTrace) -> str:
    train = f"training error {rounded(trace.train)}"
    return f"{train}, true {rounded(trace.true)}" if settings.is_revealed else train
