"""Why a labeling is impossible: a few points that already conflict."""

from dataclasses import dataclass
from fractions import Fraction

from engine.words import letter


@dataclass(frozen=True)
class HullsMeet:
    """`where` lies in the hull of the `plus` points and in the hull of the `minus` points."""

    plus: tuple[int, ...]
    minus: tuple[int, ...]
    where: tuple[Fraction, ...]

    def explain(self) -> str:
        few, many = sorted(([letter(i) for i in side] for side in (self.plus, self.minus)), key=len)
        match len(few), len(many):
            case 1, 1:
                return f"{few[0]} and {many[0]} are the same point, and one point cannot have two labels"
            case 1, 2:
                return f"{few[0]} lies on segment {_shape(many)}, so it is on whichever side both ends are"
            case 1, _:
                return f"{few[0]} is inside triangle {_shape(many)}, so it is on whichever side all three corners are"
            case _:
                return f"segment {_shape(few)} crosses segment {_shape(many)}, so the crossing would be on both sides"


def _shape(corners: list[str]) -> str:
    return ("" if all(len(name) == 1 for name in corners) else "–").join(corners)
