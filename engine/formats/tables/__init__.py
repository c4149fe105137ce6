"""Tables as people publish them, read in three steps.

    bytes → grids/ → rows of cells → columns/ → named columns → roles/ → points, advice, losses, prices or rewards

Only the first step knows the file's format, and only the last what the table is for. None is imported until a table
is opened.
"""
