"""Watch arms being pulled, with one reward seen at a time."""
