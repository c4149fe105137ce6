"""What a student has done of one assignment, as it is kept between starts."""

import unicodedata

from msgspec import Struct, field
from msgspec.structs import replace

from engine.course.judging import Response
from engine.declarations.ink import Stroke


class HomeworkWork(Struct):
    title: str = ""
    content: str = ""  # the id of the app's copy of the assignment
    student: str = ""
    responses: dict[str, Response] = field(default_factory=dict)  # by the `key_for` that student
    handed_in: str = ""  # the id of the hand-in that was last saved
    hand_in_path: str = ""
    ink: dict[int, tuple[Stroke, ...]] = field(default_factory=dict)  # by step; it is not handed in
    earlier_name: str = ""  # that the answers were given under, until the student says whose they are
    set_aside: dict[str, "HomeworkWork"] = field(default_factory=dict)  # of others at this computer, by `same_student`

    @property
    def has_owner(self) -> bool:
        return bool(same_student(self.student)) and not self.earlier_name

    def rename(self, name: str) -> None:
        """It may be a corrected name, the next student at this computer, or an earlier one who is back."""
        if theirs := self.set_aside.pop(same_student(name), None):
            self.make_way()
            self._take_over(theirs)
        owner = self.earlier_name or self.student
        is_in_doubt = self._has_begun and same_student(owner) != same_student(name)
        self.earlier_name = owner if is_in_doubt else ""
        self.student = name

    def claim(self) -> None:
        """Under the corrected name, which the last hand-in's file does not have."""
        self.earlier_name = ""
        self.hand_in_path = ""

    def make_way(self) -> None:
        """For another student. The answers so far wait under the name that they were given under."""
        owner = self.earlier_name or self.student
        if self._has_begun:
            self.set_aside[same_student(owner)] = replace(self, student=owner, earlier_name="", set_aside={})
        self._take_over(HomeworkWork(student=self.student))

    def forget(self) -> None:
        """The student's name and answers, but not those of others."""
        self._take_over(HomeworkWork())

    def keep(self, key: str, response: Response) -> None:
        if response.is_blank:
            self.responses.pop(key, None)
        else:
            self.responses[key] = response

    def keep_ink(self, at: int, strokes: tuple[Stroke, ...]) -> None:
        if strokes or at in self.ink:
            self.ink[at] = strokes

    @property
    def _has_begun(self) -> bool:
        return bool(self.responses or self.handed_in)

    def _take_over(self, other: "HomeworkWork") -> None:
        self.student = other.student
        self.earlier_name = ""
        self.responses = other.responses
        self.ink = other.ink
        self.handed_in = other.handed_in
        self.hand_in_path = other.hand_in_path


def tidied(name: str) -> str:
    """On one line, and without what cannot be seen."""
    words = unicodedata.normalize("NFC", " ".join(name.split()))
    return "".join(character for character in words if unicodedata.category(character) not in ("Cc", "Cs"))


def same_student(name: str) -> str:
    """Capitals and spaces make no other student, and no other numbers."""
    return "".join(unicodedata.normalize("NFKC", tidied(name)).casefold().split())
