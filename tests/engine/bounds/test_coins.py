import math
from decimal import Decimal
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine.bounds.coins import luckiest, narration
from engine.bounds.coins.piles import columns_for
from engine.bounds.coins.tails import epsilon_up_to, tails_of
from engine.bounds.coins.trace import FIRST, LUCKIEST, RANDOM, flip_coins, flip_rounds
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Coins
from engine.core.jobs import finish

biases = st.sampled_from(["0", "0.01", "0.3", "0.5", "0.7", "1"]).map(Decimal)
epsilons = st.sampled_from(["0.001", "0.1", "0.2", "0.3", "0.5", "1"]).map(Decimal)
any_coins = st.builds(Coins, st.integers(1, 300), st.integers(1, 3000), biases, epsilons, st.just(5), st.booleans())


@given(st.integers(1, 3), st.integers(1, 3), biases, epsilons)
def test_the_exact_chances_against_every_way_that_the_coins_can_fall(coins, flips, bias, epsilon):
    p = Fraction(bias)
    one = both = some = lowest = 0
    for outcome in product(product([0, 1], repeat=flips), repeat=coins):
        shares = [Fraction(sum(coin), flips) for coin in outcome]
        chance = math.prod(p if flip else 1 - p for coin in outcome for flip in coin)
        one += chance * (p - shares[0] >= epsilon)
        both += chance * (abs(p - shares[0]) >= epsilon)
        some += chance * (p - min(shares) >= epsilon)
        lowest += chance * min(shares)
    tails = tails_of(Coins(coins, flips, bias, epsilon))
    found = [math.exp(tails.log_low), math.exp(tails.log_both), math.exp(tails.log_any), tails.lowest]
    assert found == pytest.approx([float(each) for each in (one, both, some, lowest)], rel=1e-12, abs=1e-15)


@pytest.mark.parametrize(("flips", "at_most"), [(2000, 3), (20_000, 5000), (20_000, 9900), (100_000, 0)])
def test_a_tiny_tail_against_whole_numbers(flips, at_most):
    ways = term = 1
    for heads in range(at_most):
        term = term * (flips - heads) // (heads + 1)
        ways += term
    answer = engine.run_experiment("coins", coins=100_000, flips=flips, at_most=at_most)
    assert answer["log10_one"] == pytest.approx(math.log10(ways) - flips * math.log10(2), rel=1e-10)


def test_a_rare_tail_among_many_coins_keeps_its_digits():
    answer = engine.run_experiment("coins", coins=100_000, flips=50, at_most=0)
    assert answer["any"] == pytest.approx(-math.expm1(100_000 * math.log1p(-(2.0**-50))), rel=1e-11, abs=0)


def test_known_values(ask):
    answer = ask("coins --coins 500 --flips 20 --bias 0.5 --at-most 4", "experiment")
    expected = {"one": 0.00590896606445, "any": 0.948349042299, "hoeffding": 0.0546474448946, "lowest": 0.173518705301}
    assert {key: answer[key] for key in expected} == pytest.approx(expected, rel=1e-10)


def test_above_the_mean_there_is_no_bound(ask):
    answer = ask("coins --flips 10 --at-most 9", "experiment")
    assert answer["one"] == pytest.approx(1023 / 1024)
    assert answer["hoeffding"] is None


@given(any_coins)
def test_hoeffding_holds_for_one_coin_and_the_union_bound_for_the_luckiest(settings):
    tails = tails_of(settings)
    assert tails.log_both <= tails.log_hoeffding
    assert tails.log_low - 1e-9 <= tails.log_any <= tails.log_union


@given(st.integers(1, 100_000), st.data())
def test_a_typed_end_of_the_tail_comes_back(flips, data):
    heads = data.draw(st.integers(0, (flips - 1) // 2))
    assert tails_of(Coins(flips=flips, epsilon=epsilon_up_to(heads, Coins(flips=flips)))).at_most == heads


@given(any_coins, st.integers(0, 9))
def test_the_pile_holds_every_coin_and_the_flips_add_up(settings, seed):
    trace = flip_coins(BoundsScene(coins=settings, seed=seed))
    pile = trace.pile(trace.length)
    assert pile.counts.sum() == settings.coins
    assert pile.chances.sum() == pytest.approx(1)
    assert pile.counts.max() <= pile.top
    assert trace.flips_at(trace.length).sum() == trace.heads[-1]
    starts = columns_for(trace.tails).starts
    assert (np.diff(starts) > 0).all()
    assert trace.tails.at_most + 1 in starts or trace.tails.at_most < starts[0]


def test_simulated_coins_follow_the_exact_chances():
    scene = BoundsScene(coins=Coins(100_000, 10, Decimal("0.3")))
    pile = flip_coins(scene).pile(100_000)
    assert pile.counts / 100_000 == pytest.approx(pile.chances, abs=0.005)
    first_flips = [flip_coins(scene).flips_at(t)[0] for t in range(1, 40)]
    assert 0 < sum(first_flips) < 25


def test_the_three_coins_follow_their_exact_chances():
    trace = finish(flip_rounds(BoundsScene(coins=Coins(20, 10, rounds=1000))))
    for pick in (FIRST, RANDOM, LUCKIEST):
        pile = trace.pile_of_pick(pick, 1000)
        assert pile.counts / 1000 == pytest.approx(pile.chances, abs=0.05)
    assert (trace.heads[:, FIRST] != trace.heads[:, RANDOM]).any()
    for t in (1, 500, 1000):
        assert trace.pile_of_round(t).counts.nonzero()[0][0] == trace.heads[t - 1, LUCKIEST]


@given(any_coins, st.integers(0, 5))
def test_what_is_said_of_the_coins(settings, t):
    scene = BoundsScene(coins=settings)
    rounds = finish(flip_rounds(scene))
    tails = rounds.tails
    story = luckiest.story(settings, rounds, t)
    assert ("Hoeffding fails" in story.detail) == (tails.log_any > tails.log_hoeffding)
    is_fair = settings.bias == Decimal("0.5")
    assert is_fair or not any("fair" in name for name, _ in luckiest.marks(settings, rounds, t))

    coins = flip_coins(scene)
    words = " ".join([*story, *narration.story(settings, coins, min(t, coins.length))])
    assert ("coin" in words or "head" in words) != settings.as_hypotheses
