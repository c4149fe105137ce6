"""The trials in words."""

from engine.bounds.scene import BoundsScene
from engine.bounds.trials.trace import TrialsTrace
from engine.bounds.trials.worlds import Fit, misuses_bound, world_type
from engine.text.words import Story, counted, percent, rounded


def about(scene: BoundsScene) -> str:
    return f"{world_type(scene.trials).about} Each sample is fitted by the lowest training error."


def verdict(trace: TrialsTrace) -> Story:
    delta = _as_percent(float(trace.delta))
    samples = len(trace.fits)
    tally = f"failed in {trace.failures:,} of {counted(samples, 'sample')} ({percent(trace.failures / samples)})"
    epsilon = rounded(trace.epsilon)
    honest = trace.honest_epsilon
    if honest is not None and misuses_bound(trace.settings):
        return Story(
            f"The bound for one hypothesis {tally}; δ is {delta}",
            f"We kept the luckiest of {trace.world.size:,}, so that bound ({epsilon}) does not apply. "
            f"The union bound ({rounded(honest)}) does, and failed in {trace.honest_failures:,}.",
        )
    if honest is not None:
        return Story(
            f"The bound {tally}; δ allows {delta}",
            f"With one hypothesis there is no luckiest to pick, so the bound for one ({epsilon}) applies. "
            "Raise |H| to spring the trap.",
        )
    return Story(
        f"The bound {tally}; δ allows {delta}",
        f"The gap is true error minus training error. In {confidence(trace)} of samples it is at most "
        f"{rounded(trace.needed)}, and the bound on it is {epsilon}: {_looseness(trace)}.",
    )


def remark_on_bound(scene: BoundsScene) -> str:
    return "misused here, with |H| = 1" if misuses_bound(scene.trials) else ""


def confidence(trace: TrialsTrace) -> str:
    return _as_percent(1 - float(trace.delta))


def sample_errors(fit: Fit) -> dict[str, str]:
    errors = {"training error": fit.train, "true error": fit.true, "gap": fit.gap}
    return {name: f"{value:.3f}".replace("-", "−") for name, value in errors.items()}


def _looseness(trace: TrialsTrace) -> str:
    if trace.needed > trace.epsilon:
        return "these samples were unlucky, as a few can be"
    if trace.needed > 1e-12:
        loose = f"loose by a factor of {rounded(trace.epsilon / trace.needed, 2)}"
    else:
        loose = "loose by any factor"
    return f"vacuous, and {loose}" if trace.epsilon >= 1 else loose


def _as_percent(share: float) -> str:
    return f"{100 * share:.10g}%"
