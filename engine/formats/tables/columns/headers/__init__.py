"""The top of a table. `finding` skips its titles, and then tries each kind of header in turn."""
