"""The second step: from rows of cells to named columns, without the titles above them and the totals below."""
