"""The fewest lines that keep a convex hull and cut off some other points, exactly.

A line is known by the direction in which it faces away from the hull. The directions that cut off one point are an
arc of the compass, so the question is how few directions hit every arc. Going round, it is always best to put off the
next one for as long as the arcs allow.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from engine.geometry.points import Vector, minus

# Among the marks, so that no sector is wide.
_BEARINGS = ((1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (-1, 2), (-1, 1), (-2, 1))
_ROUNDS_OF_CENTRING = 2


class Crowding(NamedTuple):
    """Some points that are awkward to cut off. No line cuts off one of them together with the next."""

    members: list[int]
    most_at_once: int  # of them, by one line


class Compass:
    """The ends of the arcs cut the directions into sectors, numbered anticlockwise and on into further laps."""

    def __init__(self, hull: Sequence[Vector], outside: Sequence[Vector]) -> None:
        ends = [_arc_cutting_off(point, hull) for point in outside]
        self._marks = _in_order([*_BEARINGS, *(end for arc in ends for end in arc)])
        self._lap = len(self._marks)
        self._angles = [math.atan2(y, x) % math.tau for x, y in self._marks]
        rank = {mark: index for index, mark in enumerate(self._marks)}
        # The first and the last sector of each arc.
        self._arcs = [(rank[start], rank[start] + (rank[end] - rank[start]) % self._lap - 1) for start, end in ends]
        self._urgent = self._most_urgent_arcs()

    def facings(self, count: int, closed: bool) -> list[Vector] | None:
        """That many directions which hit every arc. If `closed`, their lines must also enclose the hull."""
        longest_step = self._lap // 2 if closed else self._lap
        for start in range(self._lap):
            sectors = [start]
            for _ in range(count):
                sectors.append(self._reach(sectors[-1], longest_step))
            if sectors.pop() >= start + self._lap:
                within_a_lap = [min(sector, start + self._lap) for sector in sectors]
                return self._directions(self._centred(within_a_lap, longest_step))
        return None

    def crowding(self, sides: int) -> Crowding:
        """Why this many sides are too few. From each arc go on to the most urgent after it, until that repeats."""
        path = [0]
        while (following := self._urgent[self._arcs[path[-1]][1] % self._lap]) not in path:
            path.append(following)
        circuit = path[path.index(following) :]
        last_sectors = [self._arcs[arc][1] for arc in circuit]
        laps = sum(self._deadline(sector) - sector for sector in last_sectors) // self._lap
        if len(circuit) // laps > sides:
            return Crowding(circuit[: sides + 1], 1)
        return Crowding(circuit, laps)

    def _most_urgent_arcs(self) -> list[int]:
        """For each sector, of the arcs that begin after it, the one that ends first."""
        beginning_in: dict[int, list[tuple[int, int]]] = {}
        for arc, (first, last) in enumerate(self._arcs):
            beginning_in.setdefault(first, []).append((last, arc))
            beginning_in.setdefault(first + self._lap, []).append((last + self._lap, arc))
        urgent = []
        soonest = (3 * self._lap, 0)
        for sector in reversed(range(2 * self._lap)):
            urgent.append(soonest[1])
            if sector in beginning_in:
                soonest = min(soonest, *beginning_in[sector])
        return urgent[::-1][: self._lap]

    def _deadline(self, sector: int) -> int:
        """After a direction in this sector, the last sector in which the next may be."""
        first, last = self._arcs[self._urgent[sector % self._lap]]
        until_it_begins = (first - sector - 1) % self._lap + 1
        return sector + until_it_begins + last - first

    def _reach(self, sector: int, longest_step: int) -> int:
        if not self._arcs:
            return sector + longest_step
        return min(self._deadline(sector), sector + longest_step)

    def _centred(self, sectors: list[int], longest_step: int) -> list[int]:
        """Each moves to the middle of the room that its neighbours leave it, which makes the shape well rounded."""
        for _ in range(_ROUNDS_OF_CENTRING * len(sectors)):
            here, *others = sectors
            if not others:
                return [self._middle(*self._shared_by_all(here))]
            before = others[-1] - self._lap
            after = others[0]
            room = range(before, after + 1)
            earliest = before + bisect_left(room, after, key=lambda sector: self._reach(sector, longest_step))
            latest = min(self._reach(before, longest_step), after)
            sectors = [*others, self._middle(earliest, latest) + self._lap]
        return sectors

    def _shared_by_all(self, sector: int) -> tuple[int, int]:
        """The first and last sector around this one that are in every arc."""
        behind = min(((sector - first) % self._lap for first, _ in self._arcs), default=0)
        ahead = min(((last - sector) % self._lap for _, last in self._arcs), default=0)
        return sector - behind, sector + ahead

    def _middle(self, first: int, last: int) -> int:
        halfway = (self._angle(first) + self._angle(last + 1)) / 2
        return first + bisect_left(range(first + 1, last + 1), halfway, key=self._angle)

    def _angle(self, sector: int) -> float:
        laps, index = divmod(sector, self._lap)
        return self._angles[index] + math.tau * laps

    def _directions(self, sectors: list[int]) -> list[Vector]:
        """Each is earlier in its sector than the one before, so a step to the opposite sector is under half a turn.

        The step from the last back to the first is not helped by that, so it had better be the shortest.
        """
        previous = [sectors[-1] - self._lap, *sectors[:-1]]
        steps = [sector - before for sector, before in zip(sectors, previous, strict=True)]
        first = steps.index(min(steps))
        in_turn = sectors[first:] + sectors[:first]
        count = len(sectors)
        return [self._within(sector, count + order, 2 * count - order - 1) for order, sector in enumerate(in_turn)]

    def _within(self, sector: int, start_share: int, end_share: int) -> Vector:
        start = self._marks[sector % self._lap]
        end = self._marks[(sector + 1) % self._lap]
        start_share *= max(map(abs, end))
        end_share *= max(map(abs, start))
        return _lowest_terms(start[0] * start_share + end[0] * end_share, start[1] * start_share + end[1] * end_share)


def _arc_cutting_off(point: Vector, hull: Sequence[Vector]) -> tuple[Vector, Vector]:
    """Its two ends, which are not part of it. They are at right angles to the point's tangents to the hull."""
    rightmost = leftmost = minus(point, hull[0])
    for corner in hull:
        x, y = minus(point, corner)
        if leftmost[0] * y > leftmost[1] * x:
            leftmost = (x, y)
        if rightmost[0] * y < rightmost[1] * x:
            rightmost = (x, y)
    return _lowest_terms(leftmost[1], -leftmost[0]), _lowest_terms(-rightmost[1], rightmost[0])


def _in_order(directions: Sequence[Vector]) -> list[Vector]:
    """With their opposites, anticlockwise from the east."""
    upwards = {(x, y) if y > 0 else (-x, -y) for x, y in directions if y}
    half: list[Vector] = [(1, 0), *sorted(upwards, key=lambda direction: Fraction(-direction[0], direction[1]))]
    return half + [(-x, -y) for x, y in half]


def _lowest_terms(x: int, y: int) -> Vector:
    divisor = math.gcd(x, y)
    return x // divisor, y // divisor
