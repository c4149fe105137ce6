"""What a student has done of one assignment, as it is kept between starts."""

import unicodedata

from msgspec import Struct, field

from engine.course.judging import Response
from engine.declarations.ink import Stroke


class HomeworkWork(Struct):
    title: str = ""
    content: str = ""  # the id of the app's copy of the assignment
    student: str = ""
    responses: dict[str, Response] = field(default_factory=dict)  # by the `key_for` that student
    handed_in: str = ""  # the id of the hand-in that was last saved
    handed_in_by: str = ""  # the name that it has
    hand_in_path: str = ""
    ink: dict[int, tuple[Stroke, ...]] = field(default_factory=dict)  # by step; it is not handed in

    @property
    def is_renamed(self) -> bool:
        """Since the last hand-in. It may be a corrected name, or the next student at this computer."""
        return bool(self.handed_in_by) and same_student(self.handed_in_by) != same_student(self.student)

    def keep(self, key: str, response: Response) -> None:
        if response.is_blank:
            self.responses.pop(key, None)
        else:
            self.responses[key] = response

    def keep_ink(self, at: int, strokes: tuple[Stroke, ...]) -> None:
        if strokes or at in self.ink:
            self.ink[at] = strokes


def tidied(name: str) -> str:
    """On one line, and without what cannot be seen."""
    words = unicodedata.normalize("NFC", " ".join(name.split()))
    return "".join(character for character in words if unicodedata.category(character) not in ("Cc", "Cs"))


def same_student(name: str) -> str:
    """Capitals and spaces make no other student, and no other numbers."""
    return "".join(unicodedata.normalize("NFKC", tidied(name)).casefold().split())
