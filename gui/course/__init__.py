"""The Lessons tab: a live lab, beside a lesson to follow or to write."""
