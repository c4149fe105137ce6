import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

import resources
from engine.experts.tables import LossTable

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
    assert "label: species" in preview.status.text() and "Left out 2 rows with a missing value" in preview.status.text()
    pick(role(user, "flipper_length_mm"), "coordinate")
    assert ("not 3" in preview.status.text(), preview.confirm.isEnabled()) == (True, False)
    pick(role(user, "flipper_length_mm"), "ignored")
    user.confirm()
    assert user.scene.points == user.scene.with_source("chinstrap").points
    assert "x₁ is “bill_length_mm”" in user.lab.sidebar.views["about"].findChild(QLabel).text()


def test_no_expert_is_lost_when_the_outcome_is_moved(start):
    user = start("experts")
    paste(user, "Day,Rained,Radio,App\n1,yes,yes,no\n2,no,no,no\n3,no,yes,no\n")
    pick(role(user, "Rained"), "outcome")
    assert user.preview.status.text() == "Used as expert: Radio and App; outcome: Rained; round: Day."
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
    assert "so Exponentiated Gradient is used" in user.preview.status.text()
    user.confirm()
    assert user.scene.losses == LossTable("Pasted table", ("a", "b"), ("0.5 0", "1 0.25"))


@pytest.mark.parametrize("text", ["", "a,b\n1,2,3,4\n"])
def test_pasting_what_is_no_table(user, text):
    paste(user, text)
    assert (user.preview, user.notice.startswith("Nothing was pasted")) == (None, True)
