"""The first coin, a random one and the luckiest, in words."""

from decimal import Decimal

from engine.bounds.coins.narration import bound_words, hoeffding_gauge, log_gauge, low_tail, setup
from engine.bounds.coins.tails import Tails
from engine.bounds.coins.trace import LUCKIEST, LuckiestTrace
from engine.bounds.coins.words import words_for
from engine.bounds.gauges import Gauges
from engine.bounds.settings import Coins
from engine.text.decimals import shown
from engine.text.words import Story, chance_from_log, counted, listed


def story(settings: Coins, trace: LuckiestTrace, t: int) -> Story:
    words = words_for(settings)
    played = trace.played(t)
    coins = words.coins(settings.coins)
    why = _why(settings, trace.tails)
    if played == 0:
        return Story(f"How few {words.head}s will the {words.luckiest} of {coins} show?", f"{why} Press Step.")
    score = words.score(int(trace.heads[played - 1, LUCKIEST]), settings.flips)
    return Story(f"Of {coins}, the {words.luckiest} has the fewest: {score}", why)


def _why(settings: Coins, tails: Tails) -> str:
    words = words_for(settings)
    if tails.at_most < 0:
        return f"No {words.share} can fall ε = {shown(settings.epsilon)} below {shown(settings.bias)}. Lower ε."
    of_one = (
        f"A {words.coin} picked blindly shows {low_tail(settings, tails)} with chance "
        f"{chance_from_log(tails.log_low)}, within Hoeffding’s bound, {bound_words(tails.log_hoeffding)}."
    )
    of_luckiest = f"The {words.luckiest} does with chance {chance_from_log(tails.log_any)}"
    if tails.coins == 1:
        return f"{of_one} With only one, there is no {words.luckiest} to pick."
    if tails.log_any > tails.log_hoeffding:
        return f"{of_one} {of_luckiest}: Hoeffding fails for it, and only the union bound holds."
    return f"{of_one} {of_luckiest}: also within that, but only the union bound is sure to hold."


def pick_names(settings: Coins) -> list[str]:
    return ["first", "random", words_for(settings).luckiest]


def marks(settings: Coins, trace: LuckiestTrace, t: int) -> list[tuple[str, float]]:
    """The three of this round, each with its share of heads. Those with as many heads share a name."""
    played = trace.played(t)
    if played == 0:
        return []
    heads = trace.heads[played - 1].tolist()
    names = pick_names(settings)
    if heads[LUCKIEST] <= trace.tails.at_most and heads.count(heads[LUCKIEST]) == 1:
        names[LUCKIEST] += f",\n{_deceit(settings)}"
    names_by_heads: dict[int, list[str]] = {count: [] for count in sorted(heads)}
    for name, count in zip(names, heads, strict=True):
        names_by_heads[count].append(name)
    return [(listed(together), count / settings.flips) for count, together in names_by_heads.items()]


def _deceit(settings: Coins) -> str:
    if settings.as_hypotheses:
        return "but no better"
    return "but still fair" if settings.bias == Decimal("0.5") else "but no different"


def pile_title(settings: Coins, trace: LuckiestTrace, t: int) -> str:
    played = trace.played(t)
    return f"Round {played:,}: {setup(settings)}" if played else setup(settings)


def pick_titles(settings: Coins, trace: LuckiestTrace, t: int) -> list[str]:
    rounds = counted(trace.played(t), "round")
    names = pick_names(settings)
    return [f"{name}: in the tail in {trace.in_tail(pick, t):,} of {rounds}" for pick, name in enumerate(names)]


def gauges(settings: Coins, tails: Tails) -> Gauges:
    words = words_for(settings)
    rows = [
        log_gauge("the first, or a random one", tails.log_low, "true"),
        hoeffding_gauge(tails),
        log_gauge(f"the {words.luckiest} of {tails.coins:,}", tails.log_any, "true"),
        log_gauge("union bound: N × Hoeffding", tails.log_union, "bound"),
    ]
    tail = low_tail(settings, tails)
    if not tail:
        return Gauges("At this ε, the low tail is empty", rows)
    if settings.as_hypotheses:  # real ones share a sample, and so need not
        return Gauges(f"The exact chance of {tail}, if they err independently", rows)
    return Gauges(f"The exact chance of {tail}, and its bound", rows)
