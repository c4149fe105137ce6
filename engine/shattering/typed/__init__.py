"""A class that the user types as a formula: reading it, working it out, and searching its parameters."""
