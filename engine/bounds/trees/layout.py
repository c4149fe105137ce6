"""Where the nodes of a tree go in a picture of it."""

import math

from engine.bounds.trees.decision_trees import Route, Split, Tree, walk


class TreeLayout:
    """Each leaf has a column of its own, and each split is midway between its two sides. A node's row is its depth."""

    def __init__(self, tree: Tree) -> None:
        self.nodes = dict(walk(tree))
        leaves = [route for route, node in self.nodes.items() if not isinstance(node, Split)]
        self.width = len(leaves)
        self.height = max(map(len, leaves)) + 1
        self._rows: list[list[Route]] = [[] for _ in range(self.height)]
        for route in self.nodes:
            self._rows[len(route)].append(route)
        self.columns: dict[Route, float] = {route: column for column, route in enumerate(leaves)}
        for route in reversed(self.nodes):  # so a split comes after both its sides
            if route not in self.columns:
                self.columns[route] = (self.columns[*route, False] + self.columns[*route, True]) / 2

    def elbow_room(self, route: Route) -> float:
        """How many columns away the nearest other node in its row is."""
        row = self._rows[len(route)]
        place = row.index(route)
        neighbours = [row[beside] for beside in (place - 1, place + 1) if 0 <= beside < len(row)]
        return min((abs(self.columns[other] - self.columns[route]) for other in neighbours), default=math.inf)
