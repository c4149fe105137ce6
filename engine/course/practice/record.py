"""How a student has fared in practice, as it is kept between starts."""

from msgspec import Struct, field


class KindRecord(Struct, frozen=True):
    last_asked: int  # how many problems had been asked before
    was_solved: bool  # that time, unaided


class PracticeRecord(Struct):
    asked: int = 0
    kinds: dict[str, KindRecord] = field(default_factory=dict)  # by name

    def add(self, kind: str, was_solved: bool) -> None:
        self.kinds[kind] = KindRecord(self.asked, was_solved)
        self.asked += 1
