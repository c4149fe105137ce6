"""A lesson's file: Markdown with blocks of TOML, or the JSON of format 1."""
