"""What a step's page is made of. Each part is fitted to a width and a size of type, and says how tall it then is."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QLineEdit

from engine.core import limits
from engine.course.attempt import Attempt
from engine.course.lesson import Ordering
from engine.course.markup import escaped
from engine.course.quoting import Quotes
from engine.course.replies import Reply
from engine.declarations.panels import LESSON_PROOF, LESSON_REMARK, LESSON_REPLY, LESSON_TEXT
from gui.course.text.passage import Passage
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Picture
from gui.widgets.cards.terms import WithTerms
from gui.widgets.controls.boxes import HBox
from gui.widgets.controls.inputs import PaintedButton, button, named
from gui.widgets.proofs.lines import ProofLines

GAP = 0.6  # in ems

_TITLE_SIZE = 1.25  # times that of the text
_SMALL_SIZE = 0.9  # of choices and replies
_PADDING = 0.7  # in ems


class StepText(WithTerms):
    """The title and the text. It keeps room for the pieces that are still to come."""

    def __init__(self) -> None:
        super().__init__(LESSON_TEXT)
        self.type_size = 0
        self._introduction = Passage()
        self._title = Passage(is_bold=True)
        self._text = Passage()  # as far as it has come
        self._earlier_text = Passage()  # before the last click
        self._whole_text = Passage()  # while there is more to come
        self._tops = [0.0, 0.0, 0.0]
        self.on_show = [self._introduction, self._title, self._text]
        self.passages = [*self.on_show, self._whole_text]

    @property
    def newest(self) -> tuple[float, float]:
        """The top and bottom of what the last click brought."""
        top = self._tops[-1]
        return top + self._earlier_text.height, top + self._text.height

    def keys_at(self, pixel: QPointF) -> list[str]:
        return self._text.keys_at(pixel - QPointF(0, self._tops[-1]))

    def show_attempt(self, attempt: Attempt, quotes: Quotes, links_terms: bool) -> None:
        self._text.links_terms = links_terms
        lesson = attempt.lesson
        stages = attempt.stages
        self._introduction.say(lesson.introduction if attempt.at == 0 else "", Quotes({}, {}), lesson.pictures, "muted")
        self._title.say(attempt.step.title, quotes, lesson.pictures, is_one_line=True)
        self._text.say(stages[attempt.clicks], quotes, lesson.pictures)
        self._earlier_text.say(stages[attempt.clicks - 1] if attempt.clicks else "", quotes, lesson.pictures)
        self._whole_text.say(stages[-1] if attempt.has_more_text else "", quotes, lesson.pictures)
        self.setAccessibleDescription("\n".join(filter(None, (passage.words for passage in self.on_show))))

    def fit(self, width: float, pixels: int) -> float:
        self.type_size = pixels
        heights = [self._introduction.lay_out(width, pixels), self._title.lay_out(width, round(pixels * _TITLE_SIZE))]
        self._tops = list(accumulate((height + GAP * pixels if height else 0 for height in heights), initial=0))
        texts = (self._text, self._earlier_text, self._whole_text)
        tallest = max(text.lay_out(width, pixels) for text in texts)
        return max(self._tops[-1] + tallest, pixels)  # even with no words, it can be drawn on

    def background(self) -> str:
        return theme.colours.card

    def draw(self, painter: QPainter, area: QRectF) -> None:
        for passage, top in zip(self.on_show, self._tops, strict=False):
            passage.draw(painter, QPointF(0, top))


class ReplyCard(WithTerms):
    def __init__(self) -> None:
        super().__init__(LESSON_REPLY)
        self._heading = Passage(is_bold=True)
        self._text = Passage()
        self._role = "text"
        self._padding = 0.0
        self.passages = [self._heading, self._text]

    def keys_at(self, pixel: QPointF) -> list[str]:
        return self._text.keys_at(pixel - self._corner_of_text)

    @property
    def _corner_of_text(self) -> QPointF:
        return QPointF(self._padding, self._heading.height + 1.2 * self._padding)

    def show_reply(self, reply: Reply, quotes: Quotes, pictures: Mapping[str, str], links_terms: bool) -> None:
        self._text.links_terms = links_terms
        self._role = reply.role
        self._heading.say(reply.heading, quotes, pictures, reply.role, is_one_line="\n" not in reply.heading)
        self._text.say(reply.text, quotes, pictures)
        self.setAccessibleDescription("\n".join(passage.words for passage in self.passages))

    def fit(self, width: float, pixels: int) -> float:
        self._padding = _PADDING * pixels
        heights = [passage.lay_out(width - 2 * self._padding, _small(pixels)) for passage in self.passages]
        return sum(heights) + 2 * self._padding

    def background(self) -> str:
        return theme.colours.card

    def draw(self, painter: QPainter, area: QRectF) -> None:
        tint = painting.mixed(theme.colours.card, getattr(theme.colours, self._role), 0.08)
        painting.box(painter, area, tint, theme.px(8))
        self._heading.draw(painter, QPointF(self._padding, self._padding))
        self._text.draw(painter, self._corner_of_text)


class ChoiceButton(PaintedButton):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number
        self.passages = [Passage()]
        self._is_wrong = False
        self._is_ticked = False
        self._has_box = False  # where several choices are right
        self._mark = ""
        self._em = 0
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_choice(self, text: str, attempt: Attempt, quotes: Quotes) -> None:
        question = attempt.step.question
        (passage,) = self.passages
        passage.say(text, quotes, attempt.lesson.pictures, is_one_line="\n" not in text)  # so that “-” is no list
        self._is_wrong = self.number in attempt.ruled_out
        self._is_ticked = self.number in attempt.ticked
        self._has_box = question is not None and question.takes_several
        if isinstance(question, Ordering):
            self._mark = str(attempt.ticked.index(self.number) + 1) if self._is_ticked else "+"
            self.setToolTip("")
        else:
            self._mark = "✓" if self._is_ticked and self._has_box else "✗" if self._is_wrong else str(self.number)
            self.setToolTip(f"{self.number}, or from anywhere Alt+{self.number}")
        self.setAccessibleName(passage.words)
        self.setAccessibleDescription("Ticked" if self._is_ticked else "")

    def fit(self, width: float, pixels: int) -> float:
        self._em = _small(pixels)
        height = self.passages[0].lay_out(width - 2.8 * self._em, self._em)
        return max(height, 1.4 * self._em) + self._em * _PADDING

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self._has_box:
            self.click()
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter) -> None:
        colours = theme.colours
        area = painting.inset(QRectF(self.rect()), 1.5)
        ink = colours.wrong if self._is_wrong else colours.accent
        fill = colours.wrong_tint if self._is_wrong else colours.card
        has_focus = self.hasFocus() and not theme.is_exporting
        edge = painting.pen(ink, 2.5) if has_focus else painting.pen(colours.outline)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painting.box(painter, area, colours.accent_tint if self._is_ticked else fill, theme.px(6), edge)
        self._draw_badge(painter, painting.around(QPointF(1.15 * self._em, area.center().y()), 0.68 * self._em), ink)
        (passage,) = self.passages
        passage.draw(painter, QPointF(2.3 * self._em, (self.height() - passage.height + self._em / 5) / 2))

    def _draw_badge(self, painter: QPainter, badge: QRectF, ink: str) -> None:
        if self._has_box or self._is_ticked:
            radius = theme.px(4) if self._has_box else badge.width() / 2
            painting.box(painter, badge, ink if self._is_ticked else None, radius, painting.pen(ink, 1.5))
        if self._is_ticked:
            ink = theme.colours.on_colour
        painting.text(painter, painting.inset(badge, -3), self._mark, self._em / theme.scale, ink, bold=True)


class AnswerField(QLineEdit):
    def __init__(self, name: str, style: str) -> None:
        super().__init__(placeholderText=name)
        named(self, name, style)
        self.setMaxLength(2 * limits.EXPRESSION_LENGTH)  # past the limit, so that too much is refused, not cut
        self.textEdited.connect(lambda: self.mark_wrong(False))

    @property
    def is_wrong(self) -> bool:
        return bool(self.property("wrong"))

    def mark_wrong(self, wanted: bool) -> None:
        if wanted != self.is_wrong:
            self.setProperty("wrong", wanted)
            self.style().polish(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()  # or the page would take it for a second one

    def event(self, event: QEvent) -> bool:
        """Ctrl+Home leads to the course page, even from here."""
        is_home = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.MoveToStartOfDocument)
        if is_home and event.type() == QEvent.Type.ShortcutOverride:
            return False
        return super().event(event)


class AnswerRow(HBox):
    """The Check button, after a field if a number is to be typed."""

    checked = Signal()

    def __init__(self) -> None:
        self.field = AnswerField("Your answer", "answer")
        self.check = button("Check", lambda: self.checked.emit(), "Ctrl+Enter", primary=True)
        super().__init__(self.field, self.check)
        named(self, style="answering")
        self.layout().setAlignment(self.check, Qt.AlignmentFlag.AlignLeft)  # type: ignore[union-attr]
        self.passages: list[Passage] = []
        self.field.returnPressed.connect(self.checked)

    def fit(self, width: float, pixels: int) -> float:
        return max(self.field.sizeHint().height(), self.check.sizeHint().height())


class StepProof(ProofLines):
    passages: Sequence[Passage] = ()
    always_underlines = True  # like the text above it

    def __init__(self) -> None:
        super().__init__(LESSON_PROOF)

    @property
    def newest(self) -> tuple[float, float]:
        """The top and bottom of the lit line."""
        frames = [card.frame for card in self.cards if self.reading and card.reading.number == self.reading.lit]
        return (self.y() + frames[0].top(), self.y() + frames[0].bottom()) if frames else (0, 0)


class Remark(Picture):
    """A line of small print."""

    def __init__(self) -> None:
        super().__init__(LESSON_REMARK)
        self.passages = [Passage()]

    def say(self, words: str, role: str) -> None:
        self.passages[0].say(escaped(words), Quotes({}, {}), {}, role, is_one_line=True)
        self.setAccessibleDescription(words)

    def fit(self, width: float, pixels: int) -> float:
        return self.passages[0].lay_out(width, max(round(pixels * 0.75), theme.smallest_type + 1))

    def background(self) -> str:
        return theme.colours.card

    def draw(self, painter: QPainter, area: QRectF) -> None:
        self.passages[0].draw(painter, QPointF())


def _small(pixels: int) -> int:
    return round(pixels * _SMALL_SIZE)
