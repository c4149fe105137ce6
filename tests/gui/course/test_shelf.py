import json

from tests.gui.course.reading import open_step, prose
from tests.lessons import FORMAT_1, FORMAT_2, block, course, one_step

LAB = "lessons"
QUESTION = block("question", 'choices = ["a", "b"]', "answer = 1")


def listed(user):
    """Beyond the built-in course."""
    return [action.text() for action in user.window.menus.examples.actions()[len(course()) + 1 :]]


def save_as_editors_do(user, path, text):
    path.with_name("new").write_text(text, "utf-8")
    path.with_name("new").replace(path)
    user.qtbot.waitUntil(lambda: "reloaded" in user.notice)
    user.settle()
    notice = user.notice
    user.window.notice.hide()
    return notice


def test_opened_lessons_stay_on_the_shelf_even_when_their_files_go(start, tmp_path):
    user = start("lessons")
    for week in (9, 8):
        (tmp_path / f"{week}.md").write_text(f"# Week {week}\n## Step of {week}")
        user.open(tmp_path / f"{week}.md")
    user.quit()
    (tmp_path / "9.md").unlink()
    user = start()
    assert listed(user) == ["Week 8", "Week 9"]
    user.example("Week 9")
    assert prose(user) == "Step of 9"
    user.lesson_menu("off the shelf")
    user.click("Remove")
    assert listed(user) == ["Week 8"]


def test_a_folder_opens_as_a_course(user, tmp_path):
    (tmp_path / "Spring").mkdir()
    for week in (10, 9):
        (tmp_path / "Spring" / f"week {week}.md").write_text(f"# Week {week}\n## Step of {week}")
    (tmp_path / "Spring" / "broken.md").write_text("Words")
    user.pick(user.window.menuBar().actions()[0].menu(), "folder of lessons")
    user.answer_dialog(tmp_path / "Spring")
    assert (prose(user), listed(user), "broken.md was left out" in user.notice) == ("Step of 9", ["Spring"], True)
    user.click("Finish")
    assert prose(user) == "Step of 10"
    user.example("Week 9")
    assert prose(user) == "Step of 9"


def test_a_file_is_reloaded_each_time_that_it_is_saved(user, tmp_path):
    path = open_step(user, tmp_path, f"{QUESTION}## Second\nOld words.")
    user.press("1", "PgDown")
    save_as_editors_do(user, path, one_step(f"{QUESTION}## Put in\n## Second\nNew words."))
    assert prose(user) == "Second\nNew words."
    notice = save_as_editors_do(user, path, one_step("```scene\nlab =\n```"))
    assert ("Line 5" in notice, prose(user)) == (True, "Second\nNew words.")
    notice = save_as_editors_do(user, path, one_step(f"{QUESTION}## Second\n[[m]]"))
    assert "Line 9" in notice
    user.press("PgUp")
    assert user.window.lessons.attempt.is_right
    save_as_editors_do(user, path, one_step(QUESTION.replace("answer = 1", "answer = 2")))
    assert not user.window.lessons.attempt.is_right


def test_a_change_while_the_app_was_closed_is_taken_up(start, tmp_path):
    user = start("lessons")
    path = open_step(user, tmp_path, "Old words.")
    user.quit()
    path.write_text(one_step("New words."))
    assert "New words." in prose(start())


def test_editing_a_file_keeps_what_is_not_touched(user, tmp_path):
    text = FORMAT_2.read_text("utf-8").replace("cost it", "cost\u00a0it")
    path = tmp_path / "week 8.md"
    path.write_text(text, "utf-8")
    user.open(path)
    user.lesson_menu("Edit this lesson")
    editor = user.window.lessons.writer.editor
    for step in range(1, 7):
        user.choose("Steps", f"Step {step}")
        for tab in (1, 2, 0):
            user.click(editor.tabs, editor.tabs.tabRect(tab).center())
    user.choose("Steps", "Step 2")
    user.write("The step’s title", "!")
    user.click("Save")
    assert path.read_text("utf-8") == text.replace("Watch it learn", "Watch it learn!")
    assert listed(user) == ["Mine: Week 8: margins (6 steps)"]


def test_when_both_editors_change_a_lesson_both_versions_are_kept(user, tmp_path):
    path = open_step(user, tmp_path, "Words.")
    user.lesson_menu("Edit this lesson")
    user.write("Text", " Ours.")
    save_as_editors_do(user, path, one_step("Words. Theirs."))
    texts = [own.written.lesson.steps[0].text for own in user.window.lessons.shelf.own.values()]
    assert (texts, user.control("Text").toPlainText()) == (["Words. Theirs.", "Words. Ours."], "Words. Theirs.")


def test_save_asks_before_it_writes_over_a_change_that_could_not_be_reloaded(user, tmp_path):
    path = open_step(user, tmp_path, "Words.")
    user.lesson_menu("Edit this lesson")
    save_as_editors_do(user, path, "half written")
    user.click("Save")
    user.answer_dialog(tmp_path / "other.md")
    assert path.read_text() == "half written"


def test_the_lesson_that_an_earlier_release_opened_last_is_on_the_shelf(start, tmp_path):
    opened = {"id": "0123", "file": json.loads(FORMAT_1.read_bytes())}
    (tmp_path / "settings.json").write_text(json.dumps({"opened": opened}))
    (tmp_path / "progress.json").write_text(json.dumps({"current": "0123", "lessons": {"0123": {"at": 1}}}))
    start("shatter").quit()
    user = start("lessons")
    assert user.window.lessons.attempt.step.title == "A task"
    user.open(FORMAT_1)
    assert (user.window.lessons.attempt.at, len(listed(user))) == (1, 1)
