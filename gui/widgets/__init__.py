"""The parts that every lab is built from."""
