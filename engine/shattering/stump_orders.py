"""Orders of m points in which every split of them shows as a start and an end. Stumps need an attribute for each."""

from itertools import combinations


def orders_with_every_split(size: int) -> list[list[int]]:
    """Each order serves two of the largest smaller sides, one at either end.

    >>> orders_with_every_split(3)
    [[0, 2, 1], [2, 0, 1]]
    """
    unplaced = [frozenset(half) for half in combinations(range(size), size // 2)]
    orders = []
    while unplaced:
        first = _most_crowded(unplaced, unplaced)
        unplaced.remove(first)
        partners = [half for half in unplaced if half.isdisjoint(first)]
        last = _most_crowded(partners, unplaced) if partners else frozenset()
        unplaced = [half for half in unplaced if half != last]
        between = sorted(set(range(size)) - first - last)
        orders.append([*_chained(first), *between, *reversed(_chained(last))])
    return orders


def _most_crowded(halves: list[frozenset[int]], unplaced: list[frozenset[int]]) -> frozenset[int]:
    """The one with the fewest partners left goes first, so that few end up alone."""
    return min(halves, key=lambda half: sum(map(half.isdisjoint, unplaced)))


def _chained(half: frozenset[int]) -> list[int]:
    """In an order such that, over all the halves, every smaller set is a start of one.

    Read a member as “)” and any other point as “(”. The brackets that match go first (Greene and Kleitman's chains).
    """
    matched = []
    unmatched = []
    open_brackets = 0
    for point in range(max(half, default=-1) + 1):
        if point not in half:
            open_brackets += 1
        elif open_brackets:
            open_brackets -= 1
            matched.append(point)
        else:
            unmatched.append(point)
    return matched + unmatched
