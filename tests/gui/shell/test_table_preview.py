import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

import engine
import resources
from engine.experts.tables import LossTable
from engine.perceptron.panels import ADD_BIAS
from tests.workbooks import xlsx

LAB = "perceptron"


def pick(choice, title):
    choice.showPopup()
    choice.view().setCurrentIndex(choice.model().index(choice.findText(title, Qt.MatchFlag.MatchContains), 0))
    QTest.keyClick(choice.view(), Qt.Key.Key_Return)


def role(user, name):
    return next(choice for column, choice in user.preview.grid.roles.items() if column.name == name)


def paste(user, text):
    QApplication.clipboard().setText(text)
    user.press("Ctrl+V")


def test_the_penguins_are_given_their_roles(user):
    user.open(resources.FOLDER / "data" / "penguins.csv", confirm=False)
    preview = user.preview
    pick(role(user, "island"), "label")
    pick(role(user, "species"), "label")
    pick(preview.signs["negative"], "Chinstrap")
    assert "label: species" in user.preview_status()
    assert "Left out 2 rows with a missing value" in user.preview_status()
    assert "flipper_length_mm" in preview.plan.names("coordinate")
    for name in preview.plan.names("coordinate")[2:]:
        pick(role(user, name), "ignored")
    user.confirm()
    assert user.scene.points == user.scene.with_source("chinstrap").points
    assert "x₁ is “bill_length_mm”" in user.lab.sidebar.views["about"].findChild(QLabel).text()


def test_no_expert_is_lost_when_the_outcome_is_moved(start):
    user = start("experts")
    paste(user, "Day,Rained,Radio,App\n1,yes,yes,no\n2,no,no,no\n3,no,yes,no\n")
    pick(role(user, "Rained"), "outcome")
    assert user.preview_status() == "Used as expert: Radio and App; outcome: Rained; round: Day."
    user.confirm()
    assert (user.scene.table.names, user.scene.table.outcomes) == (("Radio", "App"), "+--")


def test_a_pasted_table_can_be_called_something_else_or_cancelled(user):
    before = user.scene
    paste(user, "<b>x</b>\t=1+1\twhat happened\nup\tdown\tup\ndown\tdown\tdown\n")
    QTest.keyClick(user.preview, Qt.Key.Key_Escape)
    user.come_back()
    assert (user.preview, user.scene) == (None, before)
    user.press("Ctrl+V")
    pick(user.preview.kind, "advice")
    assert user.preview.status.textFormat() == Qt.TextFormat.PlainText
    user.confirm()
    assert (user.scene.table.names, user.scene.table.outcomes) == (("<b>x</b>", "=1+1"), "+-")


def test_a_change_of_algorithm_is_announced(start):
    user = start("experts")
    paste(user, "a;b\n0,5;1\n0;0,25\n")
    assert "so Exponentiated Gradient is used" in user.preview_status()
    user.confirm()
    assert user.scene.losses == LossTable("Pasted table", ("a", "b"), ("0.5 0", "1 0.25"))


@pytest.mark.parametrize("text", ["", "a,b\n1,2,3,4\n"])
def test_pasting_what_is_no_table(user, text):
    paste(user, text)
    assert (user.preview, user.notice.startswith("Nothing was pasted")) == (None, True)


def test_another_sheet_of_a_workbook_can_be_chosen(user, tmp_path):
    points = [["id", "x1", "x2", "y"], [1, 0.5, 2, 1], [2, 3, 1, -1]]
    book = {"Notes": [["Week 3"], ["Due on Friday"]], "Train": points, "Empty": [], "Test": [*points, [3, 4, 4, 1]]}
    (tmp_path / "week 3.xlsx").write_bytes(xlsx(book))
    user.open(tmp_path / "week 3.xlsx", confirm=False)
    preview = user.preview
    assert preview.sheet.currentText() == "Train"
    pick(preview.sheet, "Empty")
    user.qtbot.waitUntil(lambda: "empty" in preview.status.text())
    assert (preview.confirm.isEnabled(), preview.grid.columnCount()) == (False, 0)
    pick(preview.sheet, "Test")
    user.qtbot.waitUntil(preview.confirm.isEnabled)
    user.confirm()
    assert user.scene.labeling == (True, False, True)


def test_a_table_opens_with_a_bias_and_one_is_offered_when_only_that_is_missing(user):
    points = [(1, 1.2), (2, 1.8), (6, 6.1), (7, 6.5)]
    labels = [-1, -1, 1, 1]
    assert not user.scene.bias
    paste(user, "".join(f"{x1},{x2},{y}\n" for (x1, x2), y in zip(points, labels, strict=True)))
    user.confirm()
    assert user.lab.trace.run.total_mistakes == engine.run_perceptron(points, labels)["mistakes"]
    assert not user.lab.ways_out[ADD_BIAS].isVisible()
    user.click("Bias")
    assert "Only a bias is missing" in user.detail
    user.click("Add a bias")
    assert (user.scene.bias, len(user.scene.points), user.lab.ways_out[ADD_BIAS].isVisible()) == (True, 4, False)


def test_no_bias_is_offered_where_it_would_not_help(user):
    paste(user, "0,0,1\n1,1,1\n0,1,-1\n1,0,-1\n")
    user.confirm()
    user.click("Bias")
    assert ("with or without a bias" in user.headline, user.lab.ways_out[ADD_BIAS].isVisible()) == (True, False)
