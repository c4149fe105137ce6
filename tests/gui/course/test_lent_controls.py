from tests.gui.course.reading import go_to_step


def test_controls_leave_room_for_the_text_when_a_lesson_is_begun_in_the_middle(start):
    user = start("lessons")
    user.press("F5", *["Ctrl++"] * 4)
    go_to_step(user, 13, "Luck and regret")
    sidebar = user.lab.sidebar
    assert sidebar.isVisible()
    assert sidebar.height() <= sidebar.widget().sizeHint().height()
