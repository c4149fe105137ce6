import pytest


@pytest.mark.parametrize(
    ("lab", "name", "text", "shown"),
    [("bandits", "Rounds T", "10 000", "10,000"), ("bounds", "Examples m", "3 * 2^5", "96")],
)
def test_a_space_is_part_of_a_number(start, lab, name, text, shown):
    user = start(lab)
    user.fill(name, text)
    assert (user.control(name).text(), user.lab.playback.playing, user.notice) == (shown, False, "")


def test_space_plays_after_a_nudge(start):
    user = start("bandits")
    user.click("Seed")
    user.press("Up", "Space")
    assert (user.scene.seed, user.lab.playback.playing) == (4, True)


@pytest.mark.parametrize(("lab", "name"), [("bandits", "Rounds T"), ("bounds", "Examples m")])
def test_an_ambiguous_count_changes_nothing(start, lab, name):
    user = start(lab)
    before = user.scene
    user.fill(name, "5.000")
    assert (user.scene, "could mean 5000 or 5" in user.notice) == (before, True)
