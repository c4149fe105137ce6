import csv
from decimal import Decimal

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF

from engine.bandits.learners import LEARNERS, USUAL_RIVALS
from engine.bandits.sources import ARM_SOURCES, OWN_REWARDS, TYPED_PULLS
from engine.text.words import letter

LAB = "bandits"


def seen_after(user, key):
    user.press(key)
    if user.scene.pane == "table":
        user.qtbot.waitUntil(lambda: user.lab.panes["table"].model.rounds == user.lab.playback.moment.round)
    return user.lab.panes.grab().toImage()


def test_a_round_shows_its_pull_and_its_update(user):
    trace = user.lab.trace
    t = int(np.argmax(trace.score.rewards)) + 1
    user.lab.playback.seek(t)
    assert user.headline == f"Round {t}: EXP3 pulled {letter(trace.score.pulled[t - 1])} and won"
    assert "1 / 0.2 = 5" in user.detail
    assert user.lab.rule.lines[2] == "multiply its weight by exp(γ · 5 / 5) = 1.05"


def test_editing_a_mean_changes_the_winner(user):
    user.fill_cell(user.lab.means, 0, 0, "1")
    user.press("End")
    assert user.scene.means[0] == 1
    assert user.lab.panes["run"].shares.accessibleDescription().startswith("A 9")


@pytest.mark.parametrize("arms", [2, 17, 100])
def test_changing_k_during_playback(user, arms):
    means = user.scene.means
    user.press("]", "]", "]", "Space")
    user.fill("Arms K", str(arms))
    assert (user.lab.playback.playing, len(user.lab.trace.arms), user.scene.means[:2]) == (True, arms, means[:2])


def test_bad_settings_are_explained_and_change_nothing(user):
    before = user.scene
    user.fill_cell(user.lab.means, 1, 0, "1.5")
    assert "arm B must be between 0 and 1, not 1.5" in user.notice
    user.fill("Exploration γ", "0")
    assert "above 0" in user.notice
    assert user.scene == before


def test_gamma_is_tuned_again_when_emptied(user):
    tuned = user.lab.trace.learner.gamma
    user.fill("Exploration γ", "0.5")
    assert (user.scene.gamma, user.lab.trace.learner.gamma) == (Decimal("0.5"), 0.5)
    user.fill("Exploration γ", "")
    assert user.lab.trace.learner.gamma == tuned


def test_the_plot_names_its_regret_and_ucb1s_bound_is_never_beside_the_other(user):
    user.choose("Algorithm", "UCB1")
    user.press("End")
    plot = user.lab.panes["run"].regret
    assert (plot.accessibleName(), len(plot.series)) == ("Pseudo-regret, one run", 2)
    user.control("Measure").setFocus()
    user.press("Down")
    assert (plot.accessibleName(), len(plot.series)) == ("Regret, one run", 1)
    assert plot.series[0].ys[-1] == user.lab.trace.score.best[-1] - user.lab.trace.score.winnings[-1]


def test_a_long_run_is_superseded_by_the_next_change(user):
    field = user.control("Rounds T")
    field.entered.emit("1,000,000")
    assert user.lab.tasks.busy
    field.entered.emit("50")
    user.settle()
    assert user.lab.playback.length == 50


@pytest.mark.parametrize("kind", [kind for kind in ARM_SOURCES if kind not in (OWN_REWARDS.name, TYPED_PULLS.name)])
def test_every_pane_draws_every_algorithm(user, kind):
    user.fill("Rounds T", "120")
    user.fill("Runs", "10")
    user.choose("Arms", ARM_SOURCES[kind].title)
    for learner in LEARNERS.values():
        user.control("Algorithm").picked.emit(learner.name)
        for pane in user.lab.panes.names:
            user.open_pane(pane)
            start = seen_after(user, "Home")
            end = seen_after(user, "End")
            is_still = pane == "sweep" or (pane == "estimates" and not user.lab.trace.narrator.estimated)
            is_still |= pane == "proof" and learner.name != "exp3-loss"
            assert (end == start) == is_still


def test_playing_by_click_and_key_hides_the_means_until_the_end(user):
    means = user.scene.means
    user.click("Pull the arms yourself")
    user.fill("Pulls", "3")
    assert (user.scene.means, user.lab.means.isVisible()) == (means, False)
    assert user.lab.trace.scene.means != means
    user.click(user.lab.machines, QPointF(user.lab.machines.width() - 40, 200))
    user.press("9", "2")
    user.lab.playback.advance(60)
    assert user.lab.panes["compare"].plot.accessibleDescription().count(":") == 1
    user.press("1", "1")
    user.lab.playback.advance(60)
    assert user.scene.moves == (4, 1, 0)
    won = sum(user.lab.trace.hidden(t)[arm] for t, arm in enumerate(user.scene.moves, start=1))
    assert user.headline.startswith(f"You won {won:.0f};")
    assert all(LEARNERS[name].title in user.lab.panes["compare"].plot.accessibleDescription() for name in USUAL_RIVALS)


def test_revealing_hidden_rewards_changes_the_picture_but_not_the_run(user):
    user.press("End")
    trace, hidden = user.lab.trace, user.lab.machines.grab().toImage()
    user.click("Reveal hidden rewards")
    assert user.lab.trace is trace
    assert user.lab.machines.grab().toImage() != hidden


def test_many_runs_fill_in_are_superseded_and_can_be_saved(user, tmp_path):
    pane, pulled = user.lab.panes["runs"], user.lab.trace.score.pulled
    user.open_pane("runs")
    user.control("Runs").entered.emit("1000")
    user.qtbot.waitUntil(lambda: pane.result is not None and pane.result.runs.count == 1000)
    assert (pane.tasks.busy, pane.result.runs.times[-1] < 2000, pane.save.isEnabled()) == (True, True, False)
    user.control("Runs").entered.emit("30")
    user.settle()
    assert np.array_equal(user.lab.trace.score.pulled, pulled)
    user.click("Save as CSV…")
    user.answer_dialog(tmp_path / "runs")
    last = list(csv.DictReader((tmp_path / "runs.csv").read_text("utf-8-sig").splitlines()))[-1]
    assert (last["round"], len(last)) == ("2000", 35)
    assert float(last["run 1"]) == pytest.approx(user.lab.trace.score.regret[-1])


def test_the_worst_run_is_marked_only_if_it_ends_above_the_bound(user):
    pane = user.lab.panes["runs"]
    user.open_pane("runs")
    assert pane.result.runs.above_bound == 0
    assert "worst run" not in pane.curves.accessibleDescription()

    user.lab.load(replace(user.scene, algorithm="exp3-loss", arms="close-pair", runs=1000, measure="regret"))
    user.settle()
    (dot,) = (series for series in pane.curves.series if series.style == "dots")
    assert pane.result.runs.final_bound < dot.ys[0] == max(pane.result.runs.values[-1]) < pane.curves.axes.ranges.high


def test_rewards_out_of_range_are_refused_with_an_offer_to_rescale(user, tmp_path):
    before = user.scene
    (tmp_path / "r.csv").write_text("left,right\n0,1\n2,4\n")
    user.open(tmp_path / "r.csv", confirm=False)
    assert (user.scene, "Line 3, column 1 (left)" in user.preview_status()) == (before, True)
    user.preview.rescale.click()
    user.confirm()
    assert (user.scene.table.rewards, user.lab.playback.length) == (("0 0.5", "0.25 1"), 2)


def test_a_run_by_hand_is_clicked_or_typed(user):
    user.fill("Arms K", "3")
    user.fill("Exploration γ", "0.3")
    user.choose("Arms", "Pulls that I type")
    user.click(user.lab.machines)
    user.click("B pays 1 (↑)")
    user.lab.playback.advance(60)
    user.press("1", "Down")
    user.lab.playback.advance(60)
    table = user.lab.panes["table"].model
    user.qtbot.waitUntil(lambda: table.rounds == 2)
    assert table.cells(0) == ["1", "B", "1", "3", "1", "1.35", "1", "0.309", "0.382", "0.309"]
    assert user.control("Pulls, as arm:reward").toPlainText() == "B:1, A:0"

    user.write("Pulls, as arm:reward", ", 3:0.5")
    user.press("Return")
    assert user.headline == "Round 3: C is pulled, and pays 0.5"
    user.qtbot.waitUntil(lambda: table.rounds == 3)
    view = user.lab.panes["table"].view
    assert all(view.columnWidth(column) >= view.sizeHintForColumn(column) for column in range(table.columnCount()))
    user.fill("Arms K", "2")
    assert ("Pull 3" in user.notice, len(user.scene.pulls)) == (True, 3)


def test_two_values_of_gamma_race_and_one_is_removed(user, tmp_path):
    user.fill("Runs", "20")
    user.open_pane("compare")
    pane = user.lab.panes["compare"]
    user.click("Add to the race")
    user.fill("Exploration γ", "0.5")
    user.click("Share on the best arm")
    user.press("End")
    assert all(name in pane.plot.accessibleDescription() for name in ("EXP3 (γ = 0.5)", "EXP3 (tuned γ)"))
    user.click("Save as CSV…")
    user.answer_dialog(tmp_path / "race")
    assert "EXP3 (γ = 0.5): mean share of pulls on the best arm" in (tmp_path / "race.csv").read_text("utf-8-sig")
    user.pick(user.control("Algorithms in the race").menu(), "Added: EXP3")
    assert (user.scene.rows, "tuned" in pane.plot.accessibleDescription()) == ((), False)


def test_a_sweep_over_the_rounds_shows_its_slope_without_playing_again(user):
    user.fill("Runs", "10")
    user.open_pane("sweep")
    user.choose("What to vary", "Rounds T")
    pane = user.lab.panes["sweep"]
    result = pane.result
    user.click("Log-log axes")
    assert pane.result is result
    assert f"slope {result.slopes[1].value:.2f}" in user.headline
    assert f"slope {result.slopes[1].value:.2f}" in pane.plot.accessibleDescription()


def test_the_histogram_of_exp3_ix_has_the_other_form_beside_it(user):
    user.example("EXP3-IX")
    assert user.lab.panes["runs"].histogram.accessibleDescription() == "EXP3-IX’s bound 319; EXP3 on losses; EXP3-IX"
