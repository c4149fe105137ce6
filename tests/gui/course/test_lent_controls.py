from engine.course.identity import known_course


def test_controls_leave_room_for_the_text_when_a_lesson_is_begun_in_the_middle(start):
    user = start("lessons")
    user.press("F5", *["Ctrl++"] * 4)
    (bandits,) = [known for known in known_course() if known.lesson.title == "Bandits and EXP3"]
    user.window.lessons.follow(bandits, 2)
    user.settle()
    sidebar = user.lab.sidebar
    assert sidebar.isVisible()
    assert sidebar.height() <= sidebar.widget().sizeHint().height()
