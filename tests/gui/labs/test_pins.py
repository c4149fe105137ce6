import pytest

from engine.formats.examples import examples
from engine.subjects import SUBJECTS
from gui.widgets.plots.plot import Plot
from tests.gui.labs.test_every_lab import visit_every_tab
from tests.gui.labs.test_stage import words_in


def chips(user):
    return [chip.wordings[0] for chip in user.lab.pin_strip.chips]


def ghost_curves(user):
    plots = [each for each in user.lab.pictures() if isinstance(each, Plot)]
    return [series for plot in plots for series in plot.series if series.style == "ghost"]


def test_a_pin_keeps_its_curve_and_its_result_while_beta_changes(start, tmp_path):
    user = start("experts")
    user.example("Noisy")
    user.fill("Penalty β", "0.5")
    user.press("End")
    pinned = user.lab.trace.run
    user.click("Pin this result")
    user.fill("Penalty β", "0.9")
    present = user.lab.trace.run
    assert chips(user) == [
        f"(now) β = 0.9: {present.loss[-1]:.0f} mistakes in {present.rounds:,} rounds",
        f"(1) β = 0.5: {pinned.loss[-1]:.0f} mistakes in {pinned.rounds:,} rounds",
    ]
    (ghost,) = ghost_curves(user)
    assert ghost.ys[-1] == pinned.loss[-1]

    shown = chips(user)
    user.window.files.save_to(tmp_path / "pinned.json")
    other = start("shatter", tmp_path / "another")
    other.open(tmp_path / "pinned.json")
    assert chips(other) == shown


def test_discs_beside_half_planes_on_the_same_points(start):
    user = start("shatter")
    user.example("Four")
    user.press("K")
    user.choose("Hypothesis class", "Discs")
    assert chips(user)[1] == "(1) Half-planes: 14 of 16 labelings"
    seen = set()
    for position in range(1, 17):
        user.lab.playback.seek(position)
        seen |= {words for words in words_in(user.lab.canvas) if words.startswith("(1)")}
    assert seen >= {"(1) Half-planes", "(1) Half-planes: impossible"}
    user.click(user.lab.canvas, user.lab.canvas.rect().center() * 0.4)
    assert chips(user)[1] == "(1) Half-planes and other points: 14 of 16 labelings"


def test_there_are_at_most_three_and_its_cross_removes_one(start):
    user = start("bandits")
    user.press("K", "K")
    assert "pinned already" in user.notice
    for seed in ("7", "8", "9"):
        user.fill("Seed", seed)
        user.press("K")
    assert ("At most 3" in user.notice, len(user.scene.pins)) == (True, 3)
    strip = user.lab.pin_strip
    user.click(strip, strip.places()[1].center())
    assert len(user.scene.pins) == 3
    user.click(strip, strip.cross_in(strip.places()[1]).center())
    assert [pin.seed for pin in user.scene.pins] == [7, 8]
    user.press("Shift+K")
    assert (bool(user.scene.pins), strip.isVisible()) == (False, False)
    user.press("Ctrl+Z")
    assert len(ghost_curves(user)) == 2


def test_a_hidden_verdict_hides_the_pins_results_too(start):
    user = start("shatter")
    user.press("K", "H")
    assert chips(user) == ["(now)", "(1) the same settings"]
    assert user.lab.canvas.pinned.verdicts == []


@pytest.mark.parametrize("lab", SUBJECTS)
def test_unlike_scenes_can_be_pinned_beside_each_other_on_every_tab(start, lab):
    user = start(lab)
    scenes = [example.scene for example in examples(lab)]
    user.window.show_scene(scenes[0].staged(pins=(scenes[1], scenes[len(scenes) // 2], scenes[-1])))
    for _ in visit_every_tab(user):
        user.press("Home", "Right", "End")
        assert (len(user.lab.ghosts), user.notice) == (3, "")
        assert not user.picture().isNull()
