"""Bounds on the true error of a hypothesis fitted to a batch of examples, and experiments that test them."""
