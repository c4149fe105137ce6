from gui.style import painting
from gui.style.theme import load_fonts


def test_a_label_that_is_too_long_keeps_its_number(qapp):
    load_fonts()
    _, fitted = painting._fitted_line("Explore then commit: −0.00515", 14, 12, True, 110)
    assert fitted.endswith("…: −0.00515")
