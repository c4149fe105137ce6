import pytest
from PySide6.QtCore import QPointF

from tests.gui.labs.shatter.test_classes import handle

LAB = "shatter"


@pytest.fixture
def user(user):
    user.click("Play the shattering game")
    return user


def scoreboard(user):
    return user.lab.panes["game"].scoreboard.accessibleDescription()


def flip(user, *points):
    for index in points:
        user.click(user.lab.canvas, user.lab.canvas.spot_pixels()[index])


def test_a_triangle_wins_and_the_roles_swap(user):
    user.click("Challenge me")
    user.click("Swap its + and − sides")
    assert user.headline == "You realised it"
    user.click("Next labeling")
    user.click("Give up")
    assert (user.headline, user.lab.exhibit.verdict.mistakes) == ("This labeling was possible", ())
    for move in ("Next labeling", "Give up", "Finish"):
        user.click(move)
    assert scoreboard(user) == "Half-planes: VC ≥ 3: your triangle"

    user.click("Swap roles")
    assert (len(user.scene.points), user.lab.exhibit.verdict.hypothesis) == (4, None)
    user.click("This one is impossible")
    assert user.headline == "No: this line realises it"
    flip(user, 0, 2)
    assert user.lab.exhibit.verdict.evidence is None
    user.click("This one is impossible")
    assert "does not prove VC < 4" in user.detail
    assert scoreboard(user) == "Half-planes: VC ≥ 3: your triangle · 1 failed set, which proves no limit"

    user.open_pane("why")
    user.example("crossing")
    user.open_pane("game")
    assert scoreboard(user) == "Half-planes: VC ≥ 3: your triangle · VC < 4: proved in the Why tab, so VC = 3"


def test_the_adversary_picks_the_impossible_labeling_and_keeps_the_proof_until_asked(user):
    user.choose("Claim", "4")
    assert "add 1 more" in user.detail
    user.click(user.lab.canvas, user.lab.canvas.view.to_pixel((0, 0)))
    user.click("Challenge me")
    assert user.scene.labeling[:3] == (not user.scene.labeling[3],) * 3
    assert user.lab.exhibit.verdict.evidence is None
    user.click("Give up")
    assert "D is inside triangle ABC" in user.detail
    assert "VC <" not in scoreboard(user)


def test_points_and_labels_are_fixed_during_a_challenge(user):
    user.click("Challenge me")
    before = user.scene
    canvas = user.lab.canvas
    flip(user, 0)
    user.drag(canvas, canvas.spot_pixels()[1], canvas.spot_pixels()[1] + QPointF(40, 0))
    assert user.scene == before
    assert "stay where they are" in user.notice
    user.drag(canvas, handle(user, 0), handle(user, 0) + QPointF(0, 60))
    assert user.scene.handles != before.handles


def test_conceding_a_shattered_set_credits_the_app_and_each_class_has_its_own_score(user):
    user.choose("Hypothesis class", "rectangles")
    user.choose("Claim", "4")
    user.click("Swap roles: the app places them")
    user.click("None is impossible")
    user.choose("Hypothesis class", "Discs")
    assert scoreboard(user) == "Discs: nothing established yet; Rectangles: VC ≥ 4: the app’s 4 points"
