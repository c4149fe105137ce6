"""What is kept between starts: with two windows, with damaged files, and with nowhere to write."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from engine.core import limits
from engine.formats.scenes import read_scene
from gui.style.theme import theme
from tests.gui.user import LEFT

FIXTURES = Path(__file__).parents[2] / "fixtures"
SETTINGS = (FIXTURES / "settings-1.json").read_bytes()


def own_titles(user):
    return sorted(own.written.lesson.steps[0].title for own in user.window.lessons.shelf.own.values())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("earlier_starts", [0, 1])
def test_settings_of_format_1_open_whole(start, tmp_path, encoding, earlier_starts):
    (tmp_path / "settings.json").write_text(SETTINGS.decode(), encoding)
    for _ in range(earlier_starts):
        start().quit()
    user = start()
    assert (theme.name, user.window.settings.zoom, user.scene.rounds, user.lab.playback.moment.round) == (
        "dark",
        1.1,
        300,
        7,
    )
    assert (user.window.settings.recent, user.notice) == (["lecture.json"], "")
    user.go_to("lessons")
    lessons = user.window.lessons
    assert lessons.attempt.step.title == "Four points"
    assert [own.written.title for own in lessons.shelf.own.values()] == ["Week 3"]
    assert user.window.menus.examples.actions()[2].text().endswith("Finite classes  (✓)")


def test_progress_that_went_by_title_is_found_when_its_file_is_opened(start, tmp_path):
    title = json.loads((FIXTURES / "lesson-1.lesson").read_bytes())["title"]
    (tmp_path / "settings.json").write_text(json.dumps({"steps": {title: 1}}))
    start().quit()
    user = start()
    user.open(FIXTURES / "lesson-1.lesson")
    assert user.window.lessons.attempt.at == 1


def test_progress_of_format_1_opens_whole(start, tmp_path):
    shutil.copy(FIXTURES / "progress-1.json", tmp_path / "progress.json")
    user = start("lessons")
    attempt = user.window.lessons.attempt
    assert (attempt.step.title, attempt.is_right, len(user.scene.points)) == ("One set is enough", True, 3)
    assert user.window.menus.examples.actions()[2].text().endswith("Finite classes  (✓)")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("settings.json", SETTINGS.replace(b'"version": 1', b'"version": 2', 1)),
        ("settings.json", SETTINGS.replace(b'"dark"', b'"sepia"')),
        ("settings.json", SETTINGS.strip()[:-1]),
        ("settings.json", b"\xff\0"),
        ("settings.json", b'{"labs": {"shatter": {"file": [1]}}}'.replace(b"[1]", b"[" * 9999)),
        ("progress.json", b'{"version": 2}'),
        ("drafts/a.json", b'{"format": "shatterlab-draft", "vers'),
    ],
    ids=["newer", "unknown theme", "cut short", "no text", "too deep", "newer progress", "draft cut short"],
)
def test_what_cannot_be_read_is_kept_and_the_user_is_told_where(start, tmp_path, name, content):
    (tmp_path / "drafts").mkdir()
    (tmp_path / name).write_bytes(content)
    user = start("lessons")
    user.window.offer_first_lesson()
    user.settle()
    notice = user.notice
    user.press("PgDown", "Ctrl+L")
    user.quit()
    (kept,) = [path for path in tmp_path.rglob("*.json") if path.read_bytes() == content]
    assert str(kept) in notice


def test_two_windows_keep_each_others_work(start):
    idle = start("experts")
    busy = start("experts")
    busy.fill("Seed", "9")
    busy.press("Ctrl+D", "Ctrl+L")
    busy.write("The step’s title", "Ours")
    busy.example("VC dimension")
    busy.click("Skip")
    busy.quit()
    idle.come_back()
    idle.press("End")
    idle.go_to("lessons")
    idle.click("Begin")
    idle.click("Skip")
    idle.quit()

    user = start("experts")
    assert (user.scene.seed, theme.name, own_titles(user)) == (9, "dark", ["Ours"])
    assert sorted(each.at for each in user.window.memory.progress.lessons.values() if each.at) == [1, 1]


def test_when_two_windows_change_the_same_draft_and_lab_both_versions_are_kept(start):
    first = start("experts")
    first.press("Ctrl+L")
    first.quit()
    windows = [start("lessons"), start("lessons")]
    for seed, user in enumerate(windows):
        user.come_back()
        user.lesson_menu("Edit this lesson")
        user.write("The step’s title", f"By {seed}")
        user.go_to("experts")
        user.fill("Seed", str(seed))
        user.window.autosave.save()
    for user in windows:
        user.quit()
    user = start("experts")
    (displaced,) = user.window.settings.recent
    assert (own_titles(user), read_scene(Path(displaced)).scene.seed, user.scene.seed) == (["By 0", "By 1"], 0, 1)


def test_work_that_is_too_large_for_a_file_still_comes_back(start, monkeypatch):
    user = start("experts")
    user.fill("Seed", "9")
    user.press("Ctrl+L")
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    user.quit()
    user = start("experts")
    assert (user.scene.seed, own_titles(user)) == (9, [""])


@pytest.fixture
def nowhere(tmp_path):
    """A folder that not even root can write to."""
    (tmp_path / "a file").touch()
    return tmp_path / "a file" / "settings"


def answer(user, title):
    question = user.window.findChild(QMessageBox)
    QTest.mouseClick(next(button for button in question.buttons() if button.text() == title), LEFT)
    user.qtbot.waitUntil(lambda: user.window.findChild(QMessageBox) is None)


def test_work_that_cannot_be_stored_is_reported_and_closing_asks(start, nowhere):
    user = start("experts", nowhere)
    user.press("Ctrl+L")
    user.qtbot.waitUntil(lambda: f"cannot be stored in {nowhere}" in user.notice)
    user.press("Ctrl+Q")
    answer(user, "Go back")
    assert user.window.isVisible()
    user.window.close()
    answer(user, "Close anyway")
    user.qtbot.waitUntil(user.window.isHidden)


def test_with_no_work_to_store_closing_asks_nothing(start, nowhere):
    user = start("experts", nowhere)
    user.press("End", "Ctrl+D", "Ctrl+Q")
    assert user.window.isHidden()
