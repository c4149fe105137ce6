from decimal import Decimal

import numpy as np
import pytest

from engine.words import letter
from gui.widgets.curves import thinned

LAB = "bandits"


def test_a_round_shows_its_pull_and_its_update(user):
    trace = user.lab.trace
    t = int(np.argmax(trace.rewards)) + 1
    user.lab.playback.seek(t)
    assert user.headline == f"Round {t}: EXP3 pulled {letter(trace.pulled[t - 1])} and won"
    assert "1 / 0.2 = 5" in user.detail
    assert user.lab.rule.lines[2] == "multiply its weight by exp(γ · 5 / 5) = 1.05"


def test_editing_a_mean_changes_the_winner(user):
    user.fill_cell(user.lab.means, 0, 0, "1")
    user.press("End")
    assert user.scene.means[0] == 1
    assert user.lab.probabilities.accessibleDescription().startswith("A 9")


@pytest.mark.parametrize("arms", [2, 17, 100])
def test_changing_k_during_playback(user, arms):
    means = user.scene.means
    user.press("]", "]", "]", "Space")
    user.fill("Arms K", str(arms))
    assert (user.lab.playback.playing, user.lab.trace.arms, user.scene.means[:2]) == (True, arms, means[:2])


def test_bad_settings_are_explained_and_change_nothing(user):
    before = user.scene
    user.fill_cell(user.lab.means, 1, 0, "1.5")
    assert "arm B must be between 0 and 1, not 1.5" in user.notice
    user.fill("Exploration γ", "0")
    assert "above 0" in user.notice
    assert user.scene == before


def test_gamma_is_tuned_again_when_emptied(user):
    tuned = user.lab.trace.gamma
    user.fill("Exploration γ", "0.5")
    assert (user.scene.gamma, user.lab.trace.gamma) == (Decimal("0.5"), 0.5)
    user.fill("Exploration γ", "")
    assert user.lab.trace.gamma == tuned


def test_the_plot_names_the_regret_that_it_shows(user):
    user.press("End")
    for title, values in (("Pseudo-regret", user.lab.trace.pseudo_regret), ("Regret", user.lab.trace.regret)):
        assert user.lab.regret.accessibleName() == f"{title}, one run"
        assert user.lab.regret.series[-1].ys[-1] == values[-1]
        user.control("Plot").setFocus()
        user.press("Down")


def test_a_long_run_is_superseded_by_the_next_change(user):
    field = user.control("Rounds T")
    field.entered.emit("1,000,000")
    assert user.lab.tasks.busy
    field.entered.emit("50")
    user.settle()
    assert user.lab.playback.length == 50


def test_thinning_a_curve_keeps_its_extremes_and_its_end():
    values = np.random.default_rng(0).normal(size=50_001).cumsum()
    xs, ys = thinned(values, 100_000)
    assert len(xs) < 300
    assert (ys.min(), ys.max(), xs[-1]) == (values.min(), values.max(), 50_000)
