"""The noisy threshold in words."""

from decimal import Decimal

from engine.bounds.gauges import Gauges, gauge
from engine.bounds.scene import BoundsScene
from engine.bounds.threshold.trace import ThresholdFit, ThresholdTrace
from engine.text.decimals import shown
from engine.text.words import Story, counted, rounded


def about(scene: BoundsScene) -> str:
    return (
        "Simulated. The label is the sign of x, and the noise is its chance of being flipped. "
        "The fit is the threshold with the fewest errors, facing either way."
    )


def story(trace: ThresholdTrace) -> Story:
    mean = trace.mean
    samples = counted(len(trace.fits), "sample")
    headline = f"Mean training error {rounded(mean.train)} and true error {rounded(mean.true)}, over {samples}"
    hint = " Press Step for another sample." if trace.length > 1 else ""
    return Story(headline, _why(mean, trace.settings.noise) + hint)


def _why(mean: ThresholdFit, noise: Decimal) -> str:
    if noise == 0:
        return "With no noise some threshold fits each sample, but only the one at 0 fits the whole line."
    floor = f"No threshold’s true error is below the noise, {shown(noise)}."
    if mean.train < float(noise):
        return f"{floor} The mean training error is below it, since each fit is picked to suit its own sample."
    return f"{floor} Each fit is picked to suit its own sample, so its training error tends to flatter."


def fit_title(number: int, fit: ThresholdFit) -> str:
    side = "right" if fit.is_plus_right else "left"
    return f"Sample {number + 1:,}: the fit says + to the {side} of {rounded(fit.at, 2)}"


def fit_errors(fit: ThresholdFit) -> str:
    return f"training {rounded(fit.train)}, true {rounded(fit.true)}"


def gauges(trace: ThresholdTrace) -> Gauges:
    mean = trace.mean
    rows = [
        gauge("training error", mean.train, "seen"),
        gauge("noise: the least true error", float(trace.settings.noise), "best"),
        gauge("true error", mean.true, "true"),
        gauge("VC bound on the true error", mean.train + trace.epsilon, "bound"),
    ]
    return Gauges(f"Means over {counted(len(trace.fits), 'sample')}", rows)
