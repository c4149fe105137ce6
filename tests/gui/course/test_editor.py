from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QScrollArea

from engine import check_lesson
from tests.gui.course.reading import page, prose
from tests.lessons import decode_lesson

LAB = "lessons"
TEXT, SETTING_UP, ASKING = range(3)


def editor(user):
    return user.window.lessons.writer.editor


def open_tab(user, tab):
    tabs = editor(user).tabs
    user.click(tabs, tabs.tabRect(tab).center())


def reach(user, name):
    """Scrolls to it."""
    control = user.control(name)
    for area in editor(user).findChildren(QScrollArea):
        if area.isAncestorOf(control):
            area.ensureWidgetVisible(control)
    return name


def write(user, name, text):
    user.write(reach(user, name), text)


def tick(user, name, title):
    ticks = user.control(reach(user, name))
    (item,) = [ticks.item(row) for row in range(ticks.count()) if ticks.item(row).text() == title]
    user.click(ticks.viewport(), ticks.visualItemRect(item).center())


def add_step(user, shown, title, asks=None):
    user.pick(editor(user).adding, shown)
    write(user, "The step’s title", title)
    if asks:
        open_tab(user, ASKING)
        user.choose("What the step asks", asks)


def problems(user):
    return [each.words for each in editor(user).problems.listed]


def write_slide(user, folder):
    user.lesson_menu("Write a new lesson")
    write(user, "The step’s title", "The perceptron")
    user.pick(editor(user).inserts.menu, "Pseudocode")
    user.press("Ctrl+End")
    user.pick(editor(user).inserts.menu, "Pause")
    Image.new("RGB", (40, 30), "red").save(folder / "a plot.png")
    user.pick(editor(user).inserts.menu, "Picture")
    user.answer_dialog(folder / "a plot.png")
    (folder / "a plot.png").unlink()


def write_lab_step(user):
    add_step(user, "Perceptron", "Watch")
    user.click("Text")
    user.choose("Quote a fact", "mistakes (now")
    open_tab(user, SETTING_UP)
    user.fill("Plays on to round", "2")
    tick(user, "Panels", "Point canvas")
    tick(user, "Layers", "The grid")


def write_typed_question(user):
    add_step(user, "Shatter", "How many?", "typed number")
    user.choose("The right number", "dichotomies")
    user.click("+ Add a known wrong number")
    write(user, "Wrong number 1", "6")
    write(user, "Reply to wrong number 1", "You left out **two**.")
    assert "You left out two." in prose(user)


def write_choices(user):
    add_step(user, "slide", "Which?", "several right")
    user.click("+ Add a choice")
    for number, text in enumerate(["$R$", "$m$", r"$\gamma$"], start=1):
        write(user, f"Choice {number}", text)
    user.click("Choice 1 is right")
    user.click("Choice 3 is right")
    write(user, "Reply to choice 2", "Not the number of points.")


def write_canvas_task(user):
    add_step(user, "Shatter", "Add a point", "task")
    write(user, "Value of goal 1", "3")
    assert "solved from the start" in problems(user)[0]
    user.fill("Value of goal 1", "4")
    user.click("The solution is the view as it is now")
    assert "misses the goal" in problems(user)[0]
    user.lab.canvas.setFocus()
    user.press("A")
    user.click("The solution is the view as it is now")


def write_slider_task(user):
    add_step(user, "Bounds", "Enough")
    open_tab(user, SETTING_UP)
    tick(user, "Controls", "Examples m")
    open_tab(user, ASKING)
    user.choose("What the step asks", "task")
    user.choose("Fact of goal 1", "epsilon (now")
    user.choose("Relation of goal 1", "is at most")
    write(user, "Value of goal 1", "0.001")
    user.click(reach(user, "+ Add a hint that depends on a fact"))
    write(user, "Value of hint 1", "0.001")
    write(user, "Text of hint 1", "Too high.")


def test_six_steps_are_written_in_the_editor_alone_and_presented(start, tmp_path):
    user = start("shatter")
    write_slide(user, tmp_path)
    for write_step in (write_lab_step, write_typed_question, write_choices, write_canvas_task, write_slider_task):
        write_step(user)
    assert problems(user) == []
    user.click("Save")
    user.answer_dialog(tmp_path / "week 3")
    user.quit()

    path = tmp_path / "week 3.md"
    assert check_lesson(path) == {"steps": 6, "problems": []}
    steps = decode_lesson(path.read_text("utf-8")).steps
    assert (steps[1].scene.panels, steps[1].scene.hidden_layers, steps[1].until) == (("canvas",), ("grid",), 2)
    assert (len(steps[4].scene.points), len(steps[4].task.solution.points)) == (3, 4)

    student = start("bandits", tmp_path / "another computer")
    student.open(path)
    student.press("F5")
    student.come_back()
    seen = []
    while not student.window.lessons.shows_course:
        seen.append(prose(student))
        student.press("Ctrl+Return" if "Enough" in seen[-1] and "Too high" not in seen[-1] else "PgDown")
    for words in ("for each $x$", "a plot", "The answer: 8", "These are right", "one way", "Too high."):
        assert any(words in each for each in seen), words


def test_a_problem_has_its_line_in_the_file_and_leads_to_its_step(user):
    user.lesson_menu("Write a new lesson")
    add_step(user, "Shatter", "Typo")
    write(user, "Text", "Fine.\n\n[[pionts]]")
    add_step(user, "slide", "Last")
    line = user.window.lessons.own.written.text.split("\n").index("[[pionts]]") + 1
    assert problems(user) == [f"Step 2, line {line}: This scene has no fact “pionts”. Did you mean “points”?"]
    open_tab(user, ASKING)
    listing = user.control("Problems")
    user.click(listing.viewport(), listing.visualItemRect(listing.item(0)).center())
    assert (user.window.lessons.attempt.at, editor(user).tabs.currentIndex()) == (1, TEXT)
    user.press("F5")
    assert not user.window.lessons.is_editing


def test_steps_are_moved_and_removed_and_that_is_undone(user):
    user.lesson_menu("Write a new lesson")
    add_step(user, "Experts", "Second")
    user.click("Move the step up")
    user.click("Remove the step")
    page(user).setFocus()
    user.press("Ctrl+Z")
    assert [step.title for step in user.window.lessons.attempt.lesson.steps] == ["Second", ""]


def test_the_pen_draws_nothing_where_the_editor_leaves_no_picture(start):
    user = start("shatter")
    user.press("Ctrl+L", *["Ctrl++"] * 4)
    open_tab(user, SETTING_UP)
    assert user.window.workspace.exported == []
    user.window.pen.toggle("pen")
    user.drag(user.window.lessons, QPointF(3, 3), QPointF(5, 60))
    assert not user.scene.ink


def test_a_shorter_lesson_is_edited_after_a_longer_one(user):
    user.click(user.window.lessons.reader.next)
    user.lesson_menu("Edit a copy")
    user.click("Try it")
    user.lesson_menu("Write a new lesson")
    assert (user.window.lessons.attempt.at, user.control("Text").toPlainText()) == (0, "")


def test_imported_data_goes_into_the_file(user, tmp_path):
    (tmp_path / "advice.csv").write_text("Ann,Bob,outcome\n1,0,1\n0,0,0\n")
    user.open(tmp_path / "advice.csv")
    user.press("End", "Ctrl+L", "Ctrl+S")
    user.answer_dialog(tmp_path / "week")
    (step,) = decode_lesson((tmp_path / "week.md").read_text("utf-8")).steps
    assert (step.cursor, step.scene.table.names) == (2, ("Ann", "Bob"))


def test_a_question_can_be_added_as_a_step(user):
    user.lesson_menu("Write a new lesson")
    user.pick(user.window.lessons.writer.editor.adding, "A question of your own")
    step = user.window.lessons.own.written.steps[1].step
    assert step.scene is None and step.question.takes_one
    assert user.window.lessons.writer.editor.ask_form.isVisible()
