"""Panels that have the whole stage, layers, folded settings, and the headline of each tab."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRect

from engine.formats.examples import examples
from engine.formats.scenes import Snapshot, encode_scene
from engine.subjects import SUBJECTS
from tests.gui.labs.test_every_lab import visit_every_tab
from tests.screens.painted import Painted


def words_in(picture):
    return {writing.words: writing.pixels for writing in Painted(picture).writings}


def test_a_double_click_gives_a_panel_the_stage_with_larger_type_and_another_gives_it_back(start):
    user = start("experts")
    rule = user.lab.rule
    usual = (user.lab.stage.shown, words_in(rule))
    user.double_click(rule)
    assert (user.lab.stage.shown, rule.size()) == (["rule"], user.lab.stage.size())
    assert all(words_in(rule)[words] >= 1.5 * pixels for words, pixels in usual[1].items())
    user.double_click(rule)
    assert (user.lab.stage.shown, words_in(rule)) == usual


@pytest.mark.parametrize("lab", ["shatter", "perceptron"])
def test_a_double_click_on_the_canvas_leaves_no_point_behind(start, lab):
    user = start(lab)
    before = user.scene
    user.double_click(user.lab.canvas, QPointF(60, 60))
    assert user.scene == before.staged(panels=("canvas",))
    user.press("Ctrl+Z")
    assert user.scene == before


def test_a_double_click_on_a_point_flips_it_twice(start):
    user = start("shatter")
    before = user.scene
    user.double_click(user.lab.canvas, user.lab.canvas.spot_pixels()[0])
    assert (user.scene, user.lab.history.can_undo) == (before, True)


def test_the_button_on_a_panel(start):
    user = start("bounds")
    user.open_pane("calculator")
    plot = user.lab.pane.plot
    user.move(plot, plot.rect().center())
    user.click("Enlarge")
    assert user.lab.stage.shown == ["bound-chart"]
    user.move(plot, plot.rect().center())
    user.click("All panels")
    assert len(user.lab.stage.shown) == 3


@pytest.mark.parametrize("lab", SUBJECTS)
def test_a_key_enlarges_each_panel_of_each_tab_in_turn(start, lab):
    user = start(lab)
    for _ in visit_every_tab(user):
        stage = user.lab.stage
        offered = [panel.id for panel in stage.offered]
        usual = stage.shown
        assert usual == offered or user.scene.pane == "proof"  # a proof's lines take the room of two panels
        for panel_id in offered:
            user.press("Z")
            assert stage.shown == [panel_id]
        user.press("Z")
        assert stage.shown == usual


def test_any_few_panels_from_the_menu_are_saved_with_the_scene(start, tmp_path):
    user = start("bandits")
    menu = user.window.menus.stage
    for title in ("The rule", "Where the probability went"):
        menu.menu.aboutToShow.emit()
        user.pick(menu.panels, title)
    assert set(user.lab.stage.shown) == {"machines", "regret"}
    user.window.files.save_to(tmp_path / "two.json")
    user.press("Esc")
    assert len(user.lab.stage.shown) == 4
    user.open(tmp_path / "two.json")
    assert set(user.lab.stage.shown) == {"machines", "regret"}


def test_a_scene_that_names_no_such_panel_is_refused_with_those_there_are(start, tmp_path):
    user = start("bandits")
    (tmp_path / "bad.json").write_bytes(encode_scene(Snapshot(user.scene.staged(panels=("canvas",)))))
    user.open(tmp_path / "bad.json")
    assert "There is no panel “canvas”. Choose machines, rule" in user.notice


def test_with_no_room_fewer_panels_are_shown(start):
    user = start("experts")
    for _ in range(4):
        user.press("Ctrl+=")
    assert "board" in user.lab.stage.shown
    assert len(user.lab.stage.shown) < 4
    user.press("Ctrl+0")
    assert len(user.lab.stage.shown) == 4


def test_layers_are_switched_off_one_by_one_or_all_at_once(start):
    user = start("perceptron")
    menu = user.window.menus.stage
    assert "w*" in words_in(user.lab.canvas)
    menu.menu.aboutToShow.emit()
    user.pick(menu.layers, "The best separator")
    assert "w*" not in words_in(user.lab.canvas)
    assert any(words.startswith("γ") for words in words_in(user.lab.canvas))
    user.press("L")
    assert [words for words in words_in(user.lab.canvas) if not words.startswith(("Click", "A adds"))] == []
    assert any(words.startswith(("Click", "A adds")) for words in words_in(user.lab.canvas))
    user.press("L")
    assert "w*" in words_in(user.lab.canvas)


@pytest.mark.parametrize("lab", SUBJECTS)
def test_every_layer_changes_some_picture(start, lab):
    user = start(lab)
    waiting = set(SUBJECTS[lab].layers()) - {layer.id for layer in SUBJECTS[lab].sidebar_layers}
    scenes = [example.scene for example in examples(lab)]
    for scene in [*scenes, *(replace(scenes[0], pane=tab) for tab in SUBJECTS[lab].tabs_offered(scenes[0]))]:
        if not waiting:
            break
        user.window.show_scene(scene)
        user.settle()
        user.lab.go_to(user.lab.playback.length if lab != "shatter" else user.lab.playback.moment.round)
        usual = user.picture()
        for layer in list(waiting):
            user.lab.restage(lambda scene, layer=layer: scene.staged(hidden_layers=(layer,)))
            if user.picture() != usual:
                waiting.remove(layer)
    assert waiting == set()


@pytest.mark.parametrize(
    ("lab", "tab", "words"),
    [
        ("bandits", "compare", "the least mean pseudo-regret"),
        ("bandits", "runs", "the mean pseudo-regret for EXP3"),
        ("bandits", "estimates", "is estimated as"),
        ("experts", "compare", "the least mean regret"),
        ("experts", "sweep", "gives the least regret"),
        ("experts", "regret", "the regret is"),
        ("experts", "weights", "weight"),
        ("perceptron", "orders", "In 200 orders"),
        ("shatter", "growth", "stop doubling at 4 points"),
    ],
)
def test_the_headline_is_about_the_tab_while_the_tab_is_on_show(start, lab, tab, words):
    user = start(lab)
    user.press("End")
    of_the_round = user.headline
    user.open_pane(tab)
    assert words in user.headline
    user.lab.feature(SUBJECTS[lab].stage[0].id)
    assert user.headline == of_the_round


@pytest.mark.parametrize("lab", SUBJECTS)
def test_a_sidebar_has_few_settings_and_opens_a_table(start, lab, tmp_path):
    user = start(lab)
    assert sum(view.isVisible() for view in user.lab.sidebar.views.values()) <= 10
    (tmp_path / "points.csv").write_text("x1,x2,label\n0,1,1\n1,0,-1\n")
    user.click("Open a table…")
    user.answer_dialog(tmp_path / "points.csv")
    assert user.preview


def test_folded_settings_show_the_scene_when_they_come_out(start):
    user = start("bandits")
    assert not user.controls_called("Seed")
    user.lab.edit(lambda scene: replace(scene, seed=77))
    user.click("More settings")
    assert user.control("Seed").text() == "77"


def test_a_notice_covers_nothing_and_stays_until_a_drag_ends(start):
    user = start("shatter")
    notice = user.window.notice
    notice.inform("A long message. " * 30)
    user.settle()
    corner = user.lab.mapTo(user.window, QPoint())
    assert not QRect(notice.mapTo(user.window, QPoint()), notice.size()).intersects(QRect(corner, user.lab.size()))

    canvas = user.lab.canvas
    size = canvas.size()
    point = canvas.spot_pixels()[0]
    user.hold(canvas, point)
    user.move(canvas, point + QPointF(30, 0))
    assert (notice.isVisible(), canvas.size()) == (True, size)
    user.release(canvas, point + QPointF(30, 0))
    user.qtbot.waitUntil(notice.isHidden)


def test_the_table_shows_every_experts_weight_and_the_final_ones(start):
    user = start("experts")
    user.example("homework")
    user.press("End")
    table = user.lab.panes["table"]
    user.qtbot.waitUntil(lambda: table.model.rounds == user.lab.playback.length)
    user.settle()
    run = user.lab.trace.run
    final = [f"({0.5**mistakes:g})" for mistakes in run.totals(run.rounds)]
    assert table.model.cells(run.rounds)[:4] == ["now", *final]
    assert table.view.horizontalScrollBar().maximum() == 0


def test_a_double_click_anywhere_on_a_table_enlarges_it(start):
    user = start("perceptron")
    user.open_pane("table")
    user.double_click(user.lab.panes.current.view)
    assert user.lab.stage.shown == ["ledger"]


def test_the_tab_key_goes_down_the_sidebar_after_it_is_unfolded(user):
    user.window.show_tab("perceptron")
    user.unfold()
    sidebar = user.lab.sidebar
    heights = []
    user.press("Tab")
    for _ in range(60):
        focused = user.window.focusWidget()
        if sidebar.widget().isAncestorOf(focused):
            heights.append(focused.mapTo(sidebar.widget(), QPoint()).y())
        elif heights and heights[0] == min(heights) and len(heights) > 5:
            break
        else:
            heights.clear()
        user.press("Tab")
    assert len(heights) > 5
    assert heights == sorted(heights)
