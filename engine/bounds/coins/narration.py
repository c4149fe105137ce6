"""One coin, and a pile of them, in words."""

import math

from engine.bounds.coins.tails import Tails
from engine.bounds.coins.trace import CoinsTrace
from engine.bounds.coins.words import words_for
from engine.bounds.gauges import Gauge, GaugeRole, Gauges, gauge
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Coins
from engine.text.decimals import shown
from engine.text.words import Story, chance_from_log, counted, rounded


def about(scene: BoundsScene) -> str:
    if scene.coins.as_hypotheses:
        return (
            "The N coins are hypotheses, the m flips are examples, and heads is a mistake. "
            "These simulated hypotheses err independently; real ones need not."
        )
    if scene.pane == "luckiest":
        return (
            "Simulated. Each round flips N coins m times. The union bound: the chance that some coin is in the "
            "shaded tail is at most the sum of their chances."
        )
    return (
        "Simulated. Each of N coins is flipped m times. The shaded tails hold the shares that are ε or more from the "
        "chance of heads. A bound of 1 or more is vacuous: it says nothing."
    )


def story(settings: Coins, trace: CoinsTrace, t: int, shows_tails: bool = True) -> Story:
    words = words_for(settings)
    tails = trace.tails
    far = f"at least {shown(settings.epsilon)} away from {shown(settings.bias)}"
    promise = (
        f"One {words.coin}’s {words.share} lands {far} "
        f"with chance {chance_from_log(tails.log_both)}. "
        f"From m and ε alone, Hoeffding’s inequality promises at most {bound_words(tails.log_hoeffding)}."
    )
    if t == 0:
        by_hand = words.flip if trace.is_one_coin else words.coin
        flips = counted(tails.flips, words.flip)
        return Story(f"Where will the {words.share} land, in {flips}?", f"{promise} Press Step for one {by_hand}.")
    if trace.is_one_coin:
        flips_so_far = trace.flips_at(t)
        score = words.score(int(flips_so_far.sum()), t)
        return Story(f"{score}: the {words.share} is {rounded(flips_so_far.mean())}", promise)
    if not shows_tails:
        return Story(f"{words.coins(t)}, each with {counted(tails.flips, words.flip)}", promise)
    strays = f"{trace.strays(t):,} of {words.coins(t)}"
    return Story(f"For {strays}, the {words.share} is {far}", promise)


def hand_title(settings: Coins, trace: CoinsTrace, t: int) -> str:
    words = words_for(settings)
    if t == 0:
        return f"No {words.flip} yet"
    name = f"{words.coin.capitalize()} {1 if trace.is_one_coin else t:,}"
    if trace.is_one_coin:
        return f"{name}: {words.score(int(trace.flips_at(t).sum()), t)}"
    return f"{name}: {words.score(int(trace.heads[t - 1]), trace.tails.flips)}"


def setup(settings: Coins) -> str:
    words = words_for(settings)
    return f"{words.coins(settings.coins)} with {words.bias} {shown(settings.bias)}"


def marks(trace: CoinsTrace, t: int) -> list[tuple[str, float]]:
    """The coin in hand, with its share of heads, until all have landed."""
    share = trace.share_at(t)
    if share is None or t == trace.length:
        return []
    return [("so far" if trace.is_one_coin else "this one", share)]


def axis_name(settings: Coins) -> str:
    words = words_for(settings)
    return f"{words.share} in {counted(settings.flips, words.flip)}"


def low_tail(settings: Coins, tails: Tails) -> str:
    """Empty if no coin can fall there."""
    return f"at most {counted(tails.at_most, words_for(settings).head)}" if tails.at_most >= 0 else ""


def tail_labels(settings: Coins, tails: Tails) -> tuple[str, str]:
    """For the low tail and the high one; empty for one that no coin can fall in."""
    low = f"{low_tail(settings, tails)}\nchance {chance_from_log(tails.log_low)}"
    high = f"at least {counted(tails.at_least, words_for(settings).head)}\nchance {chance_from_log(tails.log_high)}"
    return low if tails.at_most >= 0 else "", high if tails.at_least <= tails.flips else ""


def gauges(settings: Coins, trace: CoinsTrace, t: int) -> Gauges:
    words = words_for(settings)
    landed = trace.landed(t)
    strays = trace.strays(t)
    seen = Gauge("seen so far", 0, "–", "seen")
    if landed:
        seen = gauge(f"seen, in {words.coins(landed)}", strays / landed, "seen")
    rows = [seen, log_gauge("exact chance", trace.tails.log_both, "true"), hoeffding_gauge(trace.tails)]
    return Gauges(f"Straying ε = {shown(settings.epsilon)} or more, to either side", rows)


def hoeffding_gauge(tails: Tails) -> Gauge:
    return log_gauge("Hoeffding: 2 exp(−2mε²)", tails.log_hoeffding, "bound")


def log_gauge(name: str, log: float, role: GaugeRole) -> Gauge:
    return Gauge(name, math.exp(log), bound_words(log) if role == "bound" else chance_from_log(log), role)


def bound_words(log: float) -> str:
    if log >= 0:
        return f"{rounded(math.exp(log))} (≥ 1: vacuous)"
    return chance_from_log(log)
