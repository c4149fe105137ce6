"""The first step: from a file’s bytes to rows of cells, with a module for each format."""
