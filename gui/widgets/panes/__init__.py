"""The tabbed part of a lab's stage."""
