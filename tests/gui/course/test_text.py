import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter

from engine.core.jobs import finish
from engine.course.quoting import Quotes
from gui.course.text.passage import Passage, preparing
from gui.style.theme import load_fonts
from tests.gui.course.reading import open_step, page, prose
from tests.lessons import block

LAB = "lessons"
WIDTH = 300


@pytest.fixture
def laid_out(qapp):
    load_fonts()

    def lay_out(text, pixels=20):
        passage = Passage()
        passage.say(text, Quotes({"name": "*<b>*"}, {}), {})
        finish(preparing(passage.formulas))
        passage.lay_out(WIDTH, pixels)
        return passage

    return lay_out


def lines_of(passage):
    each = passage.document.begin()
    while each.isValid():
        passage.document.documentLayout().blockBoundingRect(each)
        yield from (each.layout().lineAt(index) for index in range(each.layout().lineCount()))
        each = each.next()


def inked(passage):
    """The pixels that are dark."""
    image = QImage(2 * WIDTH, int(passage.height) + 1, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        passage.draw(painter, QPointF())
    pixels = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return [(x, y) for x, y in pixels if image.pixelColor(x, y).lightness() < 128]


def test_chinese_wraps(laid_out):
    passage = laid_out("这是一个很长的句子" * 8)
    lines = list(lines_of(passage))
    assert len(lines) > 1
    assert max(line.naturalTextWidth() for line in lines) <= WIDTH


@pytest.mark.parametrize("words", ["אחת שתיים", "واحد اثنان"])
def test_the_first_hebrew_or_arabic_word_is_on_the_right(laid_out, words):
    passage = laid_out(words)
    (line,) = lines_of(passage)
    assert line.cursorToX(1)[0] > line.cursorToX(len(words) - 1)[0] > WIDTH / 2


@pytest.mark.parametrize(
    "formula", ["$" + "+".join("abcdefghijklmnopqrstuvwxyz") + "$", r"$$\frac{" + "x+" * 12 + "x}{2}$$"]
)
def test_a_wide_formula_stays_inside(laid_out, formula):
    assert WIDTH * 0.8 < max(x for x, _ in inked(laid_out(formula))) <= WIDTH


@pytest.mark.parametrize("formula", [r"\mathrm{H}", r"\mathrm{H}\quad\frac{a}{b_{j_j}}"])
def test_a_formula_sits_on_the_baseline(laid_out, formula):
    pixels = inked(laid_out(f"H ${formula}$", pixels=40))
    of_text = max(y for x, y in pixels if x < 30)
    of_formula = max(y for x, y in pixels if 35 < x < 72)
    assert abs(of_text - of_formula) <= 1


def test_a_formula_keeps_its_comma_and_brackets(laid_out):
    passage = laid_out("a ($x$), " * 30)
    for width in range(WIDTH - 80, WIDTH):
        passage.lay_out(width, 20)
        text = passage.document.toPlainText()
        assert {text[line.textStart()] for line in lines_of(passage)} <= {"a", "("}


def test_pseudocode_keeps_its_indentation_and_holds_formulas(laid_out):
    passage = laid_out(block("pseudocode", "**for** $x$", "    **if** $y$", "\t\t$w$"))
    margins = [passage.document.findBlockByNumber(number).blockFormat().leftMargin() for number in (1, 2, 3)]
    assert margins == [0, 32, 64]
    assert [latex.source for latex in passage.formulas] == ["x", "y", "w"]


def test_bars_and_lines_inside_a_formula_are_its_own(laid_out):
    passage = laid_out("| a | b |\n|---|---|\n| $|H|$ | $\\|w\\|$ |\n\n$$\nx\n- y\n$$\n\n$$a$$ and\n\n$$b$$")
    assert [latex.source for latex in passage.formulas] == ["|H|", r"\|w\|", "x - y", "a", "b"]


def test_boxes_are_not_nested_and_a_huge_table_stays_text(laid_out):
    boxed = laid_out(">" * 15 + " deep")
    (box,) = boxed.document.rootFrame().childFrames()
    assert (box.childFrames(), boxed.words.strip()) == ([], "deep")
    huge = laid_out("|a" * 700 + "|\n" + "|-" * 700 + "|\n" + "b\n" * 1400)
    assert huge.document.rootFrame().childFrames() == []


def test_html_links_and_facts_stay_text(laid_out, tmp_path):
    QImage(9, 9, QImage.Format.Format_RGB32).save(str(tmp_path / "a.png"))
    text = f'<img src="{tmp_path}/a.png"> [[name]] {{{{1}}}} [see](a.html) ![cat]({tmp_path}/a.png)'
    shown = laid_out(text).document.toPlainText()
    assert shown == f'<img src="{tmp_path}/a.png"> *<b>* {{{{1}}}} see (a.html) [Missing picture: cat]'


def test_long_text_stays_readable_and_the_clicker_reaches_its_end(user, tmp_path):
    open_step(user, tmp_path, "A few more words. " * 300 + "\n\n## The next")
    bar = page(user).verticalScrollBar()
    assert page(user).text.type_size >= 19
    furthest = 0
    while user.window.lessons.attempt.at == 0:
        furthest, end = bar.value(), bar.maximum()
        user.press("PgDown")
    assert furthest == end > 0


def test_twenty_nested_fractions_are_shown_as_they_were_typed(user, tmp_path):
    latex = r"\frac{1}{" * 20 + "x" + "}" * 20
    open_step(user, tmp_path, f"Before ${latex}$ after.")
    assert latex in page(user).text.on_show[-1].document.toPlainText()
    assert "after." in prose(user)
