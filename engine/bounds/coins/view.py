"""The coins' two tabs: their panels, controls and facts."""

import math
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from engine.bounds.coins import luckiest, narration
from engine.bounds.coins.tails import epsilon_up_to, tails_of
from engine.bounds.coins.trace import FIRST, LUCKIEST, RANDOM, CoinsTrace, LuckiestTrace, flip_coins, flip_rounds
from engine.bounds.coins.words import words_for
from engine.bounds.dials import SEED, count_dial, share_dial
from engine.bounds.quantities import HUNDREDTHS
from engine.bounds.scene import BoundsScene
from engine.bounds.view import FIRST_IDEAS, BoundsView
from engine.core import limits
from engine.core.jobs import Job, instantly
from engine.declarations.bindings import Binding, attribute, decimal
from engine.declarations.controls import (
    ButtonControl,
    CountControl,
    RemarkControl,
    Sheet,
    SwitchControl,
    TextControl,
    folded,
)
from engine.declarations.facts import Fact, FactGroup, whole_trace
from engine.declarations.panels import Layer, Panel, Rank, Tab
from engine.text.expressions import parse_count
from engine.text.words import Story, chance_from_log

EXACT_LAYER = Layer("binomial", "The exact chances")
TAIL_LAYER = Layer("tail", "The tail")
_LAYERS = (EXACT_LAYER, TAIL_LAYER)

PILE = Panel("coin-pile", "The pile of shares", layers=_LAYERS)
HAND = Panel("coin-flips", "The flips of one coin", Rank.ASIDE)
CHANCES = Panel("coin-chances", "The tails beside Hoeffding’s bound")
ROUND_PILE = Panel("round-of-coins", "One round of flipping", layers=_LAYERS)
THREE_PILES = Panel("three-coins", "The three coins, over all rounds", layers=_LAYERS)
LUCKY_CHANCES = Panel("lucky-chances", "The chances beside their bounds")
FLIP_AGAIN = ButtonControl[BoundsScene]("flip-again", "Flip again", is_primary=True, tip="All afresh, by the next seed")

_EPSILONS = ("0.001", "0.002", "0.005", *HUNDREDTHS[1:])


_OF_ONE: list[Fact[Any]] = [
    Fact("at_most", int, "The most heads of a coin in the low tail.", lambda trace: trace.tails.at_most),
    Fact("one", float, "The exact chance of the low tail, for one coin.", lambda trace: math.exp(trace.tails.log_low)),
    Fact("log10_one", float, "Its logarithm to base 10; none if it is 0.", lambda trace: trace.tails.log10_low),
    Fact("hoeffding", float, "Hoeffding’s 2 exp(−2mε²).", lambda trace: math.exp(trace.tails.log_hoeffding)),
]
_OF_THE_PILE: list[Fact[CoinsTrace]] = [
    Fact("both", float, "The exact chance of either tail, for one coin.", lambda trace: math.exp(trace.tails.log_both)),
    Fact("strays", int, "The number of coins that fell in either tail.", lambda trace: trace.strays(trace.length)),
    Fact("heads", int, "The heads of the first coin.", lambda trace: trace.heads[0]),
]
_OF_THE_LUCKIEST: list[Fact[LuckiestTrace]] = [
    Fact("any", float, "The exact chance that some coin is in that tail.", lambda trace: math.exp(trace.tails.log_any)),
    Fact("union", float, "The union bound, N times Hoeffding’s.", lambda trace: math.exp(trace.tails.log_union)),
    Fact("lowest", float, "The expected lowest share of heads.", lambda trace: trace.tails.lowest),
    *(
        Fact[LuckiestTrace](
            f"{name}_strays",
            int,
            f"The rounds in which the {name} coin fell in the low tail.",
            lambda trace, pick=pick: trace.in_tail(pick, trace.length),  # type: ignore[misc]
        )
        for name, pick in (("first", FIRST), ("random", RANDOM), ("luckiest", LUCKIEST))
    ),
]


def _at_most(scene: BoundsScene) -> str:
    heads = tails_of(scene.coins).at_most
    return f"{heads:,}" if heads >= 0 else ""


def _with_at_most(scene: BoundsScene, text: str) -> BoundsScene:
    epsilon = epsilon_up_to(parse_count(text), scene.coins)
    return replace(scene, coins=replace(scene.coins, epsilon=epsilon))


def _controls() -> Sheet[BoundsScene]:
    return [
        FLIP_AGAIN,
        count_dial("coins.coins", "Coins N", 1, limits.COINS),
        count_dial("coins.flips", "Flips m", 1, limits.FLIPS),
        share_dial("coins.epsilon", "Distance ε", _EPSILONS),
        SwitchControl("coins.as_hypotheses", "Coins as hypotheses", attribute("coins.as_hypotheses")),
        RemarkControl("about-coins", "About the experiment", narration.about),
        *folded(
            TextControl("coins.bias", "Chance of heads", decimal("coins.bias")),
            TextControl("heads-in-tail", "Most heads in the low tail, K", Binding(_at_most, _with_at_most)),
        ),
    ]


class CoinsView(BoundsView[CoinsTrace]):
    tab = Tab("coins", "Coins", [PILE, CHANCES, HAND], group=FIRST_IDEAS)
    facts = FactGroup(lambda scene: instantly(flip_coins(scene)), [*_OF_ONE, *_OF_THE_PILE])
    piles_up = True

    def controls(self) -> Sheet[BoundsScene]:
        return [*_controls(), SEED]

    def question(self, scene: BoundsScene) -> object:
        return tails_of(scene.coins), scene.seed

    def length(self, scene: BoundsScene) -> int:
        return flip_coins(scene).length

    def run(self, scene: BoundsScene, report: Callable[[CoinsTrace], None]) -> Job[CoinsTrace]:
        return instantly(flip_coins(scene))

    def story(self, scene: BoundsScene, trace: CoinsTrace, t: int) -> Story:
        return narration.story(scene.coins, trace, t, shows_tails=not scene.hides(TAIL_LAYER.id))

    def unit(self, scene: BoundsScene) -> str:
        words = words_for(scene.coins)
        return words.flip if scene.coins.coins == 1 else words.coin

    def outcome(self, scene: BoundsScene, trace: CoinsTrace) -> str:
        return f"strays with chance {chance_from_log(trace.tails.log_both)}"


class LuckiestView(BoundsView[LuckiestTrace]):
    tab = Tab("luckiest", "The luckiest coin", [ROUND_PILE, LUCKY_CHANCES, THREE_PILES], group=FIRST_IDEAS)
    facts = FactGroup(flip_rounds, [*_OF_ONE, *_OF_THE_LUCKIEST], take=whole_trace)
    piles_up = True

    def controls(self) -> Sheet[BoundsScene]:
        return [*_controls(), CountControl("coins.rounds", "Rounds", attribute("coins.rounds"), is_folded=True), SEED]

    def question(self, scene: BoundsScene) -> object:
        return tails_of(scene.coins), scene.coins.rounds, scene.seed

    def length(self, scene: BoundsScene) -> int:
        return scene.coins.rounds

    def run(self, scene: BoundsScene, report: Callable[[LuckiestTrace], None]) -> Job[LuckiestTrace]:
        return flip_rounds(scene, report)

    def story(self, scene: BoundsScene, trace: LuckiestTrace, t: int) -> Story:
        return luckiest.story(scene.coins, trace, t)

    def unit(self, scene: BoundsScene) -> str:
        return "round"

    def outcome(self, scene: BoundsScene, trace: LuckiestTrace) -> str:
        return f"some coin in the tail with chance {chance_from_log(trace.tails.log_any)}"
